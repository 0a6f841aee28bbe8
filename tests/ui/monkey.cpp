#include "ui/monkey.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "ui/plain_scene.hpp"

namespace dapple::test {
namespace {

constexpr glm::ivec2 monkeyScreen{860, 540};

std::string valueIn(const Widgets& shown, const std::string& name) {
    return shown.contains(name) ? shown.at(name).value : "";
}

/// What the controls show, without the lines that change on their own.
std::string controlValues(const Widgets& shown) {
    std::string values = valueIn(shown, "stack") + valueIn(shown, "objects");
    for (const auto& [name, widget] : shown)
        if (widget.size.x > 0 && name.find('.') != std::string::npos) values += widget.value;
    return values;
}

/// Large captures would take up the whole run, so their controls are left to stray clicks.
bool isTarget(const std::string& name, const Widget& widget) {
    return widget.size.x > 0 && !name.ends_with(".scale") && name.find("0 × ") == std::string::npos;
}

}  // namespace

DriverOptions monkeyHome(const ScratchFolder& home) {
    home.write("triangle.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    home.write("broken.dapple", "{\"format\": 1, ");
    home.write("toy.glsl", "void mainImage(out vec4 c, vec2 p) { c = vec4(p, iMouse.xy) / 99.; }");
    home.write("trail.fs", R"(/*{"INPUTS": [{"NAME": "fade", "TYPE": "float"}],
        "PASSES": [{"TARGET": "past", "PERSISTENT": true}]}*/
        void main() { gl_FragColor = fract(IMG_THIS_PIXEL(past) + fade); })");
    home.write("old.frag", "uniform float uRed;\nvoid main() { gl_FragColor = vec4(uRed); }\n");
    home.write("old.glib", "Fragment old.frag\nProgram P uRed <0 .2 1>\nQuadXY 0 9\n");
    DriverOptions options = plainScene(home);
    options.screen = monkeyScreen;
    options.environment["DAPPLE_EDITOR"] = "true";
    return options;
}

void Monkey::act(Driver& window) {
    using Errand = void (Monkey::*)(Driver&);
    // The first round takes each in turn, so that even a short run tries them all.
    constexpr auto errands = std::to_array<std::pair<Errand, int>>({{&Monkey::reorder, 3},
                                                                    {&Monkey::undo, 5},
                                                                    {&Monkey::capture, 2},
                                                                    {&Monkey::shrink, 1},
                                                                    {&Monkey::editNumber, 8},
                                                                    {&Monkey::editText, 2},
                                                                    {&Monkey::open, 2},
                                                                    {&Monkey::changeFile, 2},
                                                                    {&Monkey::useKeys, 15},
                                                                    {&Monkey::usePointer, 60}});
    shown_ = window.widgets();
    if (shown_.contains("dialog")) return answerDialog(window);
    if (!shown_.contains("File")) {
        press("Escape");
        press("Tab");
        return send(window);
    }
    std::size_t chosen = errands_++;
    if (chosen >= errands.size()) {
        chosen = 0;
        for (int roll = below(100); (roll -= errands.at(chosen).second) >= 0;) ++chosen;
    }
    (this->*errands.at(chosen).first)(window);
}

void Monkey::quit(Driver& window) {
    for (int tries = 0; tries < 20 && window.running(); ++tries) {
        shown_ = window.widgets();
        const Words drastic{"Don't save", "Stop and close"};
        const auto answer = std::ranges::find_if(
            drastic, [&](const std::string& name) { return shown_.contains(name); });
        if (answer != drastic.end())
            window.click(*answer);
        else
            window.press(shown_.contains("dialog") ? "Escape" : "ctrl+q");
    }
}

std::string Monkey::anyWidget(const std::string& prefix) {
    Words names;
    for (const auto& [name, widget] : shown_)
        if (name.starts_with(prefix) && isTarget(name, widget)) names.push_back(name);
    if (names.empty()) return prefix.empty() ? "marks" : anyWidget();
    return oneOf(names);
}

glm::ivec2 Monkey::pointIn(const std::string& name) {
    const glm::vec2 share = glm::vec2{10 + below(80), 10 + below(80)} / 100.0f;
    return glm::clamp(shown_[name].at(share), {0, 0}, monkeyScreen - 1);
}

void Monkey::add(const std::string& description, const Words& command) {
    burst_.insert(burst_.end(), command.begin(), command.end());
    ++actions_;
    recent_.push_back(description);
    if (recent_.size() > 60) recent_.pop_front();
}

void Monkey::press(const std::string& key) {
    add(key, {"key", "--window", "0", "--delay", "0", key});
}

// Unlike `type`, `key` can be followed by more commands.
void Monkey::type(const std::string& text) {
    Words command{"key", "--window", "0", "--delay", "0"};
    for (const char letter : text) command.push_back(fmt::format("{:#x}", int{letter}));
    add("type " + text, command);
}

void Monkey::click(const std::string& name, int button) {
    add(fmt::format("click {} with {}", name, button), clickCommand(pointIn(name), button));
}

void Monkey::drag(const std::string& name, glm::ivec2 to, int button) {
    add(fmt::format("drag {} with {}", name, button),
        dragCommand(pointIn(name), glm::max(to, 0), button));
}

void Monkey::resize(glm::ivec2 size) {
    add(fmt::format("resize to {}x{}", size.x, size.y), resizeCommand(size));
}

void Monkey::send(Driver& window) {
    window.xdotool(std::exchange(burst_, {}), Driver::Until::Taken);
    noteChanges(std::exchange(shown_, window.widgets()));
}

void Monkey::noteChanges(const Widgets& before) {
    const auto changed = [&](const std::string& name) {
        return before.contains(name) && shown_.contains(name) &&
               before.at(name).value != shown_.at(name).value;
    };
    const std::string stack = valueIn(shown_, "stack");
    if (changed("stack"))
        ++reached_[std::ranges::is_permutation(stack, valueIn(before, "stack")) ? "reorder"
                                                                                : "add or remove"];
    newWidgets_.clear();
    for (const auto& [name, widget] : shown_) {
        if (!before.contains(name) && isTarget(name, widget)) newWidgets_.push_back(name);
        const bool appeared = widget.value != valueIn(before, name);
        if (appeared && name == "notice" && widget.value.starts_with("Saved "))
            ++reached_[widget.value.ends_with(".png") ? "capture" : "save"];
        if (appeared && name.starts_with("editor.") && widget.value == "unsaved")
            ++reached_["edit text"];
    }
}

void Monkey::answerDialog(Driver& window) {
    if (!shown_.contains("file.name")) {
        const int roll = below(4);
        if (roll < 2 && shown_.contains("Don't save"))
            click("Don't save");
        else
            press(roll % 2 == 0 ? "Return" : "Escape");
        return send(window);
    }
    const bool opens = shown_.contains("file.Open");
    const Words files{"plain.dapple",  "plain.dapple", "plain.dapple", "lift.glsl",
                      "flat.frag",     "toy.glsl",     "trail.fs",     "old.glib",
                      "plain-001.png", "triangle.obj", "broken.dapple"};
    click("file.name");
    press("ctrl+a");
    type("~/" + oneOf(opens ? files : Words{"new 100% ##", "copy", "-o"}));
    press("Return");
    send(window);
    if (!shown_.contains("file.name") && opens) ++reached_["open"];
    if (!shown_.contains("file.name")) return;
    press(oneOf({"Return", "Escape", "Escape"}));
    send(window);
}

// Only the last action can open a menu or a dialog, after which the map would be out of date.
void Monkey::usePointer(Driver& window) {
    const bool explores = !newWidgets_.empty() && below(3) > 0;
    for (int count = explores ? 0 : below(10); count > 0; --count) {
        if (below(3) > 0)
            click(anyWidget(), 4 + below(2));
        else
            drag(anyWidget("picture"), pointIn(anyWidget("picture")), 2);
    }
    const std::string name = explores ? oneOf(newWidgets_) : anyWidget();
    if (const int roll = below(10); roll < 7)
        click(name, roll == 0 ? 3 : 1);
    else
        drag(name, pointIn(name) + glm::ivec2{below(300), below(200)} - 120, roll == 7 ? 3 : 1);
    send(window);
}

void Monkey::useKeys(Driver& window) {
    static const std::vector<std::string_view> keys = words(
        "ctrl+d ctrl+e ctrl+r ctrl+a ctrl+c ctrl+v ctrl+x ctrl+p ctrl+f ctrl+slash Delete "
        "BackSpace "
        "Escape Escape Up Down Left Right Home End shift+Down F1 F2 F3 F8 shift+F12 space "
        "f h j k p t 1 alt+b alt+m alt+i alt+w alt+n alt+g");
    for (int count = 3 + below(10); count > 0; --count)
        press(std::string{keys[below(keys.size())]});
    press(oneOf({"Return", "Return", "Escape", "Escape", "Escape", "Tab", "ctrl+s", "ctrl+w"}));
    send(window);
}

void Monkey::editNumber(Driver& window) {
    Words numbers{anyWidget("paint.level")};
    for (const auto& [name, widget] : shown_)
        if (widget.size.x > 2 * widget.size.y && parseNumber(widget.value) &&
            isTarget(name, widget))
            numbers.push_back(name);
    const std::string before = controlValues(shown_);
    click(errands_ < 10 ? numbers[0] : oneOf(numbers));
    press("ctrl+a");
    type(oneOf({"nan", "-1e30", "0", "3", "-2.5", "%s%n##", "1e-30", "0.7", "1/3"}));
    press("Return");
    send(window);
    if (controlValues(shown_) != before) ++reached_["edit a value"];
}

void Monkey::editText(Driver& window) {
    if (!shown_.contains("editor.code")) {
        press("F2");
        send(window);
    }
    click(anyWidget("editor.code"));
    type(oneOf({"// note", "}", "float x;", " * 0.5", "\"%s\"", "#if"}));
    for (int count = below(3); count > 0; --count) press(oneOf({"ctrl+z", "Down", "Delete"}));
    send(window);
    press("F2");
    send(window);
}

void Monkey::reorder(Driver& window) {
    const std::string stack = valueIn(shown_, "stack");
    const std::vector<std::string_view> effects = words(stack);
    if (effects.size() < 2) {
        press("ctrl+e");
        type(oneOf({"grey", "invert", "sharp"}));
        press("Return");
    } else {
        const int from = below(effects.size());
        const int to = (from + 1 + below(effects.size() - 1)) % static_cast<int>(effects.size());
        drag(fmt::format("stack.{}", effects[from]), pointIn(fmt::format("stack.{}", effects[to])));
    }
    send(window);
}

void Monkey::undo(Driver& window) {
    const std::string before = controlValues(shown_);
    const std::string key = errands_ > 10 && below(3) == 0 ? "ctrl+shift+z" : "ctrl+z";
    for (int count = 1 + below(6); count > 0; --count) press(key);
    send(window);
    if (controlValues(shown_) != before) ++reached_[key == "ctrl+z" ? "undo" : "redo"];
}

void Monkey::open(Driver& window) {
    monkeyHome(home_);
    press("ctrl+o");
    send(window);
}

void Monkey::capture(Driver& window) {
    if (shown_.contains("Cancel the capture"))
        click("Cancel the capture");
    else
        press("F12");
    send(window);
}

void Monkey::shrink(Driver& window) {
    const bool toNothing = errands_ < 10 || below(2) == 0;
    resize(toNothing ? glm::ivec2{1} : glm::ivec2{1 + below(400), 1 + below(300)});
    send(window);
    if (toNothing && shown_["picture"].size.x <= 1) ++reached_["resize to nothing"];
    press(oneOf({"F12", "F12", "ctrl+z", "F2", "ctrl+e", "F1", "ctrl+o"}));
    send(window);
    resize(monkeyScreen);
    send(window);
}

void Monkey::changeFile(Driver& window) {
    const std::string name = oneOf({"flat.frag", "lift.glsl", "plain.dapple", "triangle.obj"});
    const int roll = below(4);
    if (roll == 0) fs::remove(home_ / name);
    if (roll == 1) home_.write(name, "half a li");
    if (roll > 1) monkeyHome(home_);
    add(fmt::format("change {} in way {}", name, roll), {});
    send(window);
}

}  // namespace dapple::test
