#include "editor/scene_merge.hpp"

#include "scene/owners.hpp"

namespace dapple {
namespace {

/// Three versions of one part of a scene.
template <class T>
struct Versions {
    const T& base;
    const T& mine;
    const T& theirs;

    template <class Field, class Whole>
    Versions<Field> operator[](Field Whole::*field) const {
        return {base.*field, mine.*field, theirs.*field};
    }
    /// For a part that is not merged more finely: mine if I changed it.
    T whole() const { return mine == base ? theirs : mine; }
};

// What tells the members of a list apart. Those of one name are told apart by their order.
std::string identityOf(const Material& material) { return material.name; }
std::string identityOf(const Object& object) { return object.name; }
std::string identityOf(const Effect& effect) { return effect.source; }
std::string identityOf(const View& /*view*/) { return {}; }

using Identity = std::pair<std::string, int>;

template <class T>
struct IdentifiedList {
    explicit IdentifiedList(const std::vector<T>& list) {
        std::map<std::string, int> seen;
        for (const T& member : list)
            members[order.emplace_back(identityOf(member), seen[identityOf(member)]++)] = &member;
    }
    const T* find(const Identity& identity) const {
        const auto found = members.find(identity);
        return found == members.end() ? nullptr : found->second;
    }

    std::vector<Identity> order;
    std::map<Identity, const T*> members;
};

Settings merged(Versions<Settings> settings) {
    Settings result = settings.theirs;
    for (const auto& [name, setting] : settings.base)
        if (!settings.mine.contains(name)) result.erase(name);
    for (const auto& [name, setting] : settings.mine) {
        const auto before = settings.base.find(name);
        if (before == settings.base.end() || before->second != setting) result[name] = setting;
    }
    return result;
}

template <class T>
std::vector<T> merged(Versions<std::vector<T>> lists);

Material merged(Versions<Material> material) {
    return {material.mine.name, material[&Material::surface].whole(),
            material[&Material::files].whole(), merged(material[&Material::settings])};
}

Object merged(Versions<Object> object) {
    return {object.mine.name,
            object[&Object::mesh].whole(),
            object[&Object::material].whole(),
            merged(object[&Object::settings]),
            merged(object[&Object::overrides]),
            object[&Object::placement].whole()};
}

Effect merged(Versions<Effect> effect) {
    return {effect.mine.source, effect[&Effect::enabled].whole(),
            merged(effect[&Effect::settings])};
}

View merged(Versions<View> view) {
    View result = view.theirs;  // The window has no controls for a view's targets.
    result.camera = merged(view[&View::camera]);
    result.settings = merged(view[&View::settings]);
    result.objects = merged(view[&View::objects]);
    return result;
}

Timeline merged(Versions<Timeline> timeline) {
    return {
        timeline[&Timeline::duration].whole(),        timeline[&Timeline::repeat].whole(),
        timeline[&Timeline::framesPerSecond].whole(), timeline[&Timeline::time].whole(),
        timeline[&Timeline::keysHeldAt].whole(),      timeline[&Timeline::formulasHeldAt].whole()};
}

Canvas merged(Versions<Canvas> canvas) {
    return {canvas[&Canvas::size].whole(), canvas[&Canvas::scale].whole(),
            canvas[&Canvas::samples].whole(), canvas[&Canvas::hdr].whole()};
}

template <class T>
std::vector<T> merged(Versions<std::vector<T>> lists) {
    const IdentifiedList<T> base{lists.base};
    const IdentifiedList<T> mine{lists.mine};
    const IdentifiedList<T> theirs{lists.theirs};
    // The side that has rearranged the list gives the order, and the other's additions follow.
    const bool rearranged = mine.order != base.order;
    const IdentifiedList<T>& leading = rearranged ? mine : theirs;
    std::vector<Identity> order = leading.order;
    for (const Identity& identity : (rearranged ? theirs : mine).order)
        if (!leading.find(identity)) order.push_back(identity);

    std::vector<T> result;
    for (const Identity& identity : order) {
        const T* old = base.find(identity);
        const T* my = mine.find(identity);
        const T* their = theirs.find(identity);
        if (my && their)
            result.push_back(merged(Versions<T>{old ? *old : *their, *my, *their}));
        else if (my && (!old || *my != *old))
            result.push_back(*my);
        else if (!old)
            result.push_back(*their);
    }
    return result;
}

}  // namespace

Scene mergeScenes(const Scene& base, const Scene& mine, const Scene& theirs) {
    const Versions<Scene> scene{base, mine, theirs};
    Scene result = theirs;
    result.description = scene[&Scene::description].whole();
    result.views = merged(scene[&Scene::views]);
    result.picture = scene[&Scene::picture].whole();
    result.light = merged(scene[&Scene::light]);
    result.materials = merged(scene[&Scene::materials]);
    result.stack = merged(scene[&Scene::stack]);
    result.timeline = merged(scene[&Scene::timeline]);
    result.canvas = merged(scene[&Scene::canvas]);
    // One side may have removed a material that an object from the other side wears.
    for (const View& view : result.views)
        for (const Object& object : view.objects)
            for (const Scene* side : {&mine, &theirs})
                if (const Material* material = findMaterial(*side, object.material);
                    material && !findMaterial(result, object.material))
                    result.materials.push_back(*material);
    return result;
}

}  // namespace dapple
