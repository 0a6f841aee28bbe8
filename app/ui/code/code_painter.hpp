// Draws the visible lines of a text buffer: coloured code, line numbers and marks.
#pragma once

#include "base/problem.hpp"
#include "editor/syntax.hpp"
#include "editor/text_buffer.hpp"
#include "ui/widgets/rect.hpp"

namespace dapple {

/// Where the lines and columns of a text are in the window.
struct CodeGrid {
    Rect area;         ///< What is visible, the gutter included.
    float gutter = 0;  ///< The width of the line numbers.
    glm::vec2 cell{0};
    glm::vec2 scroll{0};

    /// The top left corner of a character.
    glm::vec2 pointOf(int line, int column) const;
    /// The column and the line, with fractions.
    glm::vec2 cellAt(glm::vec2 point) const { return (point - pointOf(0, 0)) / cell; }
};

struct CodeMarks {
    Problems problems;  ///< Of this file.
    std::vector<TextRange> matches;
    int probedLine = 0;  ///< From 1.
};

/// Into the current ImGui window, whose font must be the code font.
void paintCode(const TextBuffer& buffer, std::span<const Syntax> syntax, const CodeGrid& grid,
               const CodeMarks& marks, bool focused);

}  // namespace dapple
