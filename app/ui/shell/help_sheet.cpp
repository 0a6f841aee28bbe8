// The help sheet: every shortcut, read from the actions and from the scene's shaders.
#include <fmt/ranges.h>

#include <algorithm>

#include "editor/parameter_keys.hpp"
#include "ui/actions.hpp"
#include "ui/code/code_keys.hpp"
#include "ui/features.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

struct HelpLine {
    std::string what;
    std::string how;
    bool operator==(const HelpLine&) const = default;
};

struct HelpTopic {
    std::string title;
    std::vector<HelpLine> lines;
};

std::vector<HelpTopic> helpTopics(Lab& lab) {
    std::vector<HelpTopic> topics{{"Viewport",
                                   {{"Orbit", "Drag"},
                                    {"Pan", "Right drag"},
                                    {"Zoom", "Wheel"},
                                    {"Pick an object", "Click"}}},
                                  {"Controls",
                                   {{"Change a number", "Drag"},
                                    {"Change it finely", "Shift+drag"},
                                    {"Type a number", "Click"},
                                    {"Reset or animate", "Right click"}}},
                                  {"This scene's shaders", {}}};
    for (const KeyedParameter& keyed : parametersWithKeys(lab.scene(), lab.library)) {
        const HelpLine line{keyed.parameter.name,
                            fmt::format("{}", fmt::join(keyed.parameter.keys, " / "))};
        if (std::ranges::count(topics.back().lines, line) == 0) topics.back().lines.push_back(line);
    }
    for (const Menu menu :
         {Menu::File, Menu::Edit, Menu::View, Menu::Inspect, Menu::Playback, Menu::Timeline}) {
        HelpTopic& topic = topics.emplace_back(HelpTopic{menuTitle(menu), {}});
        for (const Action* action : actionsIn(lab, menu))
            if (!action->shortcuts.empty())
                topic.lines.push_back({action->title, shortcutOf(*action)});
    }
    HelpTopic& editor = topics.emplace_back(HelpTopic{tab::editor, {}});
    for (const CodeCommand& command : codeCommands())
        if (!command.title.empty()) editor.lines.push_back({command.title, command.shortcuts[0]});
    std::erase_if(topics, [](const HelpTopic& topic) { return topic.lines.empty(); });
    return topics;
}

void drawTopic(const HelpTopic& topic, float width) {
    showText(topic.title, color::accent);
    for (const HelpLine& line : topic.lines) {
        ImGui::Dummy({width, ImGui::GetTextLineHeight() + px(1)});
        nameItem(line.what, line.how);
        Rect row = itemRect();
        const Rect cap = row.takeRight(textWidth(line.how) + px(14));
        fillRect(cap, color::field, px(4));
        drawFitted(line.how, cap, color::text, 0.5f);
        drawFitted(line.what, row, color::label);
    }
    ImGui::Dummy({0, px(6)});
}

/// The topics that start a new column, so that the longest column is as short as it can be.
std::set<std::size_t> columnStarts(const std::vector<HelpTopic>& topics, std::size_t columns) {
    for (std::size_t mostLines = 1;; ++mostLines) {
        std::set<std::size_t> starts;
        std::size_t lines = 0;
        for (std::size_t i = 0; i < topics.size(); ++i) {
            const std::size_t more = topics[i].lines.size() + 1;
            const bool full = i > 0 && lines + more > mostLines;
            if (full) starts.insert(i);
            lines = (full ? 0 : lines) + more;
        }
        if (starts.size() < columns) return starts;
    }
}

bool drawHelpSheet(Lab& lab) {
    const NameScope scope("help");
    const std::vector<HelpTopic> topics = helpTopics(lab);
    const float gap = px(32);
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const float columns = std::max(std::floor(room / px(270)), 1.0f);
    const std::set<std::size_t> starts = columnStarts(topics, static_cast<std::size_t>(columns));
    ImGui::BeginGroup();
    for (std::size_t i = 0; i < topics.size(); ++i) {
        if (starts.contains(i)) {
            ImGui::EndGroup();
            ImGui::SameLine(0, gap);
            ImGui::BeginGroup();
        }
        drawTopic(topics[i], std::floor(room / columns - gap));
    }
    ImGui::EndGroup();
    const std::array<std::string, 1> labels{"Close"};
    return !drawAnswers(lab, labels) && lab.event.chord() != "F1";
}

}  // namespace

void addHelpSheet(Lab& lab) {
    lab.workbench.actions.push_back(
        {.title = "Keys and gestures",
         .menu = Menu::Help,
         .shortcuts = {"F1"},
         .run =
             [](Lab& current) {
                 current.dialogs.show({"Keys and gestures", 1200, drawHelpSheet});
             },
         .whileTyping = true});
}

}  // namespace dapple
