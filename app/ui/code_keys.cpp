#include "ui/code_keys.hpp"

#include <map>
#include <utility>

#include "editor/text_commands.hpp"

namespace dapple {
namespace {

/// With Shift, each of these selects.
bool applyMovingKey(TextBuffer& buffer, InputEvent event, int pageLines) {
    static const std::map<std::string, Motion> motions{
        {"Left", Motion::Left},           {"Right", Motion::Right},
        {"Ctrl+Left", Motion::WordLeft},  {"Ctrl+Right", Motion::WordRight},
        {"Alt+Left", Motion::WordLeft},   {"Alt+Right", Motion::WordRight},
        {"Home", Motion::LineStart},      {"End", Motion::LineEnd},
        {"Ctrl+Home", Motion::TextStart}, {"Ctrl+End", Motion::TextEnd}};
    const std::map<std::string, int> steps{
        {"Up", -1}, {"Down", 1}, {"PageUp", -pageLines}, {"PageDown", pageLines}};
    const bool extend = std::exchange(event.modifiers.shift, false);
    const std::string chord = event.chord();
    if (motions.contains(chord)) moveCursor(buffer, motions.at(chord), extend);
    if (steps.contains(chord)) buffer.moveByLines(steps.at(chord), extend);
    return motions.contains(chord) || steps.contains(chord);
}

bool applyEditingKey(TextBuffer& buffer, const std::string& chord) {
    using Command = std::function<void(TextBuffer&)>;
    const auto erase = [](Motion motion) -> Command {
        return [motion](TextBuffer& text) { eraseText(text, motion); };
    };
    static const std::map<std::string, Command> commands{
        {"Backspace", erase(Motion::Left)},
        {"Shift+Backspace", erase(Motion::Left)},
        {"Delete", erase(Motion::Right)},
        {"Ctrl+Backspace", erase(Motion::WordLeft)},
        {"Ctrl+Delete", erase(Motion::WordRight)},
        {"Enter", breakLine},
        {"Shift+Enter", breakLine},
        {"Tab", indentLines},
        {"Shift+Tab", unindentLines},
        {"Ctrl+/", toggleComment},
        {"Ctrl+Shift+7", toggleComment},  // Where many European layouts have the slash.
        {"Ctrl+Z", &TextBuffer::undo},
        {"Ctrl+Shift+Z", &TextBuffer::redo},
        {"Ctrl+Y", &TextBuffer::redo},
        {"Ctrl+A", [](TextBuffer& text) {
             text.select({0, text.text().size()});
         }}};
    const auto found = commands.find(chord);
    if (found != commands.end()) found->second(buffer);
    return found != commands.end();
}

/// Without a selection, Cut and Copy take the cursor's line.
bool applyClipboardKey(TextBuffer& buffer, const std::string& chord, Window& window) {
    const bool cut = chord == "Ctrl+X" || chord == "Shift+Delete";
    const bool copy = cut || chord == "Ctrl+C" || chord == "Ctrl+Insert";
    const bool paste = chord == "Ctrl+V" || chord == "Shift+Insert";
    const TextRange selection = buffer.selection();
    const TextRange range = selection.empty() ? wholeLineAt(buffer, selection.cursor) : selection;
    if (copy) window.setClipboard(std::string{buffer.text(range)});
    if (cut) buffer.replace(range, "");
    if (paste) pasteText(buffer, window.clipboard());
    return copy || paste;
}

}  // namespace

bool applyCodeKey(TextBuffer& buffer, const InputEvent& event, Window& window, int pageLines) {
    if (const auto* typed = event.as<Character>()) {
        typeCharacter(buffer, typed->code);
        return true;
    }
    const std::string chord = event.chord();
    return !chord.empty() &&
           (applyMovingKey(buffer, event, pageLines) || applyEditingKey(buffer, chord) ||
            applyClipboardKey(buffer, chord, window));
}

}  // namespace dapple
