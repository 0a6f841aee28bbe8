#include "ui/code/code_keys.hpp"

#include <map>
#include <utility>

#include <algorithm>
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

using CodeEdit = decltype(CodeCommand::run);

CodeEdit onBuffer(const std::function<void(TextBuffer&)>& edit) {
    return [edit](TextBuffer& buffer, Window& /*window*/) { edit(buffer); };
}

CodeEdit erasing(Motion motion) {
    return onBuffer([motion](TextBuffer& buffer) { eraseText(buffer, motion); });
}

TextRange selectionOrLine(const TextBuffer& buffer) {
    const TextRange selection = buffer.selection();
    return selection.empty() ? wholeLineAt(buffer, selection.cursor) : selection;
}

void copyCode(TextBuffer& buffer, Window& window) {
    window.setClipboard(std::string{buffer.text(selectionOrLine(buffer))});
}

void cutCode(TextBuffer& buffer, Window& window) {
    copyCode(buffer, window);
    buffer.replace(selectionOrLine(buffer), "");
}

void pasteCode(TextBuffer& buffer, Window& window) { pasteText(buffer, window.clipboard()); }

void selectAllCode(TextBuffer& buffer) { buffer.select({0, buffer.text().size()}); }

}  // namespace

const std::vector<CodeCommand>& codeCommands() {
    static const std::vector<CodeCommand> commands{
        {"Cut", {"Ctrl+X", "Shift+Delete"}, cutCode},
        {"Copy", {"Ctrl+C", "Ctrl+Insert"}, copyCode},
        {"Paste", {"Ctrl+V", "Shift+Insert"}, pasteCode},
        {"Select all", {"Ctrl+A"}, onBuffer(selectAllCode)},
        {"Indent", {"Tab"}, onBuffer(indentLines)},
        {"Unindent", {"Shift+Tab"}, onBuffer(unindentLines)},
        // Many European layouts have the slash on Shift+7.
        {"Toggle comment", {"Ctrl+/", "Ctrl+Shift+7"}, onBuffer(toggleComment)},
        {"", {"Backspace", "Shift+Backspace"}, erasing(Motion::Left)},
        {"", {"Delete"}, erasing(Motion::Right)},
        {"", {"Ctrl+Backspace"}, erasing(Motion::WordLeft)},
        {"", {"Ctrl+Delete"}, erasing(Motion::WordRight)},
        {"", {"Enter", "Shift+Enter"}, onBuffer(breakLine)},
        {"", {"Ctrl+Z"}, onBuffer(&TextBuffer::undo)},
        {"", {"Ctrl+Shift+Z", "Ctrl+Y"}, onBuffer(&TextBuffer::redo)}};
    return commands;
}

bool applyCodeKey(TextBuffer& buffer, const InputEvent& event, Window& window, int pageLines) {
    if (const auto* typed = event.as<Character>()) {
        typeCharacter(buffer, typed->code);
        return true;
    }
    const std::string chord = event.chord();
    for (const CodeCommand& command : codeCommands()) {
        if (std::ranges::count(command.shortcuts, chord) == 0) continue;
        command.run(buffer, window);
        return true;
    }
    return !chord.empty() && applyMovingKey(buffer, event, pageLines);
}

}  // namespace dapple
