// What the keys of a code editor do to a text buffer.
#pragma once

#include "editor/text_buffer.hpp"

namespace dapple {

enum class Motion { Left, Right, WordLeft, WordRight, LineStart, LineEnd, TextStart, TextEnd };

void moveCursor(TextBuffer& buffer, Motion motion, bool extend);
/// Removes the selection, or else the text up to where `motion` leads.
void eraseText(TextBuffer& buffer, Motion motion);
/// A "}" that starts a line goes under the line of its "{".
void typeCharacter(TextBuffer& buffer, char32_t code);
/// Keeps the indentation, and deepens it after an opening bracket.
void breakLine(TextBuffer& buffer);
/// Takes any kind of line ending. Fails if the text would pass the limit on shader files.
void pasteText(TextBuffer& buffer, std::string_view text);

/// Indents the selected lines, or without a selection moves on to the next tab stop.
void indentLines(TextBuffer& buffer);
void unindentLines(TextBuffer& buffer);
void toggleComment(TextBuffer& buffer);

/// The line at `offset`, with its break.
TextRange wholeLineAt(const TextBuffer& buffer, std::size_t offset);
/// The name, number or run of blanks at `offset`, or the one other character there.
TextRange wordAt(const TextBuffer& buffer, std::size_t offset);
/// The selection, or else the variable at the cursor with its fields, such as "light.color".
std::string_view expressionAtCursor(const TextBuffer& buffer);

/// Every match, in order. Case matters only if `wanted` has a capital.
std::vector<TextRange> findAll(const TextBuffer& buffer, std::string_view wanted);
/// Selects the first match from `offset` on, or the last before it. Both wrap around.
void selectMatch(TextBuffer& buffer, std::string_view wanted, std::size_t offset, bool forward);

}  // namespace dapple
