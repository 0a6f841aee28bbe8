#include "editor/edits.hpp"

#include <algorithm>
#include <set>

#include "base/limits.hpp"
#include "scene/tracks.hpp"

namespace dapple {
namespace {

/// Fitted meshes have a radius of 1.
constexpr float objectSpacing = 2.2f;

void checkRoomForObject(const Scene& scene) {
    std::size_t count = 0;
    for (const View& view : scene.views) count += view.objects.size();
    if (count >= limits::objects) fail({}, "a scene holds at most {} objects", limits::objects);
}

void checkRoomForEffect(const Scene& scene) {
    if (scene.stack.size() >= limits::effects)
        fail({}, "a stack holds at most {} effects", limits::effects);
}

glm::vec3 restingPosition(const Object& object) {
    const auto found = object.settings.find("position");
    const Numbers* numbers =
        found == object.settings.end() ? nullptr : std::get_if<Numbers>(&found->second);
    return numbers ? toVector<3>(*numbers) : glm::vec3{0};
}

/// The nearest spot to the right or left of `start` that no object takes.
Numbers freeSpot(const View& view, glm::vec3 start) {
    std::set<long> taken;
    for (const Object& object : view.objects) {
        const glm::vec3 offset = (restingPosition(object) - start) / objectSpacing;
        if (glm::length(glm::vec2{offset.y, offset.z}) < 1) taken.insert(std::lround(offset.x));
    }
    long slot = 0;
    while (taken.contains(slot)) slot = slot > 0 ? -slot : 1 - slot;
    return toNumbers(start + glm::vec3{objectSpacing * static_cast<float>(slot), 0, 0});
}

std::string addMaterial(Scene& scene, Material material) {
    material.name = uniqueName(scene, material.name.empty() ? "material" : material.name);
    return scene.materials.emplace_back(std::move(material)).name;
}

void dropMaterialIfUnused(Scene& scene, const std::string& name) {
    for (const View& view : scene.views)
        if (std::ranges::count(view.objects, name, &Object::material) > 0) return;
    std::erase_if(scene.materials, [&](const Material& material) { return material.name == name; });
}

template <class T>
auto iteratorAt(std::vector<T>& items, std::size_t index) {
    return items.begin() + static_cast<std::ptrdiff_t>(index);
}

}  // namespace

std::string uniqueName(const Scene& scene, std::string_view wanted) {
    std::set<std::string_view> taken{"camera", "light", "view"};
    for (const Material& material : scene.materials) taken.insert(material.name);
    for (const View& view : scene.views)
        for (const Object& object : view.objects) taken.insert(object.name);
    const std::string_view stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    std::string name{wanted};
    for (int number = 2; name.empty() || taken.contains(name); ++number)
        name = fmt::format("{}{}", stem, number);
    return name;
}

bool stillExists(const Scene& scene, Owner owner) {
    switch (owner.kind) {
        case OwnerKind::Light: return true;
        case OwnerKind::Material: return owner.index < scene.materials.size();
        case OwnerKind::Effect: return owner.index < scene.stack.size();
        case OwnerKind::Camera:
        case OwnerKind::View: return owner.view < scene.views.size();
        case OwnerKind::Object: break;
    }
    return owner.view < scene.views.size() && owner.index < scene.views[owner.view].objects.size();
}

Object& objectAt(Scene& scene, Owner object) {
    return scene.views.at(object.view).objects.at(object.index);
}

Owner addObject(Scene& scene, MeshRef mesh, Material material) {
    checkRoomForObject(scene);
    const std::size_t view = mainView(scene);
    Object object{.mesh = std::move(mesh), .material = addMaterial(scene, std::move(material))};
    object.name = uniqueName(scene, shortName(object.mesh.source));
    object.settings["position"] = freeSpot(scene.views[view], glm::vec3{0});
    scene.views[view].objects.push_back(std::move(object));
    return {OwnerKind::Object, scene.views[view].objects.size() - 1, view};
}

Owner duplicateObject(Scene& scene, Owner object) {
    checkRoomForObject(scene);
    View& view = scene.views.at(object.view);
    Object copy = objectAt(scene, object);
    copy.name = uniqueName(scene, copy.name);
    const auto position = copy.settings.find("position");
    if (position == copy.settings.end() || !isTrack(position->second))
        copy.settings["position"] = freeSpot(view, restingPosition(copy));
    view.objects.insert(iteratorAt(view.objects, ++object.index), std::move(copy));
    return object;
}

void removeObject(Scene& scene, Owner object) {
    const std::string material = objectAt(scene, object).material;
    std::vector<Object>& objects = scene.views[object.view].objects;
    objects.erase(iteratorAt(objects, object.index));
    dropMaterialIfUnused(scene, material);
}

void separateMaterial(Scene& scene, Owner object) {
    const std::string shared = objectAt(scene, object).material;
    const Material* material = findMaterial(scene, shared);
    if (!material) return;
    objectAt(scene, object).material = addMaterial(scene, *material);
    dropMaterialIfUnused(scene, shared);
}

void addEffect(Scene& scene, std::string source) {
    checkRoomForEffect(scene);
    scene.stack.push_back({.source = std::move(source)});
}

void duplicateEffect(Scene& scene, std::size_t index) {
    checkRoomForEffect(scene);
    Effect copy = scene.stack.at(index);
    scene.stack.insert(iteratorAt(scene.stack, index + 1), std::move(copy));
}

void removeEffect(Scene& scene, std::size_t index) {
    scene.stack.erase(iteratorAt(scene.stack, index));
}

void moveEffect(Scene& scene, std::size_t from, std::size_t to) {
    Effect moved = std::move(scene.stack.at(from));
    removeEffect(scene, from);
    scene.stack.insert(iteratorAt(scene.stack, to), std::move(moved));
}

}  // namespace dapple
