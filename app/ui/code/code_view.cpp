#include "ui/code/code_view.hpp"

#include <utility>

#include "editor/text_commands.hpp"
#include "ui/code/code_keys.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {

void CodeView::analyse(const TextBuffer& buffer) {
    if (std::exchange(analysedVersion_, buffer.version()) == buffer.version()) return;
    syntax_ = classifySyntax(buffer.text());
    widestLine_ = 0;
    int column = 0;
    for (const char byte : buffer.text()) {
        column = byte == '\n' ? 0 : columnAfter(byte, column);
        widestLine_ = std::max(widestLine_, column);
    }
}

void CodeView::followPointer(const Lab& lab, TextBuffer& buffer) {
    const glm::vec2 pointer = toGlm(ImGui::GetMousePos());
    const bool over = ImGui::IsWindowHovered() && grid_.area.contains(pointer);
    selecting_ = selecting_ && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (!over && !selecting_) return;
    const bool inGutter = pointer.x < grid_.area.min.x + grid_.gutter - px(8);
    if (!inGutter) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    const glm::vec2 cell = grid_.cellAt(pointer);
    const std::size_t offset = buffer.offsetAt(static_cast<int>(cell.y), cell.x);
    const auto unitAtPointer = [&] {
        if (clicks_ == 1) return TextRange{offset, offset};
        return clicks_ == 2 ? wordAt(buffer, offset) : wholeLineAt(buffer, offset);
    };

    const TextRange selection = buffer.selection();
    if (over && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        if (offset < selection.begin() || offset > selection.end()) buffer.placeCursor(offset);
        ImGui::OpenPopup("menu");
    } else if (over && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        const bool again = lab.now - std::exchange(lastClick_, lab.now) < 0.4 &&
                           offset >= clicked_.begin() && offset <= clicked_.end();
        clicks_ = again ? clicks_ % 3 + 1 : 1;
        if (inGutter) clicks_ = 3;
        clicked_ = lab.event.modifiers.shift ? TextRange{selection.anchor, selection.anchor}
                                             : unitAtPointer();
        selecting_ = true;
    }
    if (!selecting_) return;
    const TextRange reached = unitAtPointer();
    buffer.select(reached.begin() < clicked_.begin() ? TextRange{clicked_.end(), reached.begin()}
                                                     : TextRange{clicked_.begin(), reached.end()});
}

void CodeView::scrollToCursor(const TextBuffer& buffer) {
    const std::size_t cursor = buffer.selection().cursor;
    const glm::vec2 place = glm::vec2{buffer.columnAt(cursor), buffer.lineAt(cursor)} * grid_.cell;
    const glm::vec2 room = grid_.area.size() - glm::vec2{grid_.gutter, 0};
    const glm::vec2 margin = glm::vec2{4, 2} * grid_.cell;
    glm::vec2 scroll =
        glm::min(glm::max(grid_.scroll, place + margin - room), place - margin / 2.0f);
    if (reveal_ == Reveal::Centred && scroll.y != grid_.scroll.y) scroll.y = place.y - room.y / 2;
    if (place.x + margin.x < room.x) scroll.x = 0;
    scroll = glm::max(scroll, 0.0f);
    ImGui::SetScrollX(scroll.x);
    ImGui::SetScrollY(scroll.y);
    reveal_ = Reveal::No;
}

void CodeView::draw(Lab& lab, TextBuffer& buffer, Rect area, const CodeMarks& marks,
                    const Task& menu) {
    fillRect(area, color::backdrop);
    ImGui::SetCursorScreenPos(toImGui(area.min));
    if (std::exchange(wantsFocus_, false)) ImGui::SetNextWindowFocus();
    beginPane("code", toImGui(glm::max(area.size(), 1.0f)), false,
              ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoNav);
    const bool focused = ImGui::IsWindowFocused() && !lab.dialogs.any();
    {
        const FontScope font(Font::Code);
        grid_.area = {area.min, area.min + toGlm(ImGui::GetContentRegionAvail())};
        grid_.cell = {textWidth("0000000000") / 10, ImGui::GetFontSize() + px(2)};
        grid_.gutter = textWidth(std::to_string(std::max(buffer.lineCount(), 99))) + px(24);
        grid_.scroll = {ImGui::GetScrollX(), ImGui::GetScrollY()};

        followPointer(lab, buffer);
        if (selecting_ && !grid_.area.contains(toGlm(ImGui::GetMousePos()))) {
            reveal_ = Reveal::Barely;
            lab.wakeIn(0.03);
        }
        if (focused) claimKeyboard();
        const int pageLines = std::max(static_cast<int>(grid_.area.size().y / grid_.cell.y) - 2, 1);
        lab.notices.guard([&] {
            if (focused && applyCodeKey(buffer, lab.event, lab.window, pageLines))
                reveal_ = Reveal::Barely;
        });
        analyse(buffer);
        paintCode(buffer, syntax_, grid_, marks, focused);
        ImGui::Dummy(toImGui(glm::vec2{widestLine_ + 4, buffer.lineCount() + 3} * grid_.cell +
                             glm::vec2{grid_.gutter, 0}));
        if (reveal_ != Reveal::No) {
            scrollToCursor(buffer);
            lab.wakeIn(0);
        }
    }
    nameRect("code", grid_.area, focused ? "focused" : "");
    if (ImGui::BeginPopup("menu")) {
        menu(lab);
        ImGui::EndPopup();
    }
    ImGui::EndChild();
}

}  // namespace dapple
