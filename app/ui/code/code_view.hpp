// The widget in which one file's code is typed.
#pragma once

#include "ui/code/code_painter.hpp"
#include "ui/lab.hpp"

namespace dapple {

class CodeView {
public:
    /// Fills `area` with a scrolling pane. `menu` draws the items for a right click.
    void draw(Lab& lab, TextBuffer& buffer, Rect area, const CodeMarks& marks, const Task& menu);

    void takeFocus() { wantsFocus_ = true; }
    /// Scrolls to the cursor, which something other than this widget has moved.
    void revealCursor() { reveal_ = Reveal::Centred; }

private:
    enum class Reveal { No, Barely, Centred };

    void analyse(const TextBuffer& buffer);
    void followPointer(const Lab& lab, TextBuffer& buffer);
    void scrollToCursor(const TextBuffer& buffer);

    std::uint64_t analysedVersion_ = 0;
    std::vector<Syntax> syntax_;
    int widestLine_ = 0;

    CodeGrid grid_;
    bool wantsFocus_ = false;
    Reveal reveal_ = Reveal::No;

    int clicks_ = 0;  ///< In a row: one selects by characters, two by words and three by lines.
    double lastClick_ = 0;
    TextRange clicked_;
    bool selecting_ = false;
};

}  // namespace dapple
