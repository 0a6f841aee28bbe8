#include "ui/dialogs.hpp"

#include "ui/lab.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {

void Dialogs::show(Dialog dialog) { waiting_.push_back(std::move(dialog)); }

void Dialogs::ask(Question question) {
    std::vector<std::string> labels;
    for (const Answer& answer : question.answers) labels.push_back(answer.label);
    const std::string title = question.title;
    show({title, 440, [question = std::move(question), labels](Lab& lab) {
              showWrapped(question.text, color::label);
              nameItem("question", question.text);
              const std::optional<std::size_t> index = drawAnswers(lab, labels);
              if (index && question.answers[*index].chosen)
                  lab.later(question.answers[*index].chosen);
              return !index;
          }});
}

void Dialogs::draw(Lab& lab) {
    constexpr const char* popup = "dialog";
    constexpr double fadeSeconds = 0.2;
    if (waiting_.empty()) return;
    const Dialog& dialog = waiting_.front();
    if (!ImGui::IsPopupOpen(popup)) {
        ImGui::OpenPopup(popup);
        openedAt_ = lab.now;
    }
    if (lab.now < openedAt_ + fadeSeconds) lab.wakeIn(0);

    const glm::vec2 screen = toGlm(ImGui::GetIO().DisplaySize);
    const glm::vec2 room = glm::max(screen - px(32), px(100));
    const float width = std::min(px(dialog.width), room.x);
    ImGui::SetNextWindowPos(toImGui(screen / 2.0f), ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, room.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(20), px(18)});
    const bool visible = ImGui::BeginPopupModal(
        popup, nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();
    if (!visible) return;
    {
        const FontScope font(Font::Heading);
        showWrapped(dialog.title);
        nameItem("dialog", dialog.title);
    }
    ImGui::Dummy({0, px(4)});
    if (!dialog.draw(lab)) {
        ImGui::CloseCurrentPopup();
        waiting_.pop_front();
        lab.wakeIn(0);
    }
    ImGui::EndPopup();
}

std::optional<std::size_t> drawAnswers(const Lab& lab, std::span<const std::string> labels) {
    const auto widthOf = [](const std::string& label) {
        return std::max(textWidth(label) + px(24), px(84));
    };
    float spare = ImGui::GetContentRegionAvail().x + ImGui::GetStyle().ItemSpacing.x;
    for (const std::string& label : labels)
        spare -= widthOf(label) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::Dummy({0, px(6)});
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(spare, 0.0f));

    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        if (button(labels[i], i == 0 ? Emphasis::Primary : Emphasis::Plain, widthOf(labels[i])))
            chosen = i;
    }
    // A key that is still held from before must not answer a question that nobody has read.
    const auto* key = lab.event.as<KeyChange>();
    if (!key || key->repeat) return chosen;
    if (lab.event.chord() == "Enter") return 0;
    if (lab.event.chord() == "Escape") return labels.size() - 1;
    return chosen;
}

}  // namespace dapple
