#include "ui/actions.hpp"

#include <algorithm>
#include <utility>

#include "editor/parameter_keys.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

bool isEnabled(const Lab& lab, const Action& action) {
    return !action.enabled || action.enabled(lab);
}

bool anyPopupOpen() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

/// A shader's author means the letters that they declare, whatever else the window uses them for.
bool isShadersLetter(Lab& lab, const std::string& chord) {
    return chord.size() == 1 &&
           std::ranges::any_of(parametersWithKeys(lab.scene(), lab.library),
                               [&](const KeyedParameter& keyed) {
                                   return valueAfterKey(keyed.parameter, {}, chord).has_value();
                               });
}

void drawMenu(Lab& lab, Menu menu) {
    const std::vector<const Action*> items = actionsIn(lab, menu);
    if (items.empty() || !beginMenu(menuTitle(menu))) return;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(8), px(4)});
    int group = items.front()->group;
    for (const Action* action : items) {
        if (std::exchange(group, action->group) != action->group) ImGui::Separator();
        if (menu == Menu::Examples)
            action->submenu(lab);
        else
            drawActionItem(lab, *action);
    }
    ImGui::PopStyleVar();
    ImGui::EndMenu();
}

}  // namespace

const char* menuTitle(Menu menu) {
    constexpr std::array titles{"File",     "Edit",     "View", "Inspect",
                                "Playback", "Examples", "Help", "Timeline"};
    return titles.at(static_cast<std::size_t>(menu));
}

std::vector<const Action*> actionsIn(const Lab& lab, Menu menu) {
    std::vector<const Action*> items;
    for (const Action& action : lab.workbench.actions)
        if (action.menu == menu) items.push_back(&action);
    std::ranges::stable_sort(items, {}, &Action::group);
    return items;
}

const Action& actionTitled(const Lab& lab, std::string_view title) {
    const std::vector<Action>& actions = lab.workbench.actions;
    return actions.at(std::ranges::find(actions, title, &Action::title) - actions.begin());
}

std::string shortcutOf(const Action& action) {
    return action.shortcuts.empty() ? "" : action.shortcuts.front();
}

bool isChecked(const Lab& lab, const Action& action) {
    return action.checked && action.checked(lab);
}

std::string tooltipOf(const Action& action) {
    if (action.shortcuts.empty()) return action.title;
    return fmt::format("{}  ({})", action.title, shortcutOf(action));
}

bool keyboardIsBusy(const Lab& lab) {
    return ImGui::GetIO().WantTextInput || lab.dialogs.any() || anyPopupOpen();
}

bool runShortcut(Lab& lab) {
    const std::string chord = lab.event.chord();
    if (chord.empty() || lab.dialogs.any()) return false;
    // In the middle of a drag, an undo or a delete would pull the scene from under it.
    const bool busy = keyboardIsBusy(lab) || ImGui::IsAnyMouseDown();
    const std::vector<Action>& actions = lab.workbench.actions;
    const auto found = std::find_if(actions.rbegin(), actions.rend(), [&](const Action& action) {
        return std::ranges::count(action.shortcuts, chord) > 0 && (action.whileTyping || !busy) &&
               isEnabled(lab, action);
    });
    if (found == actions.rend()) return false;
    if (found->menu != Menu::Playback && isShadersLetter(lab, chord)) return false;
    if (found->repeats || !lab.event.as<KeyChange>()->repeat) lab.later(found->run);
    return true;
}

void drawActionItem(Lab& lab, const Action& action, bool usable) {
    usable = usable && isEnabled(lab, action);
    if (!action.submenu) {
        if (menuItem(action.title, isChecked(lab, action), usable, shortcutOf(action)))
            lab.later(action.run);
    } else if (beginMenu(action.title, usable)) {
        action.submenu(lab);
        ImGui::EndMenu();
    }
}

void drawActionIcon(Lab& lab, const Action& action, const char* glyph) {
    const bool checked = isChecked(lab, action);
    ImGui::BeginDisabled(!isEnabled(lab, action));
    if (iconButton(checked && action.checkedIcon != nullptr ? action.checkedIcon : glyph,
                   action.title, checked ? color::accent : color::label, tooltipOf(action)))
        lab.later(action.run);
    ImGui::EndDisabled();
}

void drawMenus(Lab& lab) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(10), px(9)});
    for (const Menu menu : {Menu::File, Menu::Edit, Menu::View, Menu::Inspect, Menu::Playback,
                            Menu::Examples, Menu::Help})
        drawMenu(lab, menu);
    ImGui::PopStyleVar();
}

Rect drawToolbar(Lab& lab, Rect strip) {
    const NameScope scope("toolbar");
    const float side = ImGui::GetFrameHeight();
    for (auto action = lab.workbench.actions.rbegin(); action != lab.workbench.actions.rend();
         ++action) {
        if (action->toolbarIcon == nullptr || strip.size().x < side) continue;
        ImGui::SetCursorScreenPos(toImGui(strip.takeRight(side + px(4)).centre() - side / 2));
        drawActionIcon(lab, *action, action->toolbarIcon);
    }
    return strip;
}

}  // namespace dapple
