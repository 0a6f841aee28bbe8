#include "editor/text_commands.hpp"

#include <fmt/ranges.h>

#include <functional>

#include "base/files.hpp"
#include "base/text.hpp"
#include "glsl/lexer.hpp"

namespace dapple {
namespace {

enum class CharacterClass { Blank, Break, Word, Mark };

CharacterClass classOf(char c) {
    if (c == ' ' || c == '\t') return CharacterClass::Blank;
    if (c == '\n') return CharacterClass::Break;
    const bool letter = ((c | ' ') >= 'a' && (c | ' ') <= 'z') || (c & 0x80) != 0;
    return letter || c == '_' || (c >= '0' && c <= '9') ? CharacterClass::Word
                                                        : CharacterClass::Mark;
}

std::size_t endOfRun(std::string_view text, std::size_t offset, CharacterClass kind) {
    while (offset < text.size() && classOf(text[offset]) == kind) ++offset;
    return offset;
}

std::size_t startOfRun(std::string_view text, std::size_t offset, CharacterClass kind) {
    while (offset > 0 && classOf(text[offset - 1]) == kind) --offset;
    return offset;
}

std::size_t nextWordEnd(std::string_view text, std::size_t from) {
    const std::size_t start = endOfRun(text, from, CharacterClass::Blank);
    if (start == text.size()) return start;
    if (text[start] == '\n') return start == from ? start + 1 : start;
    return endOfRun(text, start, classOf(text[start]));
}

std::size_t previousWordStart(std::string_view text, std::size_t from) {
    const std::size_t end = startOfRun(text, from, CharacterClass::Blank);
    if (end == 0) return end;
    if (text[end - 1] == '\n') return end == from ? end - 1 : end;
    return startOfRun(text, end, classOf(text[end - 1]));
}

std::string_view indentationOf(std::string_view line) {
    return line.substr(0, endOfRun(line, 0, CharacterClass::Blank));
}

/// One level, as the first indented line of the text has it.
std::string indentUnit(const TextBuffer& buffer) {
    for (int number = 0; number < buffer.lineCount(); ++number) {
        const std::string_view line = buffer.text(buffer.line(number));
        const std::string_view indentation = indentationOf(line);
        if (indentation == line) continue;
        if (indentation.starts_with('\t')) return "\t";
        if (indentation.size() >= 2 && indentation.size() <= 4) return std::string{indentation};
    }
    return "    ";
}

std::string_view lineBefore(const TextBuffer& buffer, std::size_t offset) {
    return buffer.text({buffer.line(buffer.lineAt(offset)).begin(), offset});
}

std::size_t destinationOf(const TextBuffer& buffer, Motion motion) {
    const std::size_t cursor = buffer.selection().cursor;
    const TextRange line = buffer.line(buffer.lineAt(cursor));
    const std::size_t code = line.begin() + indentationOf(buffer.text(line)).size();
    switch (motion) {
        case Motion::Left: return buffer.previousCharacter(cursor);
        case Motion::Right: return buffer.nextCharacter(cursor);
        case Motion::WordLeft: return previousWordStart(buffer.text(), cursor);
        case Motion::WordRight: return nextWordEnd(buffer.text(), cursor);
        case Motion::LineStart: return cursor == code ? line.begin() : code;
        case Motion::LineEnd: return line.end();
        case Motion::TextStart: return 0;
        case Motion::TextEnd: break;
    }
    return buffer.text().size();
}

/// The indentation of the line with the last "{" that is still open at `offset`.
std::string indentationOfBlock(const TextBuffer& buffer, std::size_t offset) {
    std::vector<int> openLines;
    for (const Token& token : tokenize(buffer.text({0, offset}))) {
        if (token.text == "{") openLines.push_back(token.line - 1);
        if (token.text == "}" && !openLines.empty()) openLines.pop_back();
    }
    if (openLines.empty()) return {};
    return std::string{indentationOf(buffer.text(buffer.line(openLines.back())))};
}

std::string encodeCharacter(char32_t code) {
    if (code < 0x80) return {static_cast<char>(code)};
    std::string bytes;
    // Each further byte takes six bits, and leaves the first byte room for one bit less.
    for (; code >= (0x40U >> bytes.size()); code >>= 6)
        bytes.insert(bytes.begin(), static_cast<char>(0x80 | (code & 0x3F)));
    return static_cast<char>((0xFF80 >> bytes.size()) | code) + bytes;
}

/// Whole lines, without one that the selection only reaches the start of.
std::vector<std::string> selectedLines(const TextBuffer& buffer) {
    const TextRange selection = buffer.selection();
    const int last = buffer.lineAt(selection.end() - (selection.empty() ? 0 : 1));
    std::vector<std::string> lines;
    for (int number = buffer.lineAt(selection.begin()); number <= last; ++number)
        lines.emplace_back(buffer.text(buffer.line(number)));
    return lines;
}

/// Changes how the selected lines begin, as one step, and keeps the selection on its text.
void changeLineStarts(TextBuffer& buffer, const std::function<void(std::string&)>& change) {
    std::vector<std::string> lines = selectedLines(buffer);
    const TextRange selection = buffer.selection();
    const int first = buffer.lineAt(selection.begin());
    const TextRange whole{buffer.line(first).begin(),
                          buffer.line(first + static_cast<int>(lines.size()) - 1).end()};
    // A place is a line and a distance from its end.
    const auto placeOf = [&](std::size_t offset) {
        const TextRange line = buffer.line(buffer.lineAt(offset));
        const bool staysAtStart = offset == line.begin() && !selection.empty();
        return std::pair{buffer.lineAt(offset),
                         staysAtStart ? std::string::npos : line.end() - offset};
    };
    const auto offsetOf = [&](std::pair<int, std::size_t> place) {
        const TextRange line = buffer.line(place.first);
        return line.end() - std::min(place.second, line.end() - line.begin());
    };
    const auto anchor = placeOf(selection.anchor);
    const auto cursor = placeOf(selection.cursor);
    std::ranges::for_each(lines, change);
    buffer.replace(whole, fmt::format("{}", fmt::join(lines, "\n")));
    buffer.select({offsetOf(anchor), offsetOf(cursor)});
}

}  // namespace

void moveCursor(TextBuffer& buffer, Motion motion, bool extend) {
    const TextRange selection = buffer.selection();
    std::size_t cursor = destinationOf(buffer, motion);
    if (!extend && !selection.empty() && motion == Motion::Left) cursor = selection.begin();
    if (!extend && !selection.empty() && motion == Motion::Right) cursor = selection.end();
    buffer.select({extend ? selection.anchor : cursor, cursor});
}

void eraseText(TextBuffer& buffer, Motion motion) {
    TextRange range = buffer.selection();
    if (!range.empty()) return buffer.replace(range, "");
    const std::string_view before = lineBefore(buffer, range.cursor);
    const bool inIndentation =
        !before.empty() && before.find_first_not_of(' ') == std::string::npos;
    range.anchor = motion == Motion::Left && inIndentation
                       ? range.cursor - 1 - (before.size() - 1) % indentUnit(buffer).size()
                       : destinationOf(buffer, motion);
    buffer.replace(range, "", EditKind::Erasing);
}

void typeCharacter(TextBuffer& buffer, char32_t code) {
    const TextRange selection = buffer.selection();
    const std::string_view before = lineBefore(buffer, selection.begin());
    const std::size_t lineStart = selection.begin() - before.size();
    if (code == '}' && trim(before).empty())
        buffer.replace({lineStart, selection.end()}, indentationOfBlock(buffer, lineStart) + "}");
    else
        buffer.replace(selection, encodeCharacter(code), EditKind::Typing);
}

void breakLine(TextBuffer& buffer) {
    const std::string_view text = buffer.text();
    const TextRange selection = buffer.selection();
    const TextRange replaced{startOfRun(text, selection.begin(), CharacterClass::Blank),
                             endOfRun(text, selection.end(), CharacterClass::Blank)};
    const Tokens tokens = codeTokens(lineBefore(buffer, selection.begin()));
    const bool opens = !tokens.empty() && (tokens.back().text == "{" || tokens.back().text == "(");
    const std::string_view line = buffer.text(buffer.line(buffer.lineAt(selection.begin())));
    const std::string level = "\n" + std::string{indentationOf(line)};
    const std::string opening = opens ? level + indentUnit(buffer) : level;
    const bool closes = opens && text.substr(replaced.end()).starts_with('}');
    buffer.replace(replaced, closes ? opening + level : opening);
    buffer.placeCursor(replaced.begin() + opening.size());
}

void pasteText(TextBuffer& buffer, std::string_view text) {
    if (buffer.text().size() + text.size() > limits::textBytes)
        fail({}, "the text would be larger than the limit of {} MiB", limits::textBytes >> 20);
    if (!text.empty()) buffer.replace(buffer.selection(), plainText(std::string{text}, {}));
}

void indentLines(TextBuffer& buffer) {
    const std::string unit = indentUnit(buffer);
    const TextRange selection = buffer.selection();
    const auto column = static_cast<std::size_t>(buffer.columnAt(selection.cursor));
    if (selection.empty())
        return buffer.replace(selection, unit.substr(column % unit.size()), EditKind::Typing);
    changeLineStarts(buffer, [&](std::string& line) { line.insert(0, line.empty() ? "" : unit); });
}

void unindentLines(TextBuffer& buffer) {
    const std::size_t width = indentUnit(buffer) == "\t" ? tabColumns : indentUnit(buffer).size();
    changeLineStarts(buffer, [&](std::string& line) {
        line.erase(0, line.starts_with('\t') ? 1 : std::min(width, line.find_first_not_of(' ')));
    });
}

void toggleComment(TextBuffer& buffer) {
    bool allCommented = true;
    std::size_t margin = std::string::npos;
    for (const std::string& line : selectedLines(buffer)) {
        if (trim(line).empty()) continue;
        allCommented = allCommented && trim(line).starts_with("//");
        margin = std::min(margin, indentationOf(line).size());
    }
    changeLineStarts(buffer, [&](std::string& line) {
        if (trim(line).empty()) return;
        if (allCommented)
            line.erase(line.find("//"), trim(line).starts_with("// ") ? 3 : 2);
        else
            line.insert(margin, "// ");
    });
}

TextRange wholeLineAt(const TextBuffer& buffer, std::size_t offset) {
    const TextRange line = buffer.line(buffer.lineAt(offset));
    return {line.begin(), buffer.nextCharacter(line.end())};
}

TextRange wordAt(const TextBuffer& buffer, std::size_t offset) {
    const std::string& text = buffer.text();
    const bool afterWord = offset > 0 && classOf(text[offset - 1]) == CharacterClass::Word;
    if (!afterWord && offset == text.size()) return {offset, offset};
    const CharacterClass kind = afterWord ? CharacterClass::Word : classOf(text[offset]);
    if (kind == CharacterClass::Break) return {offset, offset};
    if (kind == CharacterClass::Mark) return {offset, offset + 1};
    return {startOfRun(text, offset, kind), endOfRun(text, offset, kind)};
}

std::string_view expressionAtCursor(const TextBuffer& buffer) {
    if (!buffer.selection().empty()) return trim(buffer.text(buffer.selection()));
    const std::string& text = buffer.text();
    TextRange range = wordAt(buffer, buffer.selection().cursor);
    if (range.empty() || classOf(text[range.begin()]) != CharacterClass::Word) return {};
    while (range.anchor > 0 && text[range.anchor - 1] == '.')
        range.anchor = startOfRun(text, range.anchor - 1, CharacterClass::Word);
    return buffer.text(range);
}

std::vector<TextRange> findAll(const TextBuffer& buffer, std::string_view wanted) {
    if (wanted.empty()) return {};
    const std::string text = lowerCase(wanted) == wanted ? lowerCase(buffer.text()) : buffer.text();
    std::vector<TextRange> matches;
    for (std::size_t at = text.find(wanted); at != std::string::npos;
         at = text.find(wanted, at + wanted.size()))
        matches.push_back({at, at + wanted.size()});
    return matches;
}

void selectMatch(TextBuffer& buffer, std::string_view wanted, std::size_t offset, bool forward) {
    const std::vector<TextRange> matches = findAll(buffer, wanted);
    if (matches.empty()) return;
    const std::size_t next =
        std::ranges::lower_bound(matches, offset, {}, &TextRange::anchor) - matches.begin();
    buffer.select(matches[(forward ? next : next + matches.size() - 1) % matches.size()]);
}

}  // namespace dapple
