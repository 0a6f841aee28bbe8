#include "ui/driver.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <thread>

#include "assets/image_file.hpp"
#include "base/text.hpp"
#include "platform/process.hpp"

namespace dapple::test {
namespace {

using namespace std::chrono_literals;
using Arguments = std::vector<std::string>;

/// Naps between looks at a condition. It counts its naps and not the clock, so that a test which
/// is stopped and continued does not run out of time.
class Patience {
public:
    /// Gives false after 40 seconds of naps, which only a failing test takes.
    bool nap() {
        // Most waits are short, and looking often during a long one would only slow the program.
        const auto length = std::min(3ms + napped_ / 10, 50ms);
        std::this_thread::sleep_for(length);
        return (napped_ += length) < 40s;
    }

private:
    std::chrono::milliseconds napped_{0};
};

Arguments joined(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Arguments moveTo(glm::ivec2 point) {
    return {"mousemove", std::to_string(point.x), std::to_string(point.y)};
}

std::string contentOrNothing(const Path& file) {
    return attempt([&] { return readFile(file); }).value.value_or("");
}

Widgets parseWidgets(const std::string& text) {
    Widgets widgets;
    for (const std::string_view line : split(text, '\n')) {
        std::vector<std::string_view> fields = split(line, '\t');
        if (fields.size() < 5) continue;
        fields.resize(6);
        const auto number = [&](std::size_t i) { return parseNumber(fields[i]).value_or(0); };
        std::string name{fields[0]};
        for (int count = 2; widgets.contains(name); ++count)
            name = fmt::format("{}@{}", fields[0], count);
        widgets[name] = {{number(1), number(2)}, {number(3), number(4)}, std::string{fields[5]}};
    }
    return widgets;
}

/// An X server on the first free display.
class Display {
public:
    Display(glm::ivec2 size, const Path& numberFile)
        : server_{{"sh", "-c",
                   R"(exec Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 "$1" 3>"$0")",
                   numberFile.string(), fmt::format("{}x{}x24", size.x, size.y)}} {
        for (Patience patience; !contentOrNothing(numberFile).ends_with('\n');)
            if (!patience.nap()) fail({}, "Xvfb did not start");
        variable_ = fmt::format("DISPLAY=:{}", trim(readFile(numberFile)));
    }
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display() {
        server_.interrupt();  // Killed, it would leave its socket behind.
        server_.finish();
    }

    const std::string& variable() const { return variable_; }
    std::string run(const Arguments& command) const {
        ProcessResult result = Process{joined({"env", variable_}, command)}.finish();
        if (result.status != 0) fail({}, "{} failed: {}", fmt::join(command, " "), result.errors);
        return std::move(result.output);
    }

private:
    Process server_;
    std::string variable_;
};

Arguments programCommand(const Path& home, const Path& own, const Display& display,
                         const DriverOptions& options) {
    Arguments command{
        "sh", "-c", R"(echo $$ >"$0/pid" && cd "$1" && shift && exec env "$@" >"$0/log" 2>&1)",
        own.string(), home.string(), "-uXDG_CONFIG_HOME", "-uXDG_STATE_HOME", "-uXDG_DATA_HOME",
        "-uWAYLAND_DISPLAY", "XDG_SESSION_TYPE=x11", display.variable(), "HOME=" + home.string(),
        "DAPPLE_WIDGET_MAP=" + (own / "widgets").string(),
        // Shared by all runs, as most compile the same few shaders.
        "MESA_SHADER_CACHE_DIR=" + (programFile().parent_path() / "ui-shader-cache").string()};
    for (const auto& [name, value] : options.environment)
        command.push_back(fmt::format("{}={}", name, value));
    command.push_back(programFile().string());
    return joined(command, options.arguments);
}

std::set<Path> pngsUnder(const Path& folder) {
    std::set<Path> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder))
        if (extensionOf(entry) == ".png" && !entry.path().filename().string().starts_with('.'))
            files.insert(entry.path());
    return files;
}

}  // namespace

Arguments clickCommand(glm::ivec2 point, int button) {
    const std::string number = std::to_string(button);
    return joined(moveTo(point), {"mousedown", number, "mouseup", number});
}

Arguments dragCommand(glm::ivec2 from, glm::ivec2 to, int button) {
    const std::string number = std::to_string(button);
    return joined(joined(moveTo(from), {"mousedown", number}),
                  joined(moveTo(to), {"mouseup", number}));
}

Arguments resizeCommand(glm::ivec2 size) {
    return {"search",
            "--onlyvisible",
            "--class",
            "dapple",
            "windowsize",
            std::to_string(size.x),
            std::to_string(size.y),
            "mousemove",
            "0",
            "0"};
}

glm::ivec2 Widget::at(glm::vec2 share) const {
    return corner + glm::ivec2{glm::vec2{size} * share};
}

struct Driver::State {
    State(const ScratchFolder& homeFolder, const DriverOptions& options)
        : home{homeFolder.path()}, display{options.screen, own / "display"} {
        if (options.displayScale != 1)
            display.run({"xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set",
                         "RESOURCE_MANAGER",
                         fmt::format("Xft.dpi: {}", 96 * options.displayScale)});
        program = std::make_unique<Process>(programCommand(home, own.path(), display, options));
        ended = std::async(std::launch::async, [this] { return program->finish().status; }).share();
    }
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        program->kill();
        ended.wait();
    }

    Path home;
    ScratchFolder own;
    Display display;
    std::unique_ptr<Process> program;
    std::shared_future<int> ended;
    int marks = 0;
};

Driver::Driver(const ScratchFolder& home, const DriverOptions& options)
    : state_{std::make_unique<State>(home, options)} {
    widget("marks");
    // Without a window manager, keys go to the window under the pointer.
    xdotool({"search", "--onlyvisible", "--class", "dapple", "windowmove", "0", "0", "mousemove",
             "2", "2"},
            options.settles ? Until::Finished : Until::Taken);
}

Driver::~Driver() = default;

Widgets Driver::widgets() const { return parseWidgets(contentOrNothing(state_->own / "widgets")); }

bool Driver::has(const std::string& name) const { return widgets().contains(name); }

Widget Driver::widget(const std::string& name) const {
    Widgets shown;
    waitUntil(name, [&] { return (shown = widgets()).contains(name); });
    return shown.at(name);
}

void Driver::waitUntil(const std::string& what, const std::function<bool()>& condition) const {
    Patience patience;
    for (bool alive = running(); !condition(); alive = running()) {
        if (alive && patience.nap()) continue;
        std::string shown;
        for (const auto& [name, found] : widgets())
            shown += fmt::format("{}={}; ", name, found.value);
        fail({}, "{} while waiting for {}\noutput: {}\nwidgets: {}",
             alive ? "time ran out" : "the program ended", what, output(), shown);
    }
}

std::string Driver::notice(const std::string& part) const {
    std::string text;
    waitUntil("a notice of " + part, [&] {
        for (const auto& [name, found] : widgets())
            if (name.starts_with("notice") && found.value.find(part) != std::string::npos)
                text = found.value;
        return !text.empty();
    });
    return text;
}

void Driver::xdotool(const Arguments& arguments, Until until) {
    // The window counts presses of Pause, and takes its input in order. `type` would type the word.
    const bool chains = std::ranges::count(arguments, "type") == 0;
    const Arguments mark{"key", "--window", "0", "--delay", "0", "Pause"};
    if (!chains) state_->display.run(joined({"xdotool"}, arguments));
    state_->display.run(joined(joined({"xdotool"}, chains ? arguments : Arguments{}), mark));
    const int marks = ++state_->marks;
    waitUntil(fmt::format("xdotool {}", fmt::join(arguments, " ")), [&] {
        if (!running()) return state_->ended.get() == 0;
        // Parsing the whole map at each look would cost more than the window's frames do.
        const std::string map = contentOrNothing(state_->own / "widgets");
        const auto states = [&](std::string_view name, int value) {
            return map.find(fmt::format("\n{}\t0\t0\t0\t0\t{}\n", name, value)) !=
                   std::string::npos;
        };
        return states("marks", marks) && (until == Until::Taken || states("busy", 0));
    });
}

void Driver::hover(glm::ivec2 point) { xdotool(moveTo(point)); }

void Driver::click(glm::ivec2 point, int button) { xdotool(clickCommand(point, button)); }

void Driver::drag(glm::ivec2 from, glm::ivec2 to, int button) {
    xdotool(dragCommand(from, to, button));
}

void Driver::press(const std::string& keys) {
    Arguments command{"key", "--delay", "2"};
    for (const std::string_view key : words(keys)) command.emplace_back(key);
    xdotool(command);
}

void Driver::pressAndLeave(const std::string& key) const {
    state_->display.run({"xdotool", "key", key});
}

void Driver::type(const std::string& text) { xdotool({"type", "--delay", "2", "--", text}); }

void Driver::enter(const std::string& name, const std::string& text) {
    click(name);
    press("ctrl+a");
    type(text + "\r");
}

void Driver::chooseMenu(const std::string& menu, const std::string& item) {
    click(menu);
    click(item);
}

void Driver::resize(glm::ivec2 size) { xdotool(resizeCommand(size)); }

Image Driver::capture() {
    const std::set<Path> before = pngsUnder(state_->home);
    press("F12");
    Path saved;
    waitUntil("F12's picture", [&] {
        for (const Path& file : pngsUnder(state_->home))
            if (!before.contains(file)) saved = file;
        return !saved.empty();
    });
    return loadImage(saved);
}

Image Driver::screenshot(const Path& png) const {
    Image image = decodeImage(
        state_->display.run({"import", "-silent", "-window", "root", "bmp3:-"}), "screen");
    if (!png.empty()) writeFile(png, encodePng(image));
    return image;
}

std::string Driver::output() const { return contentOrNothing(state_->own / "log"); }

bool Driver::running() const { return state_->ended.wait_for(0s) != std::future_status::ready; }

int Driver::waitForExit() {
    waitUntil("the program to end", [&] { return !running(); });
    return state_->ended.get();
}

void Driver::kill() {
    state_->program->kill();
    state_->ended.wait();
}

int Driver::processId() const { return std::stoi(readFile(state_->own / "pid")); }

}  // namespace dapple::test
