#include "ui/object_list.hpp"

#include "assets/primitives.hpp"
#include "editor/edits.hpp"
#include "import/open.hpp"
#include "ui/controls.hpp"
#include "ui/imgui_versions.hpp"
#include "ui/widget_map.hpp"
#include "ui/widgets.hpp"

namespace dapple {
namespace {

using MeshChosen = std::function<void(Lab&, const std::string& source)>;

std::string meshTitle(const MeshRef& mesh) { return Path{mesh.source}.filename().string(); }

/// Fills an open popup.
void drawMeshChoices(Lab& lab, std::string_view current, const MeshChosen& chosen) {
    const NameScope scope("mesh");
    for (const std::string& name : primitiveNames()) {
        if (!listItem(name, name == current)) continue;
        lab.later([chosen, name](Lab& later) { chosen(later, name); });
        ImGui::CloseCurrentPopup();
    }
    ImGui::Separator();
    if (!listItem("From a file…", false, icon::folder)) return;
    ImGui::CloseCurrentPopup();
    lab.dialogs.chooseFile({.title = "Choose a mesh",
                            .extensions = {".obj"},
                            .chosen = [chosen](Lab& answered, const Path& file) {
                                withMesh(answered, {.source = file.string()},
                                         [=](Lab& loaded) { chosen(loaded, file.string()); });
                            }});
}

void addObjectLikeSelected(Lab& lab, const std::string& mesh) {
    const std::optional<Owner> selected = lab.selection.materialIn(lab.scene());
    const Material material =
        selected ? lab.scene().materials[selected->index] : plainScene(lab.library).materials[0];
    lab.selection.object = addObject(lab.scene(), {.source = mesh}, material);
}

void drawObjectRows(Lab& lab) {
    std::vector<Owner> objects = ownersOf(lab.scene());
    std::erase_if(objects, [](Owner owner) { return owner.kind != OwnerKind::Object; });
    const std::optional<Owner> selected = lab.selection.objectIn(lab.scene());
    nameValue("objects", std::to_string(objects.size()));
    const float rows = std::clamp(static_cast<float>(objects.size()), 1.0f, 5.5f);
    beginPane("rows", {0, rows * listItemPitch()}, false);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(objects.size()), listItemPitch());
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const Object& object = objectAt(lab.scene(), objects[i]);
            const NameScope scope("objects", i);
            if (listItem(object.name, objects[i] == selected, icon::cube, meshTitle(object.mesh)))
                lab.selection.object = objects[i];
        }
    }
    if (objects.empty()) showText("None yet", color::dim);
    ImGui::EndChild();
}

void drawMaterialChoice(Lab& lab, Owner owner) {
    Scene& scene = lab.scene();
    rowLabel("material", controlMargin(lab));
    tooltip("Objects with the same material share its surface and its values");
    if (!beginDropDown("material", objectAt(scene, owner).material, px(200))) return;
    for (const Material& material : scene.materials) {
        const NameScope scope("material");
        if (!listItem(material.name, material.name == objectAt(scene, owner).material)) continue;
        objectAt(scene, owner).material = material.name;
        ImGui::CloseCurrentPopup();
    }
    ImGui::Separator();
    if (listItem("A copy of its own", false, icon::duplicate)) {
        lab.later([owner](Lab& later) { separateMaterial(later.scene(), owner); });
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace

void drawObjectList(Lab& lab) {
    {
        const FontScope font(Font::Heading);
        ImGui::AlignTextToFramePadding();
        showText("Objects");
    }
    alignIconsRight(3);
    if (iconButton(icon::add, "Add object")) ImGui::OpenPopup("add");
    if (beginPopupAt("add", itemRect(), px(170))) {
        drawMeshChoices(lab, {}, addObjectLikeSelected);
        ImGui::EndPopup();
    }
    ImGui::BeginDisabled(!lab.selection.objectIn(lab.scene()));
    ImGui::SameLine();
    if (iconButton(icon::duplicate, "Duplicate object")) lab.later(duplicateSelected);
    ImGui::SameLine();
    if (iconButton(icon::remove, "Delete object")) lab.later(removeSelected);
    ImGui::EndDisabled();
    drawObjectRows(lab);
}

void drawObjectChoices(Lab& lab, Owner object) {
    const MeshRef& mesh = objectAt(lab.scene(), object).mesh;
    rowLabel("mesh", controlMargin(lab));
    if (beginDropDown("mesh", meshTitle(mesh))) {
        drawMeshChoices(lab, mesh.source, [object](Lab& later, const std::string& source) {
            if (!stillExists(later.scene(), object)) return;
            MeshRef& old = objectAt(later.scene(), object).mesh;
            if (old.source == source) return;
            old = {
                .source = source, .primitive = old.primitive, .patchVertices = old.patchVertices};
        });
        ImGui::EndPopup();
    }
    const bool severalObjects = lab.scene().views[object.view].objects.size() > 1;
    if (severalObjects || lab.scene().materials.size() > 1) drawMaterialChoice(lab, object);
}

void duplicateSelected(Lab& lab) {
    if (const auto object = lab.selection.objectIn(lab.scene()))
        lab.selection.object = duplicateObject(lab.scene(), *object);
}

void removeSelected(Lab& lab) {
    if (const auto object = lab.selection.objectIn(lab.scene())) removeObject(lab.scene(), *object);
}

}  // namespace dapple
