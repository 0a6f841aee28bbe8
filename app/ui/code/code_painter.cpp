#include "ui/code/code_painter.hpp"

#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

ImU32 colorOf(Syntax syntax) {
    switch (syntax) {
        case Syntax::Keyword: return IM_COL32(199, 154, 255, 255);
        case Syntax::Type: return IM_COL32(102, 208, 216, 255);
        case Syntax::Function: return IM_COL32(137, 172, 255, 255);
        case Syntax::BuiltIn:
        case Syntax::Directive: return IM_COL32(255, 148, 182, 255);
        case Syntax::Number: return IM_COL32(255, 182, 122, 255);
        case Syntax::Symbol: return color::label;
        case Syntax::Comment: return color::dim;
        case Syntax::Control: return IM_COL32(152, 204, 132, 255);
        case Syntax::Stray: return color::error;
        case Syntax::Plain: break;
    }
    return color::text;
}

ImU32 colorOf(const Problem& problem) {
    return problem.severity == Severity::Error ? color::error : color::warning;
}

class CodePainter {
public:
    CodePainter(const TextBuffer& buffer, std::span<const Syntax> syntax, const CodeGrid& grid,
                const CodeMarks& marks)
        : buffer_{buffer},
          syntax_{syntax},
          grid_{grid},
          marks_{marks},
          first_{std::max(static_cast<int>(grid.cellAt(grid.area.min).y), 0)},
          last_{std::min(static_cast<int>(grid.cellAt(grid.area.max).y), buffer.lineCount() - 1)},
          cursorLine_{buffer.lineAt(buffer.selection().cursor)} {}

    void paint(bool focused) const {
        for (int line = first_; line <= last_; ++line) paintRow(line, focused);
        ImGui::PushClipRect({grid_.area.min.x + grid_.gutter - px(4), grid_.area.min.y},
                            toImGui(grid_.area.max), true);
        for (const TextRange& match : marks_.matches)
            fillRange(match, color::withAlpha(color::warning, 0.3f));
        fillRange(buffer_.selection(), focused ? color::accentSoft : color::hover);
        if (focused) paintBrackets();
        for (int line = first_; line <= last_; ++line) paintText(line);
        const glm::vec2 caret = pointAt(buffer_.selection().cursor);
        if (focused) fillRect({caret, caret + glm::vec2{px(2), grid_.cell.y}}, color::accentBright);
        ImGui::PopClipRect();
    }

private:
    glm::vec2 pointAt(std::size_t offset) const {
        return grid_.pointOf(buffer_.lineAt(offset), buffer_.columnAt(offset));
    }

    const Problem* problemOn(int line) const {
        const auto found = std::ranges::find(
            marks_.problems, line + 1, [](const Problem& problem) { return problem.where.line; });
        return found == marks_.problems.end() ? nullptr : &*found;
    }

    /// The line's background and its number.
    void paintRow(int line, bool focused) const {
        const float top = grid_.pointOf(line, 0).y;
        Rect row{{grid_.area.min.x, top}, {grid_.area.max.x, top + grid_.cell.y}};
        ImU32 tint = line == cursorLine_ ? color::label : color::withAlpha(color::dim, 0.7f);
        if (line == cursorLine_ && focused) fillRect(row, color::panel);
        if (const Problem* problem = problemOn(line); problem || line + 1 == marks_.probedLine) {
            tint = problem ? colorOf(*problem) : color::accent;
            fillRect(row, color::withAlpha(tint, 0.13f));
            fillRect(Rect{row}.takeLeft(px(3)), tint);
        }
        drawFitted(std::to_string(line + 1), row.takeLeft(grid_.gutter - px(14)), tint, 1);
    }

    void fillRange(TextRange range, ImU32 tint) const {
        if (range.empty()) return;
        const int last = std::min(buffer_.lineAt(range.end()), last_);
        for (int line = std::max(buffer_.lineAt(range.begin()), first_); line <= last; ++line) {
            const TextRange whole = buffer_.line(line);
            const float lineBreak = range.end() > whole.end() ? grid_.cell.x / 2 : 0;
            fillRect(
                {pointAt(std::max(range.begin(), whole.begin())),
                 pointAt(std::min(range.end(), whole.end())) + glm::vec2{lineBreak, grid_.cell.y}},
                tint);
        }
    }

    void paintBrackets() const {
        const std::size_t cursor = buffer_.selection().cursor;
        for (const std::size_t offset : {buffer_.previousCharacter(cursor), cursor}) {
            const auto partner = partnerBracket(buffer_.text(), syntax_, offset);
            if (!partner || !buffer_.selection().empty()) continue;
            fillRange({offset, offset + 1}, color::hover);
            fillRange({*partner, *partner + 1}, color::hover);
            return;
        }
    }

    /// Character by character, so that each sits on the grid whatever glyph the font has for it.
    void paintText(int line) const {
        const std::string& text = buffer_.text();
        const TextRange range = buffer_.line(line);
        const float lift = std::round((grid_.cell.y - ImGui::GetFontSize()) / 2);
        int column = 0;
        for (std::size_t at = range.begin(); at < range.end(); at = buffer_.nextCharacter(at)) {
            const glm::vec2 corner = grid_.pointOf(line, column);
            if (corner.x > grid_.area.max.x) return;
            column = columnAfter(text[at], column);
            if (text[at] == ' ' || text[at] == '\t' || corner.x < grid_.area.min.x) continue;
            if (syntax_[at] == Syntax::Stray)
                fillRect({corner, corner + grid_.cell}, color::withAlpha(color::error, 0.4f));
            ImGui::GetWindowDrawList()->AddText({corner.x, corner.y + lift}, colorOf(syntax_[at]),
                                                &text[at], &text[buffer_.nextCharacter(at)]);
        }
        if (const Problem* problem = problemOn(line)) {
            const glm::vec2 corner = grid_.pointOf(line, column + 3);
            drawFitted(problem->message, {corner, {grid_.area.max.x, corner.y + grid_.cell.y}},
                       color::withAlpha(colorOf(*problem), 0.85f));
        }
    }

    const TextBuffer& buffer_;
    std::span<const Syntax> syntax_;
    const CodeGrid& grid_;
    const CodeMarks& marks_;
    int first_;
    int last_;
    int cursorLine_;
};

}  // namespace

glm::vec2 CodeGrid::pointOf(int line, int column) const {
    return glm::round(area.min + glm::vec2{gutter, px(6)} - scroll +
                      glm::vec2{column, line} * cell);
}

void paintCode(const TextBuffer& buffer, std::span<const Syntax> syntax, const CodeGrid& grid,
               const CodeMarks& marks, bool focused) {
    CodePainter{buffer, syntax, grid, marks}.paint(focused);
}

}  // namespace dapple
