#include "ui/controls/controls.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "scene/properties.hpp"
#include "ui/controls/texture_field.hpp"
#include "ui/timeline/track_widgets.hpp"
#include "ui/widgets/color_field.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

bool isLoneSwitch(const Parameter& parameter) {
    return parameter.type == ParameterType::Bool && !parameter.momentary &&
           fitsParameter(parameter, 1);
}

bool drawSwitches(const Parameter& parameter, Numbers& numbers) {
    bool changed = false;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        bool on = numbers[i] != 0;
        if (parameter.momentary) {
            button("Trigger", Emphasis::Plain, ImGui::CalcItemWidth());
            changed = ImGui::IsItemActivated() || ImGui::IsItemDeactivated();
            on = ImGui::IsItemActive();
        } else {
            changed = toggle(numbers.size() > 1 ? std::to_string(i) : "", on) || changed;
        }
        numbers[i] = on ? 1 : 0;
    }
    return changed;
}

bool drawChoices(const Parameter& parameter, float& number) {
    std::vector<std::string> labels;
    for (const Choice& choice : parameter.choices) labels.push_back(choice.label);
    const auto found =
        std::ranges::find(parameter.choices, static_cast<int>(number), &Choice::value);
    int index = static_cast<int>(found - parameter.choices.begin());
    if (!dropDown("", index, labels)) return false;
    number = static_cast<float>(parameter.choices[index].value);
    return true;
}

NumberStyle styleOf(const Parameter& parameter, std::size_t count, bool animated) {
    const Range range = sliderRange(parameter);
    NumberStyle style{.logarithmic = parameter.logarithmic,
                      .whole = parameter.type == ParameterType::Int,
                      .speed = (static_cast<double>(range.max) - range.min) / 400,
                      .unit = parameter.pixels && count == 1 ? " px" : "",
                      .filled = count == 1,
                      .fill = animated ? color::withAlpha(color::keyed, 0.3f) : color::accentSoft};
    // A position has no natural ends, so a vector's range only says how fast a drag moves it.
    if (count == 1 || parameter.logarithmic) style.slider = range;
    return style;
}

bool drawNumbers(const Parameter& parameter, Numbers& numbers, bool animated) {
    if (parameter.type == ParameterType::Bool) return drawSwitches(parameter, numbers);
    if (!parameter.choices.empty() && numbers.size() == 1)
        return drawChoices(parameter, numbers[0]);
    if (parameter.color && (numbers.size() == 3 || numbers.size() == 4)) return colorField(numbers);
    return numberFields(numbers, styleOf(parameter, numbers.size(), animated));
}

std::string helpFor(const Parameter& parameter, const Setting* setting, bool unused) {
    std::string help = parameter.name;
    if (!parameter.help.empty()) help += ": " + parameter.help;
    if (!parameter.keys.empty())
        help += fmt::format("\nKeys: {}", fmt::join(parameter.keys, " and "));
    if (unused) help += "\nThe shader does not use it, so it changes nothing.";
    if (setting && std::holds_alternative<Keys>(*setting))
        help += "\nAnimated: a change sets a key at the playhead.";
    if (const auto* formula = std::get_if<Formula>(setting))
        help += fmt::format("\nFollows {}", fmt::join(formula->components, ", "));
    return help;
}

/// At the end of the label, while the pointer is on the row. Gives whether it was clicked.
bool drawResetButton(Rect label) {
    const ImVec2 next = ImGui::GetCursorScreenPos();
    const Rect spot = label.takeRight(label.size().y);
    fillRect(spot, color::panel);
    ImGui::SetCursorScreenPos(toImGui(spot.min));
    const bool clicked = iconButton(icon::reset, "Reset");
    ImGui::SetCursorScreenPos(next);
    return clicked;
}

void offerReset(Lab& lab, Owner owner, const Parameter& parameter, Rect label, bool changed) {
    const Rect row{label.min, {label.min.x + ImGui::GetContentRegionAvail().x, label.max.y}};
    const bool hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                         row.contains(toGlm(ImGui::GetMousePos()));
    const bool pressedHere = label.contains(toGlm(ImGui::GetIO().MouseClickedPos[0]));
    bool reset =
        changed && hovered && (!ImGui::IsAnyItemActive() || pressedHere) && drawResetButton(label);
    if (hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right) && !ImGui::IsAnyItemActive())
        ImGui::OpenPopup("menu");
    if (ImGui::BeginPopup("menu")) {
        reset = menuItem("Reset to default", false, changed);
        drawTrackMenu(lab, {owner, parameter.name}, parameter);
        ImGui::EndPopup();
    }
    if (reset) settingsOf(lab.scene(), owner).erase(parameter.name);
}

}  // namespace

float controlMargin() { return ImGui::GetFrameHeight() + px(3); }

void drawControl(Lab& lab, Owner owner, const Parameter& parameter, bool unused) {
    const NameScope scope(nameOf(lab.scene(), owner) + "." + parameter.name);
    const Settings& settings = settingsOf(lab.scene(), owner);
    const auto found = settings.find(parameter.name);
    const Setting* setting = found == settings.end() ? nullptr : &found->second;
    const bool animated = setting != nullptr && isTrack(*setting);
    const std::string help = helpFor(parameter, setting, unused);
    Value value = lab.currentValue(owner, parameter);
    const bool changed = animated || value != parameter.initial;

    const float rowEnd = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    const float keyWidth = controlMargin();
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, ImGui::GetStyle().Alpha * (unused ? 0.45f : 1));
    const auto drawLabel = isLoneSwitch(parameter) ? toggleLabel : rowLabel;
    drawLabel(parameter.label.empty() ? parameter.name : parameter.label, keyWidth,
              animated ? color::keyed : color::label);
    const Rect label = itemRect();
    nameItem("label", unused ? "unused" : "");
    tooltip(help);
    ImGui::BeginDisabled(setting != nullptr && std::holds_alternative<Formula>(*setting));
    auto* numbers = std::get_if<Numbers>(&value);
    if (!numbers)
        textureField(lab, owner, parameter, std::get<TextureRef>(value));
    else if (drawNumbers(parameter, *numbers, animated))
        lab.setValue(owner, parameter, value);
    tooltip(help);
    ImGui::EndDisabled();
    ImGui::PopStyleVar();

    if (numbers) {
        ImGui::SameLine(rowEnd - keyWidth + px(3));
        drawControlKeyButton(lab, {owner, parameter.name}, parameter);
    }
    offerReset(lab, owner, parameter, label, changed);
    if (numbers) drawExpressionRows(lab, {owner, parameter.name}, parameter);
}

void drawControls(Lab& lab, Owner owner) {
    std::set<std::string> unused;
    if (const LoadedShader* loaded = lab.shaderOf(owner)) {
        if (loaded->shader) unused = lab.preview.renderer.unusedParameters(loaded->shader);
        const auto error = std::ranges::find(loaded->problems, Severity::Error, &Problem::severity);
        if (error != loaded->problems.end()) showWrapped(error->message, color::error);
    }
    for (const Parameter& parameter : parametersOf(lab.scene(), owner, lab.library))
        drawControl(lab, owner, parameter, unused.contains(parameter.name));
}

void drawTransparency(Lab& lab) {
    const Owner view{OwnerKind::View, 0, mainView(lab.scene())};
    const Parameter& background = *findParameter(viewParameters(), "background");
    auto rgba = std::get<Numbers>(lab.currentValue(view, background));
    bool transparent = rgba[3] < 1;
    rowLabel("transparent");
    tooltip("Captures get an alpha channel, shown here as a checkerboard");
    if (!toggle("transparent", transparent)) return;
    rgba[3] = transparent ? 0 : 1;
    lab.setValue(view, background, rgba);
}

}  // namespace dapple
