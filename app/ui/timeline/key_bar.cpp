// The KeyBar of key_sheet.hpp.
#include <algorithm>

#include "scene/spelling.hpp"
#include "ui/actions.hpp"
#include "ui/timeline/key_sheet.hpp"
#include "ui/timeline/track_widgets.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

void drawBarLabel(Rect& bar, std::string_view text) {
    drawFitted(text, bar.takeLeft(textWidth(text) + px(6)), color::dim);
}

/// Typing one component sets it in every selected key, and leaves their others alone.
void drawKeyValues(const Parameter& parameter, const std::vector<Key*>& keys, Rect& bar) {
    const Numbers first = fittedTo(parameter, keys.front()->value);
    Numbers shown{first.begin(), first.begin() + std::min<std::ptrdiff_t>(std::ssize(first), 4)};
    const float width = std::min(px(64) * static_cast<float>(shown.size()), bar.size().x - px(52));
    if (width < px(30)) return;
    const Range range = sliderRange(parameter);
    const NameScope scope("value");
    drawBarLabel(bar, "value");
    placeInBar(bar, width, px(12));
    if (!numberFields(shown, {.whole = parameter.type != ParameterType::Float,
                              .speed = (static_cast<double>(range.max) - range.min) / 400}))
        return;
    for (Key* key : keys) {
        Numbers value = fittedTo(parameter, key->value);
        for (std::size_t i = 0; i < shown.size(); ++i)
            if (shown[i] != first[i]) value[i] = shown[i];
        key->value = fittedTo(parameter, value);
    }
}

void drawKeyCurve(const std::vector<Key*>& keys, Rect& bar) {
    const Curve first = keys.front()->curve;
    const bool alike = std::ranges::count(keys, first, &Key::curve) == std::ssize(keys);
    int chosen = alike ? static_cast<int>(first) : -1;
    placeInBar(bar, px(76), px(4));
    if (dropDown("curve", chosen, spellingsOf(Curve{})))
        for (Key* key : keys) key->curve = static_cast<Curve>(chosen);
    if (!alike) drawFitted("mixed", itemRect().inset({px(8), 0}), color::dim);
    tooltip("How the track runs from this key to the next");
}

void drawFormulaFields(Lab& lab, const Track& track, Formula& formula, Rect bar) {
    const std::size_t count = std::min<std::size_t>(formula.components.size(), 4);
    drawFitted(track.title() + " =",
               bar.takeLeft(std::min(textWidth(track.title()) + px(22), bar.size().x / 3)),
               color::label);
    const float pitch =
        std::floor(bar.size().x / static_cast<float>(std::max<std::size_t>(count, 1)));
    const NameScope scope(track.title());
    for (std::size_t i = 0; i < count; ++i) {
        placeInBar(bar, std::max(pitch - px(4), 1.0f), px(4));
        expressionField(lab, std::to_string(i), formula.components[i]);
    }
}

const char* sheetHint(const KeySheet& sheet) {
    if (sheet.tracks.empty())
        return "Click the diamond beside any control to set a key at the playhead.";
    return sheet.curves
               ? "Drag keys in time and value; add Shift to keep to one. Wheel zooms."
               : "Click or box keys to select them. Double click adds one. Ctrl+wheel zooms.";
}

}  // namespace

void KeyBar::draw(Lab& lab, KeySheet& sheet, Rect bar) {
    const NameScope scope("keys");
    const Track* track = sheet.chosenTrack();
    const std::size_t count = selectedKeys(lab.scene(), sheet.selection).size();
    nameValue("count", std::to_string(count));
    if (count == 0) {
        auto* formula = track ? std::get_if<Formula>(settingFor(lab.scene(), track->id)) : nullptr;
        if (formula) return drawFormulaFields(lab, *track, *formula, bar);
        drawFitted(sheetHint(sheet), bar, color::dim);
        return;
    }
    const std::string summary = count == 1 ? "1 key" : fmt::format("{} keys", count);
    if (bar.size().x > px(380))
        drawFitted(summary, bar.takeLeft(std::max(textWidth(summary) + px(16), px(64))),
                   color::text);
    drawTime(lab, sheet, bar);
    const std::vector<Key*> keys = selectedKeys(lab.scene(), sheet.selection);
    if (keys.empty()) return;
    Rect end = bar.takeRight(px(80) + ImGui::GetFrameHeight());
    if (track && sheet.selection.size() == 1 && sheet.selection.contains(track->id))
        drawKeyValues(track->parameter, keys, bar);
    end.min.x = bar.min.x;
    drawKeyCurve(keys, end);
    placeInBar(end, ImGui::GetFrameHeight());
    if (iconButton(icon::remove, "Delete", color::label,
                   tooltipOf(actionTitled(lab, "Delete keys"))))
        deleteSelectedKeys(lab, sheet);
}

void KeyBar::drawTime(Lab& lab, KeySheet& sheet, Rect& bar) {
    const double earliest = earliestTime(sheet.selection);
    double time = earliest;
    drawBarLabel(bar, "at");
    placeInBar(bar, px(68), px(12));
    const bool changed =
        numberField("time", time, {.limits = Range{0, 1e9f}, .speed = 0.02, .unit = " s"});
    const bool held = ImGui::IsItemActive() && ImGui::IsMouseDown(0);
    tooltip("The time of the first selected key. The others keep their distance.");
    if (changed) {
        if (!drag_) {
            drag_.emplace(lab.scene(), sheet.selection);
            dragStart_ = earliest;
        }
        sheet.selection =
            drag_->moveTo(lab.scene(), dragStart_, held ? sheet.snapped(lab, time) : time);
    }
    if (!held) drag_.reset();
}

}  // namespace dapple
