#include "ui/controls/object_list.hpp"

#include <utility>
#include "assets/primitives.hpp"
#include "base/text.hpp"
#include "editor/edits.hpp"
#include "import/open.hpp"
#include "ui/actions.hpp"
#include "ui/controls/controls.hpp"
#include "ui/viewport/navigation.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

using MeshChosen = std::function<void(Lab&, const std::string& source)>;

std::string meshTitle(const MeshRef& mesh) { return Path{mesh.source}.filename().string(); }

/// Fills an open popup.
void drawMeshChoices(Lab& lab, std::string_view inUse, const MeshChosen& chosen) {
    const NameScope scope("mesh");
    for (const std::string& name : primitiveNames())
        if (popupItem(name, name == inUse))
            lab.later([chosen, name](Lab& current) { chosen(current, name); });
    ImGui::Separator();
    if (!popupItem("From a file…", false, icon::folder)) return;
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
    keepInSight(lab, lab.selection.object);
}

void duplicateSelected(Lab& lab) {
    if (const auto object = lab.selection.objectIn(lab.scene())) {
        lab.selection.object = duplicateObject(lab.scene(), *object);
        keepInSight(lab, lab.selection.object);
    }
}

void removeSelected(Lab& lab) {
    if (const auto object = lab.selection.objectIn(lab.scene())) removeObject(lab.scene(), *object);
}

void renameObject(Scene& scene, Owner owner, const std::string& name) {
    if (!stillExists(scene, owner) || name.empty() || name == objectAt(scene, owner).name) return;
    if (uniqueName(scene, name) != name) fail({}, "the name “{}” is taken", name);
    objectAt(scene, owner).name = name;
}

void drawMaterialChoice(Lab& lab, Owner owner) {
    Scene& scene = lab.scene();
    rowLabel("material", controlMargin());
    tooltip("Objects with the same material share its surface and its values");
    if (!beginDropDown("material", objectAt(scene, owner).material, px(200))) return;
    for (const Material& material : scene.materials) {
        const NameScope scope("material");
        if (popupItem(material.name, material.name == objectAt(scene, owner).material))
            objectAt(scene, owner).material = material.name;
    }
    ImGui::Separator();
    if (popupItem("A copy of its own", false, icon::duplicate))
        lab.later([owner](Lab& current) { separateMaterial(current.scene(), owner); });
    ImGui::EndPopup();
}

}  // namespace

void ObjectList::draw(Lab& lab) {
    {
        const FontScope font(Font::Heading);
        ImGui::AlignTextToFramePadding();
        showText("Objects");
    }
    alignIconsRight(4);
    if (iconButton(icon::add, "Add object")) ImGui::OpenPopup("add");
    if (beginPopupAt("add", itemRect(), px(170))) {
        drawMeshChoices(lab, {}, addObjectLikeSelected);
        ImGui::EndPopup();
    }
    for (const auto& [title, glyph] : {std::pair{"Rename object", icon::rename},
                                       {"Duplicate object", icon::duplicate},
                                       {"Delete object", icon::remove}}) {
        ImGui::SameLine();
        drawActionIcon(lab, actionTitled(lab, title), glyph);
    }
    drawRows(lab);
}

void ObjectList::startRenaming(Lab& lab) {
    if (const auto object = lab.selection.objectIn(lab.scene()))
        renaming_ = {*object, objectAt(lab.scene(), *object).name};
    revealed_.reset();
    lab.show(tab::scene);
}

void ObjectList::drawRows(Lab& lab) {
    std::vector<Owner> objects = ownersOf(lab.scene());
    std::erase_if(objects, [](Owner owner) { return owner.kind != OwnerKind::Object; });
    const std::optional<Owner> selected = lab.selection.objectIn(lab.scene());
    nameValue("objects", std::to_string(objects.size()));
    const float rows = std::clamp(static_cast<float>(objects.size()), 1.0f, 5.5f);
    beginPane("rows", {0, rows * listItemPitch()}, false);
    if (std::exchange(revealed_, selected) != selected && selected) {
        const auto row =
            static_cast<float>(std::ranges::find(objects, *selected) - objects.begin());
        ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), (row + 1 - rows) * listItemPitch(),
                                     row * listItemPitch()));
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(objects.size()), listItemPitch());
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const NameScope scope("objects", i);
            if (renaming_ && renaming_->object == objects[i])
                drawNameField(lab, *renaming_);
            else
                drawRow(lab, objects[i], objects[i] == selected);
        }
    }
    if (objects.empty()) showText("None yet", color::dim);
    ImGui::EndChild();
}

void ObjectList::drawRow(Lab& lab, Owner object, bool selected) {
    const Object& shown = objectAt(lab.scene(), object);
    if (listItem(shown.name, selected, icon::cube, meshTitle(shown.mesh)))
        lab.selection.object = object;
    if (selected && ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0)) startRenaming(lab);
}

void ObjectList::drawNameField(Lab& lab, Renaming& renaming) {
    if (!renaming.focused) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, listItemPitch() - ImGui::GetFrameHeight()});
    textField("name", renaming.name, {}, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopStyleVar();
    if (ImGui::IsItemActive()) renaming.focused = true;
    if (ImGui::IsItemActive() || !renaming.focused) return;
    lab.later([object = renaming.object, name = std::string{trim(renaming.name)}](Lab& current) {
        renameObject(current.scene(), object, name);
    });
    renaming_.reset();
}

void drawObjectChoices(Lab& lab, Owner object) {
    const MeshRef& mesh = objectAt(lab.scene(), object).mesh;
    rowLabel("mesh", controlMargin());
    if (beginDropDown("mesh", meshTitle(mesh))) {
        drawMeshChoices(lab, mesh.source, [object](Lab& current, const std::string& source) {
            if (!stillExists(current.scene(), object)) return;
            MeshRef& old = objectAt(current.scene(), object).mesh;
            if (old.source == source) return;
            old = {
                .source = source, .primitive = old.primitive, .patchVertices = old.patchVertices};
        });
        ImGui::EndPopup();
    }
    const bool severalObjects = lab.scene().views[object.view].objects.size() > 1;
    if (severalObjects || lab.scene().materials.size() > 1) drawMaterialChoice(lab, object);
}

void addObjectActions(Lab& lab, const std::shared_ptr<ObjectList>& list) {
    const auto add = [&](const char* title, const char* shortcut, Task run) {
        lab.workbench.actions.push_back({.title = title,
                                         .menu = Menu::Edit,
                                         .group = 10,
                                         .shortcuts = {shortcut},
                                         .run = std::move(run),
                                         .enabled = [](const Lab& current) {
                                             return current.scene().picture.empty() &&
                                                    current.selection.objectIn(current.scene());
                                         }});
    };
    add("Rename object", "Ctrl+R", [list](Lab& current) { list->startRenaming(current); });
    add("Duplicate object", "Ctrl+D", duplicateSelected);
    add("Delete object", "Delete", removeSelected);
}

}  // namespace dapple
