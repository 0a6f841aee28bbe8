#include "ui/timeline/track_widgets.hpp"

#include <algorithm>

#include "editor/key_edits.hpp"
#include "editor/keying.hpp"
#include "editor/slider_scale.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

/// One expression is typed at a time, so like ImGui the fields share this state.
struct ExpressionDraft {
    ImGuiID field = 0;
    std::string text;
    std::optional<TrackId> wantsFocus;
    int askedInFrame = 0;  ///< A control that is hidden must not take the focus when it next shows.
};

ExpressionDraft& expressionDraft() {
    static ExpressionDraft draft;
    return draft;
}

const Key* keyUnderPlayhead(Lab& lab, const TrackId& track) {
    Keys* keys = keysFor(lab.scene(), track);
    return keys && !lab.playing() ? keyAt(*keys, lab.keyTime().keys) : nullptr;
}

void toggleKey(Lab& lab, const TrackId& track, const Parameter& parameter) {
    if (const Key* key = keyUnderPlayhead(lab, track))
        return deleteKeys(lab.scene(), {{track, {key->time}}});
    lab.playback.pause(lab.scene().timeline);
    if (!keysFor(lab.scene(), track) && !lab.layout[Place::Bottom].open) lab.show(tab::timeline);
    addKey(*settingsFor(lab.scene(), track), parameter, lab.trackTime());
}

/// While a keyed control is dragged, says where the change goes.
void drawKeyingHint(const Lab& lab, Rect control) {
    const std::string text = fmt::format("Key at {} s", shortNumber(lab.keyTime().keys, 4));
    const glm::vec2 padding{px(7), px(2)};
    const glm::vec2 end{control.max.x, control.min.y - px(3)};
    const glm::vec2 start = end - toGlm(ImGui::CalcTextSize(text.c_str())) - 2.0f * padding;
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(toImGui(start), toImGui(end), color::keyed, px(5));
    list.AddText(toImGui(start + padding), color::backdrop, text.c_str());
    nameRect("hint", {start, end}, text);
}

}  // namespace

void drawKeyMark(glm::vec2 centre, float radius, ImU32 tint, Curve curve) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto at = [&](float x, float y) { return toImGui(centre + radius * glm::vec2{x, y}); };
    switch (curve) {
        case Curve::Spline:
            list.AddQuadFilled(at(0, -1), at(1, 0), at(0, 1), at(-1, 0), tint);
            break;
        case Curve::Linear:
            list.AddTriangleFilled(at(-0.7f, -0.9f), at(1, 0), at(-0.7f, 0.9f), tint);
            break;
        case Curve::Step: list.AddRectFilled(at(-0.72f, -0.72f), at(0.72f, 0.72f), tint); break;
        case Curve::Ease: list.AddCircleFilled(at(0, 0), 0.82f * radius, tint, 12); break;
    }
}

void drawKeyButton(Lab& lab, const TrackId& track, const Parameter& parameter) {
    const bool clicked = hotSpot("key", glm::vec2{ImGui::GetFrameHeight()});
    if (!clicked && !ImGui::IsItemVisible()) return;
    const bool formula = std::get_if<Formula>(settingFor(lab.scene(), track)) != nullptr;
    const bool keyed = keysFor(lab.scene(), track) != nullptr;
    const bool here = keyUnderPlayhead(lab, track) != nullptr;
    const bool hovered = ImGui::IsItemHovered();
    const Rect spot = itemRect();
    if (hovered) fillRect(spot, color::hover, px(5));
    if (formula) {
        drawFitted("fx", spot, color::keyed, 0.5f);
        nameItem("key", "expression");
        tooltip("It follows an expression. Click for other choices.");
    } else {
        const ImU32 plain = hovered ? color::text : color::withAlpha(color::dim, 0.75f);
        const ImU32 tint = keyed ? color::keyed : plain;
        const float radius = px(5);
        if (here) drawKeyMark(spot.centre(), radius, tint);
        ImGui::GetWindowDrawList()->AddNgon(toImGui(spot.centre()), radius, tint, 4, px(10) / 8);
        const char* state = keyed ? "keyed" : "fixed";
        nameItem("key", here ? "key" : state);
        tooltip(here ? "Remove the key at the playhead"
                     : "Set a key at the playhead\nRight click the row for an expression");
    }
    if (clicked && formula) ImGui::OpenPopup("track");
    if (clicked && !formula) toggleKey(lab, track, parameter);
    if (!ImGui::BeginPopup("track")) return;
    drawTrackMenu(lab, track, parameter);
    ImGui::EndPopup();
}

void drawTrackMenu(Lab& lab, const TrackId& track, const Parameter& parameter) {
    if (!std::holds_alternative<Numbers>(parameter.initial)) return;
    Settings& settings = *settingsFor(lab.scene(), track);
    const Setting* setting = settingFor(lab.scene(), track);
    const bool formula = std::get_if<Formula>(setting) != nullptr;
    const bool animated = setting != nullptr && isTrack(*setting);
    const char* adding = formula ? "Use keys instead" : "Set a key";
    if (menuItem(keyUnderPlayhead(lab, track) ? "Remove this key" : adding))
        toggleKey(lab, track, parameter);
    if (menuItem("Follow an expression", false, !formula)) {
        makeFormula(settings, parameter, lab.trackTime());
        expressionDraft().wantsFocus = track;
        expressionDraft().askedInFrame = ImGui::GetFrameCount();
    }
    if (menuItem("Remove the animation", false, animated))
        makeFixed(settings, parameter, lab.trackTime());
}

std::string expressionError(const Lab& lab, const std::string& text) {
    const Problems problems =
        attempt([&] { return formulaAt({{text}}, lab.trackTime().formulas); }).problems;
    return problems.empty() ? "" : problems[0].message;
}

std::string expressionField(Lab& lab, std::string_view name, std::string& expression) {
    ExpressionDraft& draft = expressionDraft();
    const ImGuiID field = ImGui::GetID(literal(name).c_str());
    std::string text = draft.field == field ? draft.text : expression;
    textField(name, text, "0.1 + 0.05*sin(2*pi*t)", ImGuiInputTextFlags_AutoSelectAll);
    tooltip("An expression of the time t, in seconds");
    std::string error = expressionError(lab, text);
    if (!error.empty())
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            color::error, px(5));
    if (ImGui::IsItemActive()) {
        draft.field = field;
        draft.text = text;
        if (error.empty()) expression = text;
    } else if (draft.field == field) {
        draft.field = 0;
        if (ImGui::IsItemDeactivated()) expression = text;
    }
    return error;
}

void drawControlKeyButton(Lab& lab, const TrackId& track, const Parameter& parameter) {
    if (ImGui::IsItemActive() && (lab.playback.autoKey || keysFor(lab.scene(), track)))
        drawKeyingHint(lab, itemRect());
    drawKeyButton(lab, track, parameter);
}

void drawExpressionRows(Lab& lab, const TrackId& track, const Parameter& parameter) {
    auto* formula = std::get_if<Formula>(settingFor(lab.scene(), track));
    if (!formula) return;
    const std::size_t count =
        std::min(formula->components.size(), std::get<Numbers>(parameter.initial).size());
    for (std::size_t i = 0; i < count; ++i) {
        const std::string name = count > 1 ? componentName(parameter, i) : "";
        const NameScope scope("expression" + (name.empty() ? "" : "." + name));
        ImGui::Dummy({textWidth("w =") + px(2), ImGui::GetFrameHeight()});
        drawFitted(name + " =", itemRect(), color::keyed, 1);
        ImGui::SameLine();
        if (ExpressionDraft& draft = expressionDraft();
            draft.wantsFocus == track && ImGui::GetFrameCount() <= draft.askedInFrame + 1) {
            ImGui::SetKeyboardFocusHere();
            draft.wantsFocus.reset();
        }
        ImGui::SetNextItemWidth(-FLT_MIN);
        const std::string error = expressionField(lab, "", formula->components[i]);
        if (error.empty()) continue;
        showWrapped(error, color::error);
        nameItem("error", error);
    }
}

}  // namespace dapple
