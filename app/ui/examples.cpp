// The Examples menu: the bundled scenes, with thumbnails that are rendered when it first opens.
#include <utility>

#include "import/open.hpp"
#include "ui/features.hpp"
#include "ui/lab.hpp"
#include "ui/picture.hpp"
#include "ui/widget_map.hpp"
#include "ui/widgets.hpp"

namespace dapple {
namespace {

struct Example {
    std::string description;
    Rendered thumbnail;
};

glm::vec2 exampleSize() { return {px(176), px(99)}; }

class Examples {
public:
    void draw(Lab& lab) {
        const std::vector<LibraryEntry>& entries = lab.library.entries(EntryKind::Scene);
        const float room = ImGui::GetIO().DisplaySize.x - ImGui::GetWindowPos().x;
        const float wanted = entries.size() > 16 ? 5 : 4;
        const auto columns = static_cast<std::size_t>(std::clamp(room / px(200), 1.0f, wanted));
        const NameScope scope("example");
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(10), px(6)});
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if (i % columns != 0) ImGui::SameLine();
            drawTile(lab, entries[i]);
        }
        ImGui::PopStyleVar();
    }

    /// One a frame, so that the menu answers at once.
    void renderNext(Lab& lab) {
        const std::string source = std::exchange(next_, {});
        if (source.empty()) return renderer_.reset();
        lab.wakeIn(0);
        Example& example = examples_[source];
        Scene scene;
        Problems warnings;
        openInto(scene, source, lab.library, warnings);
        example.description = scene.description;
        if (!renderer_) renderer_.emplace(lab.library, lab.library.assets());
        // Twice the size, which the linear filter then averages.
        const glm::vec2 size = 2.0f * exampleSize();
        example.thumbnail = renderer_->render(
            scene, {.time = scene.timeline.time, .size = size, .pixelScale = size.y / 720});
    }

private:
    void drawTile(Lab& lab, const LibraryEntry& entry) {
        const bool clicked =
            hotSpot(entry.name, exampleSize() + glm::vec2{0, ImGui::GetFrameHeight() + px(2)});
        const auto found = examples_.find(entry.source);
        const bool ready = found != examples_.end();
        nameItem(entry.name, ready ? "1" : "0");
        if (!ready && next_.empty()) next_ = entry.source;
        Rect caption = itemRect();
        const Rect picture = caption.takeTop(exampleSize().y);
        const bool hovered = ImGui::IsItemHovered();
        if (hovered) fillRect({picture.min - px(2), picture.max + px(2)}, color::accent, px(2));
        fillRect(picture, color::backdrop);
        drawFitted(entry.name, caption, hovered ? color::text : color::label);
        if (ready) {
            drawPicture(found->second.thumbnail, picture);
            tooltip(found->second.description);
        }
        if (!clicked) return;
        lab.later([source = entry.source](Lab& later) { openInLab(later, source); });
        ImGui::CloseCurrentPopup();
    }

    std::map<std::string, Example> examples_;
    std::string next_;
    std::optional<Renderer> renderer_;
};

}  // namespace

void addExamples(Lab& lab) {
    const auto examples = std::make_shared<Examples>();
    lab.workbench.actions.push_back(
        {.title = "Examples", .menu = Menu::Examples, .submenu = [examples](Lab& current) {
             examples->draw(current);
         }});
    lab.workbench.afterRender.emplace_back(
        [examples](Lab& current) { examples->renderNext(current); });
}

}  // namespace dapple
