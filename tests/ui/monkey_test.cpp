// Random use of whatever the window shows. DAPPLE_MONKEY_ACTIONS and DAPPLE_MONKEY_SEED scale it.
#include <fmt/ranges.h>

#include <deque>
#include <random>

#include "support/catch.hpp"
#include "ui/plain_scene.hpp"

using namespace dapple;
using namespace dapple::test;

namespace {

int numberFromEnvironment(const char* name, int otherwise) {
    const char* text = std::getenv(name);
    return text ? std::stoi(text) : otherwise;
}

class Monkey {
public:
    Monkey(Driver& window, const ScratchFolder& home, unsigned seed)
        : window_{window}, home_{home}, random_{seed} {}

    /// Gives what it did.
    std::string act() {
        const Widgets shown = window_.widgets();
        if (shown.contains("file.name")) return answerFileDialog();
        const int roll = below(100);
        if (roll < 2 || shrunk_) return resize();
        if (roll < 20) return pressKey();
        if (roll < 25) return typeText();
        const auto [name, point] = pickWidget(shown);
        if (roll < 42) {
            window_.drag(point, glm::max(point + glm::ivec2{below(300), below(200)} - 120, 0),
                         1 + below(9) / 8 * 2);
            return "drag " + name;
        }
        const int button = roll < 92 ? 1 : 2 + below(4);
        window_.click(point, button);
        return fmt::format("click {} with {}", name, button);
    }

private:
    int below(std::size_t count) { return static_cast<int>(random_() % count); }
    std::string oneOf(const std::vector<std::string>& choices) {
        return choices[below(choices.size())];
    }

    std::pair<std::string, glm::ivec2> pickWidget(const Widgets& shown) {
        std::vector<std::string> names;
        for (const auto& [name, widget] : shown) {
            const bool startsAnotherProgram = name.find("my editor") != std::string::npos;
            if (widget.size.x > 0 && !startsAnotherProgram) names.push_back(name);
        }
        const std::string name = oneOf(names);
        return {name, glm::clamp(shown.at(name).at(), {0, 0}, screen - 1)};
    }

    /// It never browses, so that it cannot write outside its own folder.
    std::string answerFileDialog() {
        const std::string name = oneOf({"plain.dapple", "lift.glsl", "flat.frag", "plain-001.png",
                                        "triangle.obj", "broken.dapple", "new 100% ##"});
        window_.enter("file.name", (home_ / name).string());
        if (window_.has("file.name")) window_.press("Escape");
        return "choose " + name;
    }

    std::string resize() {
        shrunk_ = !shrunk_;
        const glm::ivec2 small =
            below(2) == 0 ? glm::ivec2{1} : glm::ivec2{1 + below(400), 1 + below(300)};
        const glm::ivec2 size = shrunk_ ? small : screen;
        window_.resize(size);
        if (shrunk_) window_.press("F12");
        return fmt::format("resize to {}x{}", size.x, size.y);
    }

    std::string pressKey() {
        std::string key =
            oneOf({"ctrl+z", "ctrl+z", "ctrl+shift+z", "ctrl+d",  "ctrl+e", "ctrl+o", "Delete",
                   "Escape", "Escape", "Return",       "Tab Tab", "F1",     "F12",    "f",
                   "h",      "j",      "space",        "p",       "k",      "t",      "Up",
                   "Down",   "Left",   "BackSpace"});
        window_.press(key);
        return key;
    }

    std::string typeText() {
        const std::string text =
            oneOf({"nan", "-1e30", "0", "3", "-2.5", "%s%n##", "gaus", "1e-30"});
        window_.type(text + "\r");
        return "type " + text;
    }

    static constexpr glm::ivec2 screen{1000, 640};

    Driver& window_;
    const ScratchFolder& home_;
    std::mt19937 random_;
    bool shrunk_ = true;
};

}  // namespace

TEST_CASE("random actions never crash the window", "[monkey]") {
    const ScratchFolder home;
    home.write("triangle.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    home.write("broken.dapple", "{\"format\": 1, ");
    const int seed = numberFromEnvironment("DAPPLE_MONKEY_SEED", 1);
    const int actions = numberFromEnvironment("DAPPLE_MONKEY_ACTIONS", 80);
    // The monkey may well choose Quit, and then starts the program again. A crash throws.
    for (int done = 0; done < actions;) {
        Driver window(home, plainScene(home));
        Monkey monkey(window, home, static_cast<unsigned>(seed + done));
        std::deque<std::string> recent;
        for (; done < actions && window.running(); ++done) {
            INFO(fmt::format("seed {}, action {}, after: {}", seed, done, fmt::join(recent, "; ")));
            REQUIRE_NOTHROW(recent.push_back(monkey.act()));
            if (recent.size() > 50) recent.pop_front();
        }
    }
}
