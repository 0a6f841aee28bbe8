// The items of the Inspect menu.
#include "ui/features.hpp"
#include "ui/lab.hpp"
#include "ui/widgets/icons.hpp"

namespace dapple {
namespace {

void addInspectAction(Lab& lab, Action action) {
    action.menu = Menu::Inspect;
    lab.workbench.actions.push_back(std::move(action));
}

void addViewChoices(Lab& lab) {
    const auto showsColor = [](const Inspection& asked) {
        return !asked.probe && asked.channel == Channel::Color;
    };
    for (const std::optional<std::size_t> stage : {std::optional<std::size_t>{}, {0}})
        addInspectAction(lab,
                         {.title = stage ? "Before the effects" : "Final picture",
                          .run = [stage](Lab& current) { current.inspection.showStage(stage); },
                          .checked =
                              [=](const Lab& current) {
                                  return showsColor(current.inspection) &&
                                         current.inspection.stage == stage;
                              }});
    for (const Channel channel : {Channel::Depth, Channel::Normals})
        addInspectAction(
            lab, {.title = channel == Channel::Depth ? "Depth" : "Normals",
                  .run = [channel](Lab& current) { current.inspection.showChannel(channel); },
                  .checked =
                      [channel](const Lab& current) {
                          return !current.inspection.probe && current.inspection.channel == channel;
                      }});
}

}  // namespace

void addInspectionActions(Lab& lab) {
    addViewChoices(lab);
    addInspectAction(
        lab, {.title = "Wipe between before and after",
              .group = 1,
              .shortcuts = {"Alt+B"},
              .run =
                  [](Lab& current) {
                      std::optional<float>& wipe = current.inspection.wipe;
                      wipe = wipe ? std::nullopt : std::optional{0.5f};
                  },
              .checked = [](const Lab& current) { return current.inspection.wipe.has_value(); },
              .toolbarIcon = icon::wipe});
    const auto addSwitch = [&](const char* title, int group, const char* shortcut, bool& on,
                               const char* toolbarIcon = nullptr) {
        addInspectAction(lab, {.title = title,
                               .group = group,
                               .shortcuts = {shortcut},
                               .run = [&on](Lab& /*current*/) { on = !on; },
                               .checked = [&on](const Lab& /*current*/) { return on; },
                               .toolbarIcon = toolbarIcon});
    };
    Inspection& asked = lab.inspection;
    addSwitch("Magnifier", 1, "Alt+M", asked.magnifier, icon::magnifier);
    addSwitch("NaN and infinity", 1, "Alt+I", asked.nonFinite);
    addSwitch("Wireframe", 2, "Alt+W", asked.overlays.wireframe);
    addSwitch("Vertex normals", 2, "Alt+N", asked.overlays.normals);
    addSwitch("Grid of s and t", 2, "Alt+G", asked.overlays.grid);
}

}  // namespace dapple
