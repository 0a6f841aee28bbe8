// The Effects panel: the post stack, in the order in which it runs.
#include <fmt/ranges.h>

#include <algorithm>

#include <utility>
#include "editor/edits.hpp"
#include "ui/controls/controls.hpp"
#include "ui/controls/shader_picker.hpp"
#include "ui/features.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

void drawEffectMenu(Lab& lab, std::size_t index) {
    if (iconButton(icon::more, "More")) ImGui::OpenPopup("more");
    if (!ImGui::BeginPopup("more")) return;
    const auto offer = [&](std::string_view title, bool enabled, std::function<void(Scene&)> edit) {
        if (menuItem(title, false, enabled))
            lab.later([edit = std::move(edit)](Lab& current) { edit(current.scene()); });
    };
    offer("Duplicate", true, [index](Scene& scene) { duplicateEffect(scene, index); });
    offer("Move up", index > 0, [index](Scene& scene) { moveEffect(scene, index, index - 1); });
    offer("Move down", index + 1 < lab.scene().stack.size(),
          [index](Scene& scene) { moveEffect(scene, index, index + 1); });
    offer("Reset all", !lab.scene().stack[index].settings.empty(),
          [index](Scene& scene) { scene.stack[index].settings.clear(); });
    offer("Remove", true, [index](Scene& scene) { removeEffect(scene, index); });
    ImGui::Separator();
    lab.workbench.shaderMenu(lab, {OwnerKind::Effect, index});
    ImGui::EndPopup();
}

class StackPanel {
public:
    void draw(Lab& lab) {
        drawAddButton(lab);
        beginPane("effects", {0, -ImGui::GetStyle().ItemSpacing.y}, false);
        drawEffects(lab);
        ImGui::EndChild();
    }

    bool addWanted = false;

private:
    void drawEffects(Lab& lab) {
        if (lab.scene().stack.empty()) {
            ImGui::Dummy({0, px(4)});
            showWrapped("Effects work on the finished picture, from the top of this list down.",
                        color::dim);
        }
        std::vector<Rect> cards;
        std::vector<std::string> names;
        for (std::size_t i = 0; i < lab.scene().stack.size(); ++i) {
            ImGui::Dummy({0, px(1)});
            const glm::vec2 corner = toGlm(ImGui::GetCursorScreenPos());
            const std::string& name =
                names.emplace_back(nameOf(lab.scene(), {OwnerKind::Effect, i}));
            if (drawHeader(lab, i, name)) {
                ImGui::BeginDisabled(!lab.scene().stack[i].enabled);
                drawControls(lab, {OwnerKind::Effect, i});
                ImGui::EndDisabled();
            }
            cards.push_back(
                {corner,
                 {corner.x + ImGui::GetContentRegionAvail().x, ImGui::GetCursorScreenPos().y}});
        }
        if (std::exchange(added_, false)) ImGui::SetScrollHereY(1);
        nameValue("stack", fmt::format("{}", fmt::join(names, " ")));
        if (dragged_) followDrag(lab, cards, *dragged_);
    }

    void drawAddButton(Lab& lab) {
        if (button(fmt::format("{}  Add effect", icon::add), Emphasis::Primary, -1) || addWanted)
            ImGui::OpenPopup("add");
        nameItem("Add effect");
        addWanted = false;
        if (!beginPopupAt("add", itemRect(), std::max(itemRect().size().x, px(440)))) return;
        picker_.draw(lab, EntryKind::Effect, [this](Lab& current, const std::string& source) {
            addEffect(current.scene(), source);
            added_ = true;
        });
        ImGui::EndPopup();
    }

    /// Gives whether the effect is unfolded.
    bool drawHeader(Lab& lab, std::size_t index, const std::string& name) {
        const NameScope scope("stack." + name);
        const float side = ImGui::GetFrameHeight();
        const glm::vec2 corner = toGlm(ImGui::GetCursorScreenPos());
        const Rect header{corner, corner + glm::vec2{ImGui::GetContentRegionAvail().x, px(34)}};
        fillRect(header, dragged_ == index ? color::accentSoft : color::raised, px(6));
        Rect rest = header.inset({px(4), 0});
        const auto place = [&](float width) {
            ImGui::SetCursorScreenPos({rest.takeRight(width).min.x, header.centre().y - side / 2});
        };
        place(px(32));
        toggle("on", lab.scene().stack[index].enabled);
        place(side + px(4));
        drawEffectMenu(lab, index);
        place(side);
        drawEditButton(lab, {OwnerKind::Effect, index});
        const Rect arrow = rest.takeLeft(px(20));
        const Rect thumbnail = rest.takeLeft(px(50)).inset({0, px(4)}).takeLeft(px(42));
        ImGui::SetCursorScreenPos(toImGui(thumbnail.min));
        lab.workbench.effectThumbnail(lab, index, thumbnail.size());

        // The buttons came first, so they have the pointer before the header under them does.
        ImGui::SetCursorScreenPos(toImGui(corner));
        const bool clicked = hotSpot("", header.size()) && !dragged_;
        if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0)) dragged_ = index;
        if (clicked && folded_.erase(name) == 0) folded_.insert(name);
        const bool open = !folded_.contains(name);
        nameRect("", rest, open ? "1" : "0");
        if (const ShaderPtr& shader = lab.shaderOf({OwnerKind::Effect, index})->shader)
            tooltip(shader->summary);
        drawFitted(open ? icon::expanded : icon::collapsed, arrow, color::dim, 0.5f);
        const FontScope font(Font::Heading);
        drawFitted(name, rest, lab.scene().stack[index].enabled ? color::text : color::dim);
        return open;
    }

    /// The effect takes the place of the card under the pointer.
    void followDrag(Lab& lab, const std::vector<Rect>& cards, std::size_t from) {
        if (!ImGui::IsMouseDown(0) || from >= cards.size()) dragged_.reset();
        if (from >= cards.size()) return;
        const float y = ImGui::GetMousePos().y;
        const auto above = std::ranges::count_if(cards, [y](Rect card) { return card.max.y < y; });
        const std::size_t to = std::min(static_cast<std::size_t>(above), cards.size() - 1);
        if (to != from) {
            const Rect& card = cards[to];
            const float top = to < from ? card.min.y - px(6) : card.max.y;
            fillRect({{card.min.x, top}, {card.max.x, top + px(2)}}, color::accent);
        }
        scrollNearEdges(lab, y);
        if (!dragged_)
            lab.later([from, to](Lab& current) { moveEffect(current.scene(), from, to); });
    }

    static void scrollNearEdges(Lab& lab, float y) {
        const float top = ImGui::GetWindowPos().y + px(20);
        const float beyond =
            y - std::clamp(y, top, std::max(top, top + ImGui::GetWindowHeight() - px(40)));
        if (beyond == 0) return;
        ImGui::SetScrollY(ImGui::GetScrollY() + std::copysign(px(3), beyond));
        lab.wakeIn(0);
    }

    ShaderPicker picker_;
    std::set<std::string> folded_;
    std::optional<std::size_t> dragged_;
    bool added_ = false;  ///< The list scrolls to its end, where the new effect is.
};

}  // namespace

void addStackPanel(Lab& lab) {
    const auto panel = std::make_shared<StackPanel>();
    lab.workbench.panels.push_back({.title = tab::effects,
                                    .icon = icon::stack,
                                    .place = Place::Right,
                                    .draw = [panel](Lab& current) { panel->draw(current); }});
    lab.workbench.actions.push_back({.title = "Add effect…",
                                     .menu = Menu::Edit,
                                     .group = 20,
                                     .shortcuts = {"Ctrl+E"},
                                     .run = [panel](Lab& current) {
                                         current.show(tab::effects);
                                         panel->addWanted = true;
                                     }});
}

}  // namespace dapple
