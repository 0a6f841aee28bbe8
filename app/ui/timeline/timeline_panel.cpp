// The Timeline panel: its layout, the ruler, the list of tracks and the playhead.
#include <algorithm>
#include <utility>

#include "editor/slider_scale.hpp"
#include "ui/actions.hpp"
#include "ui/features.hpp"
#include "ui/timeline/key_sheet.hpp"
#include "ui/timeline/track_widgets.hpp"
#include "ui/timeline/transport.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

constexpr ImGuiWindowFlags unscrolled =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

void drawUpright(float x, Rect area, ImU32 tint, float width = px(1)) {
    const float left = std::round(x - width / 2);
    fillRect({{left, area.min.y}, {left + width, area.max.y}}, tint);
}

class TimelinePanel {
public:
    KeySheet sheet;

    void draw(Lab& lab) {
        const NameScope scope("timeline");
        Rect rest = remainingRect();
        const glm::vec2 corner = rest.min;
        beginPane("timeline", toImGui(glm::max(rest.size(), 1.0f)), false, unscrolled);
        sheet.focused = ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows);
        stepWithArrows(lab);
        drawTransport(lab, rest.takeTop(px(36)).inset({px(8), 0}));
        refresh(lab);
        // Before the sheet, so that a click on another key ends the typing for the old one.
        if (rest.size().y > px(110)) {
            Rect bar = rest.takeBottom(px(34));
            fillRect(bar.takeTop(px(1)), color::line);
            bar_.draw(lab, sheet, bar.inset({px(12), 0}));
        }
        fillRect(rest.takeTop(px(1)), color::line);
        Rect names = rest.takeLeft(std::clamp(std::round(rest.size().x * 0.28f), px(126), px(240)));
        fillRect(names.takeRight(px(1)), color::line);
        drawViewChoice(names.takeTop(px(28)));
        drawNames(lab, names);
        refresh(lab);
        drawTimeArea(lab, rest);
        ImGui::SetCursorScreenPos(toImGui(corner));
        ImGui::Dummy({0, 0});
        ImGui::EndChild();
    }

private:
    void stepWithArrows(Lab& lab) const {
        const std::string chord = lab.event.chord();
        if (sheet.focused && !keyboardIsBusy(lab) && (chord == "Left" || chord == "Right"))
            lab.playback.step(chord == "Left" ? -1 : 1, lab.scene().timeline);
    }

    void refresh(Lab& lab) {
        const std::vector<Track> before =
            std::exchange(sheet.tracks, tracksOf(lab.scene(), lab.library));
        if (sheet.tracks.size() == before.size() + 1) {
            const auto added =
                std::ranges::mismatch(sheet.tracks, before, {}, &Track::id, &Track::id).in1;
            sheet.chosen = added->id;
            revealedRow_ = static_cast<float>(added - sheet.tracks.begin());
        }
        sheet.handles.clear();
        if (sheet.curves && !sheet.chosenTrack() && !sheet.tracks.empty())
            sheet.chosen = sheet.tracks.front().id;
        pruneSelection(lab.scene(), sheet.selection);
        if (sheet.curves)
            std::erase_if(sheet.selection,
                          [&](const auto& entry) { return entry.first != sheet.chosen; });
    }

    void drawViewChoice(Rect bar) {
        bar = bar.inset({px(8), 0});
        const auto offer = [&](const char* glyph, const char* name, bool on, const char* help) {
            placeInBar(bar, ImGui::GetFrameHeight(), px(2));
            return bar.size().x > 0 && litButton(glyph, name, on, color::accent, help);
        };
        if (offer(icon::rows, "Dope sheet", !sheet.curves, "Dope sheet: the keys of every track"))
            sheet.curves = false;
        if (offer(icon::curve, "Curves", sheet.curves, "Curves: the values of the chosen track"))
            sheet.curves = true;
        bar.takeLeft(std::max(bar.size().x - 2 * ImGui::GetFrameHeight() - px(5), 0.0f));
        if (offer(icon::magnet, "Snap", sheet.snaps, "Snap to frames")) sheet.snaps = !sheet.snaps;
        if (offer(icon::fit, "Fit", false, "Show the whole duration and every key"))
            sheet.zoom.reset();
    }

    void drawNames(Lab& lab, Rect area) {
        const float height = static_cast<float>(sheet.tracks.size()) * trackRowHeight();
        ImGui::SetCursorScreenPos(toImGui(area.min));
        if (beginPane("names", toImGui(glm::max(area.size(), 1.0f)), false)) {
            if (scrollBy_ != 0) ImGui::SetScrollY(ImGui::GetScrollY() + scrollBy_);
            if (const auto row = std::exchange(revealedRow_, std::nullopt))
                ImGui::SetScrollY((*row + 1) * trackRowHeight() - area.size().y);
            rowsTop_ = ImGui::GetCursorScreenPos().y;
            const float right = area.min.x + ImGui::GetContentRegionAvail().x;
            ImGui::Dummy({0, height});
            if (sheet.tracks.empty()) drawFitted("No tracks yet", area, color::dim, 0.5f);
            for (std::size_t i = 0; i < sheet.tracks.size(); ++i) {
                const float y = rowsTop_ + static_cast<float>(i) * trackRowHeight();
                if (y + trackRowHeight() > area.min.y && y < area.max.y)
                    drawName(lab, sheet.tracks[i],
                             {{area.min.x, y}, {right, y + trackRowHeight()}});
            }
        }
        scrollBy_ = 0;
        ImGui::EndChild();
    }

    void drawName(Lab& lab, const Track& track, Rect row) {
        const NameScope scope(track.title());
        if (track.id == sheet.chosen) fillRect(row, color::withAlpha(color::accent, 0.16f));
        const Rect keySpot = row.takeRight(ImGui::GetFrameHeight() + px(7));
        ImGui::SetCursorScreenPos(toImGui(row.min));
        hotSpot("name", row.size());
        nameItem("", track.id == sheet.chosen ? "1" : "0");
        if (ImGui::IsItemActivated() || ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
            sheet.chosen = track.id;
            sheet.selection.clear();
            if (ImGui::IsMouseDoubleClicked(0)) selectTrack(lab.scene(), sheet.selection, track.id);
        }
        tooltip(track.title() + (track.declared ? "" : "\nNo shader declares it, but it is kept."));
        row.takeLeft(px(12));
        const float spare = std::max(row.size().x - textWidth(track.id.name), 0.0f);
        const Rect owner = row.takeLeft(std::min(textWidth(track.ownerName) + px(6), spare));
        drawFitted(track.ownerName, {owner.min, owner.max - glm::vec2{px(5), 0}}, color::dim);
        drawFitted(track.id.name, row, track.declared ? color::text : color::dim);
        if (ImGui::BeginPopupContextItem("menu")) {
            drawTrackMenu(lab, track.id, track.parameter);
            ImGui::EndPopup();
        }
        ImGui::SetCursorScreenPos(toImGui(keySpot.min));
        drawKeyButton(lab, track.id, track.parameter);
    }

    Span wholeSpan(Lab& lab) const {
        Span span{0, lab.scene().timeline.duration};
        for (const Track& track : sheet.tracks)
            if (const Keys* keys = keysFor(lab.scene(), track.id); keys && !keys->empty())
                span = {std::min(span.low, keys->front().time),
                        std::max(span.high, keys->back().time)};
        return span.padded(0.04);
    }

    void drawTimeArea(Lab& lab, Rect area) {
        ImGui::PushClipRect(toImGui(area.min), toImGui(area.max), true);
        const Rect whole = area;
        const Rect ruler = area.takeTop(px(28));
        const bool graphed = sheet.curves && !sheet.tracks.empty();
        const float left = area.min.x + (graphed ? std::min(valueScaleWidth(), area.size().x) : 0);
        if (!gestures_.dragging())
            sheet.time = {sheet.zoom.value_or(wholeSpan(lab)), left, area.max.x};
        drawRuler(lab, ruler, area);

        ImGui::PushClipRect(toImGui(area.min), toImGui(area.max), true);
        if (graphed)
            drawCurves(lab, sheet, area, gestures_.dragging());
        else
            drawDopeSheet(lab, sheet, area, rowsTop_);
        const float playhead = sheet.time.pixelOf(lab.playback.time);
        if (playhead >= left) drawUpright(playhead, area, color::accent, px(2));
        gestures_.run(lab, sheet, area, pointedTrack());
        ImGui::PopClipRect();

        if (playhead >= left) drawPlayhead(lab, ruler);
        ImGui::PopClipRect();
        const glm::vec2 pointer = toGlm(ImGui::GetMousePos());
        if (ImGui::IsWindowHovered() && whole.contains(pointer))
            navigate(sheet.curves || ruler.contains(pointer));
    }

    const Track* pointedTrack() const {
        if (sheet.curves) return sheet.chosenTrack();
        const float row = std::floor((ImGui::GetMousePos().y - rowsTop_) / trackRowHeight());
        const bool inside = row >= 0 && row < static_cast<float>(sheet.tracks.size());
        return inside ? &sheet.tracks[static_cast<std::size_t>(row)] : nullptr;
    }

    void drawRuler(Lab& lab, Rect ruler, Rect area) const {
        const Axis& time = sheet.time;
        ImGui::SetCursorScreenPos(toImGui(ruler.min));
        hotSpot("ruler", ruler.size());
        nameItem("ruler");
        if (ImGui::IsItemActive()) {
            const float x = std::clamp(ImGui::GetMousePos().x, ruler.min.x, ruler.max.x);
            lab.playback.seek(sheet.snapped(lab, time.valueAt(x)));
        }
        const Rect played{{time.pixelOf(0), area.min.y},
                          {time.pixelOf(lab.scene().timeline.duration), area.max.y}};
        fillRect(area, color::backdrop);
        fillRect(played, color::withAlpha(color::panel, 0.75f));
        nameRect("played", played);
        const float playhead = time.pixelOf(lab.playback.time);
        for (const double tick : time.ticks(px(8)))
            drawUpright(time.pixelOf(tick), Rect{ruler}.takeBottom(px(3)), color::hover);
        for (const double tick : time.ticks(px(40))) {
            const float x = time.pixelOf(tick);
            drawUpright(x, area, color::withAlpha(color::line, 0.7f));
            drawUpright(x, Rect{ruler}.takeBottom(px(6)), color::dim);
            if (std::abs(x - playhead) > px(28))
                drawFitted(shortNumber(tick, 6),
                           {{x - px(30), ruler.min.y}, {x + px(30), ruler.max.y - px(4)}},
                           color::dim, 0.5f);
        }
    }

    void drawPlayhead(const Lab& lab, Rect ruler) const {
        const float x = std::round(sheet.time.pixelOf(lab.playback.time));
        const std::string text = fmt::format("{:.2f}", lab.playback.time);
        const float half = std::round(textWidth(text) / 2) + px(5);
        const Rect flag{{x - half, ruler.min.y + px(3)}, {x + half, ruler.max.y - px(7)}};
        drawUpright(x, ruler.takeBottom(px(8)), color::accent, px(2));
        fillRect(flag, color::accent, px(5));
        drawFitted(text, flag, color::backdrop, 0.5f);
    }

    void navigate(bool wheelZooms) {
        const ImGuiIO& io = ImGui::GetIO();
        const Axis& time = sheet.time;
        const float wheel = std::clamp(io.MouseWheel, -10.0f, 10.0f);
        float slide = px(40) * (io.MouseWheelH + (io.KeyShift ? wheel : 0));
        if (ImGui::IsMouseDown(ImGuiMouseButton_Middle)) slide += io.MouseDelta.x;
        if (slide != 0)
            sheet.zoom = time.span.shifted(-slide * time.perPixel());
        else if (wheel != 0 && (wheelZooms || io.KeyCtrl))
            sheet.zoom = time.span.zoomed(time.valueAt(io.MousePos.x), std::pow(1.25, wheel));
        else
            scrollBy_ = -2 * wheel * trackRowHeight();
    }

    KeyGestures gestures_;
    KeyBar bar_;
    float rowsTop_ = 0;
    std::optional<float> revealedRow_;  ///< Of a new track, which the list scrolls to.
    float scrollBy_ = 0;  ///< The rows scroll with the list of names, which is drawn before them.
};

}  // namespace

void addTimelinePanel(Lab& lab) {
    const auto panel = std::make_shared<TimelinePanel>();
    lab.workbench.panels.push_back({.title = tab::timeline,
                                    .icon = icon::clock,
                                    .draw = [panel](Lab& current) { panel->draw(current); },
                                    .padded = false});
    // These are enabled even with no key selected, or a second Delete would take the object.
    const auto add = [&](const char* title, const char* shortcut,
                         void (*command)(Lab&, KeySheet&)) {
        lab.workbench.actions.push_back(
            {.title = title,
             .menu = Menu::Timeline,
             .shortcuts = {shortcut},
             .run = [panel, command](Lab& current) { command(current, panel->sheet); },
             .enabled =
                 [panel](const Lab& current) {
                     return current.isShown(tab::timeline) && panel->sheet.focused;
                 }});
    };
    add("Cut keys", "Ctrl+X", cutKeys);
    add("Copy keys", "Ctrl+C", copyKeys);
    add("Paste keys", "Ctrl+V", pasteKeys);
    add("Delete keys", "Delete", deleteSelectedKeys);
    add("Select all keys", "Ctrl+A", selectAllKeys);
}

}  // namespace dapple
