// The Examples menu: the bundled scenes, each with the picture that lies beside its file.
#include "assets/image_file.hpp"
#include "scene/scene_file.hpp"
#include "ui/features.hpp"
#include "ui/lab.hpp"
#include "ui/widgets/picture.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

struct Example {
    LibraryEntry entry;
    std::string description;
    Rendered thumbnail;
};

/// One that lacks its picture is listed all the same.
std::vector<Example> loadExamples(Library& library) {
    std::vector<Example> examples;
    FileReader files = library.reader();
    for (const LibraryEntry& entry : library.entries(EntryKind::Scene)) {
        Example& example = examples.emplace_back(Example{entry});
        attempt([&] {
            example.description = loadScene(entry.file, files).description;
            const Image picture = loadImage(Path{entry.file}.replace_extension(".jpg"));
            return example.thumbnail.picture = std::make_shared<gl::Texture>(picture);
        });
    }
    return examples;
}

void drawExample(Lab& lab, const Example& example, glm::vec2 size) {
    const std::string& name = example.entry.name;
    const bool clicked = hotSpot(name, size + glm::vec2{0, ImGui::GetFrameHeight()});
    nameItem(name, example.thumbnail.picture ? "pictured" : "");
    tooltip(example.description);
    Rect caption = itemRect();
    const Rect picture = caption.takeTop(size.y);
    const bool hovered = ImGui::IsItemHovered();
    if (hovered) fillRect({picture.min - px(2), picture.max + px(2)}, color::accent, px(2));
    fillRect(picture, color::backdrop);
    drawPicture(example.thumbnail, picture);
    drawFitted(name, caption, hovered ? color::text : color::label);
    if (!clicked) return;
    lab.later([source = example.entry.source](Lab& current) { openInLab(current, source); });
    ImGui::CloseCurrentPopup();
}

void drawExamples(Lab& lab, std::vector<Example>& examples) {
    if (examples.empty()) examples = loadExamples(lab.library);
    const glm::vec2 size{px(176), px(110)};
    const float room = ImGui::GetIO().DisplaySize.x - ImGui::GetWindowPos().x;
    const auto columns = static_cast<std::size_t>(std::clamp(room / px(200), 1.0f, 4.0f));
    const NameScope scope("example");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(10), px(6)});
    for (std::size_t i = 0; i < examples.size(); ++i) {
        if (i % columns != 0) ImGui::SameLine();
        drawExample(lab, examples[i], size);
    }
    ImGui::PopStyleVar();
}

}  // namespace

void addExamples(Lab& lab) {
    lab.workbench.actions.push_back(
        {.title = "Examples",
         .menu = Menu::Examples,
         .submenu = [examples = std::vector<Example>{}](Lab& current) mutable {
             drawExamples(current, examples);
         }});
}

}  // namespace dapple
