// The two views of key_sheet.hpp: a row for each track, and their curves.
#include <fmt/ranges.h>

#include <algorithm>

#include "editor/slider_scale.hpp"
#include "ui/timeline/key_sheet.hpp"
#include "ui/timeline/track_widgets.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

constexpr std::size_t mostCurves = 16;

ImU32 componentTint(std::size_t component, std::size_t count) {
    constexpr std::array tints{IM_COL32(244, 124, 124, 255), IM_COL32(126, 212, 140, 255),
                               color::accent, color::label};
    return count == 1 ? color::keyed : tints.at(component % tints.size());
}

std::span<const Key> keysInSight(const Keys& keys, const Axis& time) {
    return {std::ranges::lower_bound(keys, time.span.low, {}, &Key::time),
            std::ranges::upper_bound(keys, time.span.high, {}, &Key::time)};
}

void drawKeyRow(KeySheet& sheet, const Track& track, const Keys& keys, Rect row, bool held) {
    if (keys.empty()) return;
    const float y = std::round(row.centre().y);
    const ImU32 tint = held || !track.declared ? color::dim : color::keyed;
    fillRect({{sheet.time.pixelOf(keys.front().time), y - px(1)},
              {sheet.time.pixelOf(keys.back().time), y + px(1)}},
             color::withAlpha(tint, 0.3f));
    for (const Key& key : keysInSight(keys, sheet.time))
        sheet.handles.push_back(
            {&track, key.time, key.curve, {std::round(sheet.time.pixelOf(key.time)), y}, 0, tint});
}

void drawFormulaRow(const Lab& lab, const KeySheet& sheet, const Formula& formula, Rect row) {
    std::string error;
    for (const std::string& text : formula.components)
        if (error.empty()) error = expressionError(lab, text);
    const ImU32 running = lab.scene().timeline.formulasHeldAt ? color::dim : color::keyed;
    const Rect band = Rect{
        {std::max(sheet.time.pixelOf(0), row.min.x + px(4)), row.min.y},
        {row.max.x - px(4),
         row.max.y}}.inset({0, px(2)});
    fillRect(band, color::withAlpha(error.empty() ? running : color::error, 0.1f), px(4));
    drawFitted(error.empty() ? fmt::format("= {}", fmt::join(formula.components, ",  ")) : error,
               band.inset({px(8), 0}), error.empty() ? color::label : color::error);
}

struct CurveSample {
    float x = 0;
    Numbers value;
};

/// Every other pixel, and on both sides of each key, so that corners and steps are sharp.
std::vector<CurveSample> sampleTrack(Scene& scene, const Track& track, const Axis& axis) {
    std::set<double> times;
    const int count = static_cast<int>(axis.highPixel - axis.lowPixel) / 2 + 1;
    for (int i = 0; i <= count; ++i) times.insert(axis.span.low + axis.span.length() * i / count);
    if (const Keys* keys = keysFor(scene, track.id))
        if (const auto seen = keysInSight(*keys, axis); std::ssize(seen) < count)
            for (const Key& key : seen) times.insert({key.time - axis.perPixel() / 2, key.time});
    const Settings& settings = *settingsFor(scene, track.id);
    std::vector<CurveSample> samples;
    for (const double time : times)
        if (auto value = attempt([&] {
                             return valueAt(track.parameter, settings, {time, time});
                         }).value)
            samples.push_back({axis.pixelOf(time), std::get<Numbers>(std::move(*value))});
    return samples;
}

Span spanOfValues(const std::vector<CurveSample>& samples, const Parameter& parameter) {
    Span span{INFINITY, -INFINITY};
    for (const CurveSample& sample : samples)
        for (const float number : sample.value)
            if (std::isfinite(number))
                span = {std::min<double>(span.low, number), std::max<double>(span.high, number)};
    if (span.length() < 0) return {};
    const Range range = sliderRange(parameter);
    const double least = std::max(
        {(static_cast<double>(range.max) - range.min) / 20, std::abs(span.high) / 1000, 1e-6});
    const double missing = std::max(least - span.length(), 0.0) / 2;
    return Span{span.low - missing, span.high + missing}.padded(0.14);
}

void strokeCurve(const std::vector<CurveSample>& samples, std::size_t component, const Axis& axis,
                 ImU32 tint, float width) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const CurveSample& sample : samples)
        list.PathLineTo({sample.x, axis.pixelOf(sample.value[component])});
    list.PathStroke(tint, 0, width);
}

std::size_t curveCount(const Track& track) {
    return std::min(std::get<Numbers>(track.parameter.initial).size(), mostCurves);
}

bool varies(const std::vector<CurveSample>& samples, std::size_t component) {
    return std::ranges::any_of(samples, [&](const CurveSample& sample) {
        return sample.value[component] != samples.front().value[component];
    });
}

/// Faintly, and each at a scale of its own: they are there to time the chosen track against.
void drawOtherCurves(Lab& lab, const KeySheet& sheet, Rect area) {
    std::size_t drawn = 0;
    for (const Track& track : sheet.tracks) {
        if (track.id == sheet.chosen || drawn >= mostCurves) continue;
        const std::vector<CurveSample> samples = sampleTrack(lab.scene(), track, sheet.time);
        const Axis axis{spanOfValues(samples, track.parameter), area.max.y, area.min.y};
        for (std::size_t component = 0; component < curveCount(track); ++component, ++drawn)
            if (varies(samples, component))
                strokeCurve(samples, component, axis, color::withAlpha(color::dim, 0.45f), px(1));
    }
}

void drawValueGrid(const Axis& axis, Rect area) {
    const Rect scale = area.takeLeft(valueScaleWidth());
    fillRect(scale, color::panel);
    for (const double tick : axis.ticks(px(20))) {
        const float y = std::round(axis.pixelOf(tick));
        fillRect({{area.min.x, y}, {area.max.x, y + px(1)}}, color::withAlpha(color::line, 0.7f));
        const Rect label{{scale.min.x, y - px(7)}, {scale.max.x - px(5), y + px(7)}};
        if (label.min.y >= area.min.y && label.max.y <= area.max.y)
            drawFitted(shortNumber(tick, 5), label, color::dim, 1);
    }
}

}  // namespace

float trackRowHeight() { return ImGui::GetFrameHeight(); }

float valueScaleWidth() { return px(46); }

void drawDopeSheet(Lab& lab, KeySheet& sheet, Rect area, float top) {
    for (std::size_t i = 0; i < sheet.tracks.size(); ++i) {
        const Track& track = sheet.tracks[i];
        const float y = top + static_cast<float>(i) * trackRowHeight();
        const Rect row{{area.min.x, y}, {area.max.x, y + trackRowHeight()}};
        if (row.max.y <= area.min.y || row.min.y >= area.max.y) continue;
        if (track.id == sheet.chosen) fillRect(row, color::withAlpha(color::accent, 0.07f));
        const Setting* setting = settingFor(lab.scene(), track.id);
        if (const auto* keys = std::get_if<Keys>(setting))
            drawKeyRow(sheet, track, *keys, row, lab.scene().timeline.keysHeldAt.has_value());
        if (const auto* formula = std::get_if<Formula>(setting))
            drawFormulaRow(lab, sheet, *formula, row);
    }
}

void drawCurves(Lab& lab, KeySheet& sheet, Rect area, bool holdAxis) {
    const Track* track = sheet.chosenTrack();
    if (!track) return;
    const std::vector<CurveSample> samples = sampleTrack(lab.scene(), *track, sheet.time);
    if (!holdAxis) sheet.value = {spanOfValues(samples, track->parameter), area.max.y, area.min.y};
    drawValueGrid(sheet.value, area);

    drawOtherCurves(lab, sheet, area);

    const std::size_t count = curveCount(*track);
    for (std::size_t component = 0; component < count; ++component)
        strokeCurve(samples, component, sheet.value, componentTint(component, count), px(3) / 2);
    const Keys* keys = keysFor(lab.scene(), track->id);
    if (!keys) return;
    for (const Key& key : keysInSight(*keys, sheet.time)) {
        const Numbers value = fittedTo(track->parameter, key.value);
        for (std::size_t component = 0; component < count; ++component)
            sheet.handles.push_back({track, key.time, key.curve,
                                     glm::round(glm::vec2{sheet.time.pixelOf(key.time),
                                                          sheet.value.pixelOf(value[component])}),
                                     component, componentTint(component, count)});
    }
}

}  // namespace dapple
