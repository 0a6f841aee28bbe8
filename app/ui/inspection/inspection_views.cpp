// Shows in the viewport what Inspection asks for.
#include <utility>

#include "base/text.hpp"
#include "ui/features.hpp"
#include "ui/inspection/lens_view.hpp"
#include "ui/inspection/pixel_readout.hpp"
#include "ui/widgets/picture.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/widgets/wipe.hpp"

namespace dapple {
namespace {

/// Keeps the probe on its line of code while lines come and go above it.
class ProbeAnchor {
public:
    void follow(Lab& lab) {
        std::optional<Probe>& probe = lab.inspection.probe;
        if (!probe) where_ = {};
        if (!probe) return;
        const auto text =
            attempt([&] { return lab.library.reader().text(probe->where.file); }).value;
        if (!text) return;
        const std::vector<std::string_view> lines = split(*text, '\n');
        const auto lineAt = [&](int number) {
            return number >= 1 && number <= std::ssize(lines) ? lines[number - 1] : "";
        };
        int& line = probe->where.line;
        const int added = static_cast<int>(lines.size()) -
                          std::exchange(lineCount_, static_cast<int>(lines.size()));
        if (probe->where == where_ && lineAt(line) != code_ && lineAt(line + added) == code_)
            line += added;
        where_ = probe->where;
        code_ = lineAt(line);
    }

private:
    Location where_;
    std::string code_;
    int lineCount_ = 0;
};

/// Draws a caption at the cursor, and moves that below it. Gives whether it was dismissed.
bool drawChip(const char* name, std::string_view text, ImU32 tint, float room) {
    const NameScope scope(name);
    const glm::vec2 corner = toGlm(ImGui::GetCursorScreenPos());
    const float height = ImGui::GetFrameHeight();
    Rect box{corner, corner + glm::vec2{std::min(textWidth(text) + height + px(14), room), height}};
    fillRect(box, color::withAlpha(color::raised, 0.94f), px(5));
    nameRect("", box, text);
    ImGui::SetCursorScreenPos(toImGui(box.takeRight(height).min));
    const bool dismissed = iconButton(icon::close, "Close");
    box.min.x += px(10);
    ImGui::SetCursorScreenPos(toImGui(box.min));
    ImGui::Dummy(toImGui(box.size()));
    if (!drawFitted(text, box, tint)) tooltip(text);
    ImGui::SetCursorScreenPos({corner.x, corner.y + height + px(4)});
    return dismissed;
}

class InspectionViews {
public:
    void update(Lab& lab) {
        Inspection& asked = lab.inspection;
        asked.unfinished = false;
        if (asked.stage > lab.scene().stack.size()) asked.stage.reset();
        anchor_.follow(lab);
        updateStandIn(lab);
        updateLayers(lab);
        if (standIn_.visible()) lab.preview.standIn = standIn_.sight().shown;
        const Sight plain{lab.preview.rendered};
        const Sight* under = nonFinite_.visible() ? &nonFinite_.sight() : &plain;
        if (standIn_.visible()) under = &standIn_.sight();
        readout_.read(lab, overWipedPart(lab) ? before_.sight() : *under);
    }

    void draw(Lab& lab) const {
        Inspection& asked = lab.inspection;
        const Preview& preview = lab.preview;
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        std::vector<Rendered> layers{preview.standIn.value_or(preview.rendered)};
        if (asked.wipe && before_.visible())
            drawWipe(before_.sight().shown, preview.picture, *asked.wipe, "Before", "After");
        if (overWipedPart(lab)) layers = {before_.sight().shown};
        for (const LensView* view : {&overlays_, &nonFinite_}) {
            if (!view->visible()) continue;
            drawLayer(view->sight().shown, preview.picture);
            layers.push_back(view->sight().shown);
        }
        nameValue("overlays", overlays_.visible() ? "1" : "0");

        ImGui::SetCursorScreenPos(corner);
        const float room = std::max(preview.area.size().x - px(24), px(60));
        const Problems& problems = standIn_.problems();
        const std::string caption =
            problems.empty() ? standIn_.sight().caption : "Cannot show it: " + problems[0].message;
        if (!caption.empty() &&
            drawChip("shown", caption, problems.empty() ? color::text : color::error, room))
            asked.showStage({});
        if (const std::string& found = nonFinite_.sight().caption; !found.empty())
            if (drawChip("nan", found, nonFinite_.visible() ? color::warning : color::label, room))
                asked.nonFinite = false;
        readout_.draw(lab, layers, asked.magnifier || standIn_.sight().values.has_value());
    }

private:
    bool overWipedPart(const Lab& lab) const {
        const Rect& picture = lab.preview.picture;
        const std::optional<float> wipe = lab.inspection.wipe;
        return wipe && before_.visible() &&
               ImGui::GetMousePos().x < picture.min.x + *wipe * picture.size().x;
    }

    void updateStandIn(Lab& lab) {
        const Inspection& asked = lab.inspection;
        if (const auto& probe = asked.probe)
            standIn_.update(
                lab, hashOf(probe->where.file.string(), probe->where.line, probe->expression),
                [&](Lens& lens, auto&... frame) { return lens.probe(frame..., *probe); });
        else if (asked.channel != Channel::Color)
            standIn_.update(lab, hashOf(asked.channel),
                            asked.channel == Channel::Depth ? &Lens::depth : &Lens::normals);
        else if (asked.stage)
            showStage(lab, standIn_, *asked.stage);
        else
            standIn_.hide();
    }

    void updateLayers(Lab& lab) {
        const Inspection& asked = lab.inspection;
        if (asked.wipe)
            showStage(lab, before_, std::max<std::size_t>(asked.stage.value_or(0), 1) - 1);
        else
            before_.hide();
        if (asked.nonFinite)
            nonFinite_.update(lab, 0, &Lens::nonFinite);
        else
            nonFinite_.hide();
        if (const MeshOverlays lines = asked.overlays; lines != MeshOverlays{})
            overlays_.update(
                lab, hashOf(lines.wireframe, lines.normals, lines.grid),
                [&](Lens& lens, auto&... frame) { return lens.overlays(frame..., lines); });
        else
            overlays_.hide();
    }

    static void showStage(Lab& lab, LensView& view, std::size_t effectCount) {
        view.update(lab, hashOf(effectCount),
                    [&](Lens& lens, auto&... frame) { return lens.stage(frame..., effectCount); });
    }

    LensView standIn_;
    LensView before_;
    LensView nonFinite_;
    LensView overlays_;
    ProbeAnchor anchor_;
    PixelReadout readout_;
};

}  // namespace

void addInspectionViews(Lab& lab) {
    const auto views = std::make_shared<InspectionViews>();
    lab.workbench.afterRender.emplace_back([views](Lab& current) { views->update(current); });
    lab.workbench.overlays.emplace_back([views](Lab& current) { views->draw(current); });
}

}  // namespace dapple
