#include "ui/viewport/status_cards.hpp"

#include <cmath>

#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

/// Takes the card's room from the foot of `room`, and gives where it is.
Rect drawCard(Rect& room, const std::string& text, const char* glyph, ImU32 tint) {
    const glm::vec2 padding{px(12), px(9)};
    const float iconWidth = px(23);
    const float wrap =
        std::max(std::min(room.size().x, px(620)) - 2 * padding.x - iconWidth, px(40));
    const glm::vec2 textSize = toGlm(ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap));
    const glm::vec2 size = textSize + 2.0f * padding + glm::vec2{iconWidth, 0};
    const glm::vec2 corner =
        glm::round(glm::vec2{room.centre().x - size.x / 2, room.max.y - size.y});
    room.max.y = corner.y - px(6);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    fillRect({corner, corner + size}, color::raised, px(8));
    list.AddRect(toImGui(corner), toImGui(corner + size), color::hover, px(8));
    list.AddText(toImGui(corner + padding), tint, glyph);
    list.AddText(nullptr, 0, toImGui(corner + padding + glm::vec2{iconWidth, 0}), color::text,
                 text.c_str(), nullptr, wrap);
    return {corner, corner + size};
}

/// Without a share, a short bar sweeps to and fro.
void drawProgressCard(Rect& room, const std::string& text, std::optional<float> share) {
    const Rect card = drawCard(room, text, icon::clock, color::accent);
    nameRect("progress", card, text);
    Rect bar = card.inset({px(12), px(4)}).takeBottom(px(2));
    fillRect(bar, color::hover);
    const float width = bar.size().x;
    if (!share)
        bar.takeLeft(width * 0.375f * static_cast<float>(1 - std::cos(3 * ImGui::GetTime())));
    fillRect(bar.takeLeft(width * share.value_or(0.25f)), color::accent);
}

void drawNoticeCards(Lab& lab, Rect& room) {
    constexpr std::array glyphs{icon::info, icon::warning, icon::error};
    constexpr std::array tints{color::accent, color::warning, color::error};
    const std::vector<Notice>& notices = lab.notices.current(lab.now);
    for (std::size_t i = notices.size(); i-- > 0;) {
        const Notice& notice = notices[i];
        const auto tone = static_cast<std::size_t>(notice.tone);
        const Rect card = drawCard(room, notice.text, glyphs.at(tone), tints.at(tone));
        nameRect("notice", card, notice.text);
        lab.wakeIn(notice.until.value_or(0) - lab.now);
        ImGui::SetCursorScreenPos(toImGui(card.min));
        if (hotSpot(notice.text, card.size())) lab.notices.dismiss(i);
    }
}

}  // namespace

void drawStatusCards(Lab& lab) {
    Rect room = lab.preview.area.inset(glm::vec2{px(14)});
    // Most compiles are over in a moment, and a card that flashed by would only distract.
    if (!lab.preview.unfinished) lab.preview.finishedAt = lab.now;
    if (lab.preview.rendered.progress < 1 && lab.now > lab.preview.finishedAt + 0.3)
        drawProgressCard(room, "Preparing the picture", lab.preview.rendered.progress);
    const AssetCache& assets = lab.library.assets();
    for (const Path& file : assets.loadingFiles())
        drawProgressCard(room, "Loading " + file.filename().string(), assets.loadingProgress(file));
    drawNoticeCards(lab, room);
}

}  // namespace dapple
