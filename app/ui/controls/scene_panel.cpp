// The Scene panel: objects and their surfaces, the light, the camera and the canvas.
#include <fmt/ranges.h>

#include "editor/edits.hpp"
#include "import/open.hpp"
#include "scene/properties.hpp"
#include "scene/spelling.hpp"
#include "ui/controls/controls.hpp"
#include "ui/controls/object_list.hpp"
#include "ui/controls/shader_picker.hpp"
#include "ui/features.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

void drawSurfaceChoice(Lab& lab, Owner owner, ShaderPicker& picker) {
    const NameScope scope("surface");
    const ShaderPtr shader = lab.shaderOf(owner)->shader;
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - px(3) - 2 * ImGui::GetFrameHeight());
    const std::string name =
        shader ? shader->name : shortName(lab.scene().materials[owner.index].surface);
    if (beginDropDown("", name, px(440))) {
        picker.draw(lab, EntryKind::Surface, [owner](Lab& current, const std::string& source) {
            if (!stillExists(current.scene(), owner)) return;
            chooseSurface(current.scene().materials[owner.index], source, current.library);
            current.playTracksOf(owner);
        });
        ImGui::EndPopup();
    }
    if (shader) tooltip(shader->summary);
    ImGui::SameLine(0, px(3));
    drawEditButton(lab, owner);
    ImGui::SameLine(0, 0);
    if (iconButton(icon::more, "More")) ImGui::OpenPopup("more");
    if (!ImGui::BeginPopup("more")) return;
    lab.workbench.shaderMenu(lab, owner);
    ImGui::EndPopup();
}

/// Without this note, a control that an object overrides would seem broken.
void drawOverrides(Object& object) {
    if (object.overrides.empty()) return;
    std::vector<std::string> names;
    for (const auto& [name, setting] : object.overrides) names.push_back(name);
    showWrapped(fmt::format("This object has its own {}.", fmt::join(names, ", ")), color::dim);
    if (button("Use the material's values", Emphasis::Plain, -1)) object.overrides.clear();
}

void drawSelected(Lab& lab, Owner owner, ShaderPicker& picker) {
    drawObjectChoices(lab, owner);
    const std::optional<Owner> material = lab.selection.materialIn(lab.scene());
    if (material && section("Surface")) {
        drawSurfaceChoice(lab, *material, picker);
        drawControls(lab, *material);
        drawOverrides(objectAt(lab.scene(), owner));
    }
    if (!section("Object", false)) return;
    drawControls(lab, owner);
    rowLabel("drawn as", controlMargin());
    enumDropDown("primitive", objectAt(lab.scene(), owner).mesh.primitive,
                 spellingsOf(Primitive{}));
}

void drawCanvas(Lab& lab) {
    const NameScope scope("canvas");
    Canvas& canvas = lab.scene().canvas;
    const std::array<std::string, 4> counts{"off", "2 samples", "4 samples", "8 samples"};
    int doublings = std::min(static_cast<int>(std::log2(std::max(canvas.samples, 1))), 3);
    rowLabel("antialiasing", controlMargin());
    if (dropDown("samples", doublings, counts)) canvas.samples = 1 << doublings;

    rowLabel("HDR");
    tooltip("16-bit float buffers, which keep values above 1 for glow and tone mapping");
    toggle("hdr", canvas.hdr);

    bool fixed = canvas.size.has_value();
    rowLabel("fixed size");
    tooltip("The viewport shows the picture as a capture of this size would frame it");
    if (toggle("fixed", fixed))
        canvas.size = fixed ? std::optional{lab.preview.canvasSize} : std::nullopt;
    if (!canvas.size) return;
    rowLabel("size", controlMargin());
    sizeFields(*canvas.size);
}

/// Leaves out what the chosen projection ignores.
void drawCamera(Lab& lab, Owner camera) {
    const auto isOn = [&](std::string_view name) {
        const Value value = lab.currentValue(camera, *findParameter(cameraParameters(), name));
        return std::get<Numbers>(value)[0] != 0;
    };
    const std::string_view ignored = isOn("projection") ? "fov" : "bounds";
    for (const Parameter& parameter : cameraParameters())
        if (parameter.name != ignored && (parameter.name != "anchor" || isOn("anchored")))
            drawControl(lab, camera, parameter);
}

void drawPictureSource(Lab& lab) {
    showWrapped(fmt::format("The picture {} stands in for the objects.",
                            Path{lab.scene().picture}.filename().string()),
                color::label);
    if (button("Show the objects", Emphasis::Plain, -1)) lab.scene().picture.clear();
}

void drawScenePanel(Lab& lab, ObjectList& objects, ShaderPicker& picker) {
    const std::size_t view = mainView(lab.scene());
    if (lab.scene().picture.empty()) {
        objects.draw(lab);
        if (const auto object = lab.selection.objectIn(lab.scene()))
            drawSelected(lab, *object, picker);
        if (section("Light and background")) {
            Parameter position = lightParameters().front();
            position.label = "light";
            drawControl(lab, {OwnerKind::Light}, position);
            drawControls(lab, {OwnerKind::View, 0, view});
            drawTransparency(lab);
        }
        if (section("Camera", false)) drawCamera(lab, {OwnerKind::Camera, 0, view});
    } else {
        drawPictureSource(lab);
    }
    if (section("Canvas", false)) drawCanvas(lab);
}

}  // namespace

void addScenePanel(Lab& lab) {
    const auto objects = std::make_shared<ObjectList>();
    lab.workbench.panels.push_back(
        {.title = tab::scene,
         .icon = icon::cube,
         .place = Place::Left,
         .draw = [objects, picker = ShaderPicker{}](Lab& current) mutable {
             drawScenePanel(current, *objects, picker);
         }});
    addObjectActions(lab, objects);
}

}  // namespace dapple
