// The KeyGestures of key_sheet.hpp.
#include <algorithm>
#include <cfloat>
#include <utility>

#include "editor/keying.hpp"
#include "editor/slider_scale.hpp"
#include "scene/spelling.hpp"
#include "ui/actions.hpp"
#include "ui/timeline/key_sheet.hpp"
#include "ui/timeline/track_widgets.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

glm::vec2 pointerPosition() { return toGlm(ImGui::GetMousePos()); }

const KeyHandle* handleAtPointer(const KeySheet& sheet) {
    const KeyHandle* nearest = nullptr;
    float reach = px(9);
    for (const KeyHandle& handle : sheet.handles) {
        const float distance = glm::distance(handle.position, pointerPosition());
        if (distance > reach) continue;
        nearest = &handle;
        reach = distance;
    }
    return nearest;
}

void drawHandles(const KeySheet& sheet, const KeyHandle* hovered) {
    std::map<std::size_t, glm::vec2> lastDrawn;
    for (const KeyHandle& handle : sheet.handles) {
        const bool selected = isSelected(sheet.selection, handle.track->id, handle.time);
        // Of keys that crowd together, the rest would only be drawn over.
        const auto [last, first] = lastDrawn.try_emplace(handle.component, handle.position);
        if (!first && glm::distance(last->second, handle.position) < px(selected ? 1 : 3)) continue;
        last->second = handle.position;
        const float radius = px(&handle == hovered ? 7 : 6);
        drawKeyMark(handle.position, radius + px(2), selected ? color::accent : color::backdrop,
                    handle.curve);
        drawKeyMark(handle.position, radius - (selected ? px(1) : 0),
                    selected ? IM_COL32_WHITE : handle.tint, handle.curve);
        nameRect(fmt::format("key.{}:{}", handle.track->title(), shortNumber(handle.time, 5)),
                 {handle.position - radius, handle.position + radius}, selected ? "1" : "0");
    }
}

float asFloat(double number) {
    return static_cast<float>(std::clamp<double>(number, -FLT_MAX, FLT_MAX));
}

/// In the curve view a lone number takes the pointer's height; else the key lies on the curve.
void addKeyAtPoint(Lab& lab, KeySheet& sheet, const Track& track, glm::vec2 point) {
    Keys* keys = keysFor(lab.scene(), track.id);
    if (!keys) return;
    const double time = sheet.snapped(lab, sheet.time.valueAt(point.x));
    addKey(*settingsFor(lab.scene(), track.id), track.parameter, {time, time});
    Key* key = keyAt(*keys, time);
    if (!key) return;
    if (sheet.curves && key->value.size() == 1)
        key->value = fittedTo(
            track.parameter,
            {asFloat(roundedWithin(sheet.value.valueAt(point.y), sheet.value.perPixel() / 2))});
    sheet.selection = {{track.id, {key->time}}};
    sheet.chosen = track.id;
}

void raiseKeys(Lab& lab, const KeySheet& sheet, std::size_t component, double rise) {
    const Track* track = sheet.chosenTrack();
    if (!track || rise == 0) return;
    for (Key* key : selectedKeys(lab.scene(), sheet.selection)) {
        Numbers value = fittedTo(track->parameter, key->value);
        if (component >= value.size()) return;
        value[component] =
            asFloat(roundedWithin(value[component] + rise, sheet.value.perPixel() / 2));
        key->value = fittedTo(track->parameter, value);
    }
}

}  // namespace

void KeyGestures::run(Lab& lab, KeySheet& sheet, Rect area, const Track* pointed) {
    ImGui::SetCursorScreenPos(toImGui(area.min));
    hotSpot("sheet", area.size());
    nameItem("sheet");
    const bool hovered = ImGui::IsItemHovered();
    const KeyHandle* handle = hovered && !drag_ && !beforeBox_ ? handleAtPointer(sheet) : nullptr;
    drawHandles(sheet, handle);
    if (ImGui::IsItemActivated()) press(lab, sheet, handle, pointed);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0, px(3))) {
        if (drag_) dragKeys(lab, sheet);
        if (beforeBox_) dragBox(sheet);
    }
    if (!ImGui::IsItemActive()) {
        // A click without a drag narrows the selection to its key.
        const bool clicked = drag_ && ImGui::GetIO().MouseDragMaxDistanceSqr[0] < px(3) * px(3);
        if (clicked && sheet.chosen && !ImGui::GetIO().KeyShift)
            sheet.selection = {{*sheet.chosen, {grabbed_.time}}};
        drag_.reset();
        beforeBox_.reset();
    }
    if (hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right) && !ImGui::IsAnyItemActive()) {
        if (handle && !isSelected(sheet.selection, handle->track->id, handle->time))
            sheet.selection = {{handle->track->id, {handle->time}}};
        if (pointed) sheet.chosen = pointed->id;
        menuPoint_ = pointed ? std::optional{pointerPosition()} : std::nullopt;
        ImGui::OpenPopup("keys");
    }
    if (!ImGui::BeginPopup("keys")) return;
    drawMenu(lab, sheet);
    ImGui::EndPopup();
}

void KeyGestures::press(Lab& lab, KeySheet& sheet, const KeyHandle* handle, const Track* pointed) {
    const bool adding = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl;
    if (pointed) sheet.chosen = pointed->id;
    if (!handle) {
        if (pointed && ImGui::IsMouseDoubleClicked(0))
            return addKeyAtPoint(lab, sheet, *pointed, pointerPosition());
        if (!adding) sheet.selection.clear();
        beforeBox_ = sheet.selection;
        return;
    }
    const TrackId& track = handle->track->id;
    sheet.chosen = track;
    if (adding) return toggleSelected(sheet.selection, track, handle->time);
    if (!isSelected(sheet.selection, track, handle->time))
        sheet.selection = {{track, {handle->time}}};
    grabbed_ = *handle;
    drag_.emplace(lab.scene(), sheet.selection);
}

void KeyGestures::dragKeys(Lab& lab, KeySheet& sheet) const {
    glm::vec2 moved = pointerPosition() - toGlm(ImGui::GetIO().MouseClickedPos[0]);
    if (sheet.curves && ImGui::GetIO().KeyShift)
        moved[std::abs(moved.x) < std::abs(moved.y) ? 0 : 1] = 0;
    const double to = moved.x == 0
                          ? grabbed_.time
                          : sheet.snapped(lab, grabbed_.time + moved.x * sheet.time.perPixel());
    sheet.selection = drag_->moveTo(lab.scene(), grabbed_.time, to);
    if (sheet.curves) raiseKeys(lab, sheet, grabbed_.component, -moved.y * sheet.value.perPixel());
}

void KeyGestures::dragBox(KeySheet& sheet) const {
    const glm::vec2 start = toGlm(ImGui::GetIO().MouseClickedPos[0]);
    const Rect box{glm::min(start, pointerPosition()), glm::max(start, pointerPosition())};
    fillRect(box, color::withAlpha(color::accent, 0.12f));
    ImGui::GetWindowDrawList()->AddRect(toImGui(box.min), toImGui(box.max), color::accent);
    const Rect reach{box.min - px(4), box.max + px(4)};
    sheet.selection = *beforeBox_;
    for (const KeyHandle& handle : sheet.handles)
        if (reach.contains(handle.position)) sheet.selection[handle.track->id].insert(handle.time);
    if (sheet.selection.size() == 1) sheet.chosen = sheet.selection.begin()->first;
}

void KeyGestures::drawMenu(Lab& lab, KeySheet& sheet) const {
    const Track* track = menuPoint_ ? sheet.chosenTrack() : nullptr;
    const bool any = !sheet.selection.empty();
    if (menuItem("Add a key here", false,
                 track != nullptr && keysFor(lab.scene(), track->id) != nullptr, "Double click"))
        addKeyAtPoint(lab, sheet, *track, *menuPoint_);
    ImGui::Separator();
    drawActionItem(lab, actionTitled(lab, "Cut keys"), any);
    drawActionItem(lab, actionTitled(lab, "Copy keys"), any);
    drawActionItem(lab, actionTitled(lab, "Paste keys"), !sheet.clipboard.empty());
    drawActionItem(lab, actionTitled(lab, "Delete keys"), any);
    drawActionItem(lab, actionTitled(lab, "Select all keys"));
    ImGui::Separator();
    const std::vector<Key*> keys = selectedKeys(lab.scene(), sheet.selection);
    for (const Curve curve : {Curve::Spline, Curve::Linear, Curve::Step, Curve::Ease}) {
        const bool all = any && std::ranges::count(keys, curve, &Key::curve) == std::ssize(keys);
        if (menuItem(spell(curve), all, any))
            for (Key* key : keys) key->curve = curve;
    }
}

}  // namespace dapple
