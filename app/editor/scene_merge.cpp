#include "editor/scene_merge.hpp"

#include <algorithm>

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

using Identities = std::vector<std::pair<std::string, int>>;

template <class T>
Identities identitiesOf(const std::vector<T>& list) {
    std::map<std::string, int> seen;
    Identities identities;
    for (const T& member : list)
        identities.emplace_back(identityOf(member), seen[identityOf(member)]++);
    return identities;
}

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

template <class T>
std::vector<T> merged(Versions<std::vector<T>> lists) {
    const Identities base = identitiesOf(lists.base);
    const Identities mine = identitiesOf(lists.mine);
    const Identities theirs = identitiesOf(lists.theirs);
    Identities order = mine == base ? theirs : mine;
    for (const auto& identity : theirs)
        if (std::ranges::count(order, identity) == 0) order.push_back(identity);

    std::vector<T> result;
    for (const auto& identity : order) {
        const auto memberOf = [&](const std::vector<T>& list, const Identities& identities) {
            const std::size_t index = std::ranges::find(identities, identity) - identities.begin();
            return index < list.size() ? &list[index] : nullptr;
        };
        const T* old = memberOf(lists.base, base);
        const T* my = memberOf(lists.mine, mine);
        const T* their = memberOf(lists.theirs, theirs);
        if (my && their)
            result.push_back(merged(Versions<T>{old ? *old : *their, *my, *their}));
        else if (!old)
            result.push_back(my ? *my : *their);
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
    result.timeline = scene[&Scene::timeline].whole();
    result.canvas = scene[&Scene::canvas].whole();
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
