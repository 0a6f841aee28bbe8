#include "scene/owners.hpp"

#include <algorithm>

#include "scene/properties.hpp"

namespace dapple {
namespace {

template <class AnyScene>
auto& settingsIn(AnyScene& scene, Owner owner) {
    switch (owner.kind) {
        case OwnerKind::Camera: return scene.views.at(owner.view).camera;
        case OwnerKind::View: return scene.views.at(owner.view).settings;
        case OwnerKind::Material: return scene.materials.at(owner.index).settings;
        case OwnerKind::Object: return scene.views.at(owner.view).objects.at(owner.index).settings;
        case OwnerKind::Effect: return scene.stack.at(owner.index).settings;
        case OwnerKind::Light: break;
    }
    return scene.light;
}

Parameters parametersIn(const LoadedShader& loaded) {
    return loaded.shader ? loaded.shader->parameters : Parameters{};
}

Parameters effectParameters(const LoadedShader& loaded) {
    Parameters parameters = parametersIn(loaded);
    if (loaded.shader && !findParameter(parameters, amountParameter().name))
        parameters.push_back(amountParameter());
    return parameters;
}

std::string numbered(const std::string& name, std::size_t earlier) {
    return earlier == 0 ? name : fmt::format("{}#{}", name, earlier + 1);
}

std::string stackEntryName(const std::vector<Effect>& stack, std::size_t index) {
    const std::string name = shortName(stack.at(index).source);
    std::size_t earlier = 0;
    for (std::size_t i = 0; i < index; ++i) earlier += shortName(stack[i].source) == name ? 1 : 0;
    return numbered(name, earlier);
}

bool hasRunningTrack(const Settings& settings, const Timeline& timeline) {
    return std::ranges::any_of(settings, [&](const auto& entry) {
        const auto* keys = std::get_if<Keys>(&entry.second);
        if (keys) return keys->size() > 1 && !timeline.keysHeldAt;
        return std::holds_alternative<Formula>(entry.second) && !timeline.formulasHeldAt;
    });
}

}  // namespace

std::vector<Owner> ownersOf(const Scene& scene) {
    std::vector<Owner> owners;
    for (std::size_t view = 0; view < scene.views.size(); ++view) {
        owners.push_back({OwnerKind::Camera, 0, view});
        owners.push_back({OwnerKind::View, 0, view});
        for (std::size_t i = 0; i < scene.views[view].objects.size(); ++i)
            owners.push_back({OwnerKind::Object, i, view});
    }
    owners.push_back({OwnerKind::Light});
    for (std::size_t i = 0; i < scene.materials.size(); ++i)
        owners.push_back({OwnerKind::Material, i});
    for (std::size_t i = 0; i < scene.stack.size(); ++i) owners.push_back({OwnerKind::Effect, i});
    return owners;
}

Settings& settingsOf(Scene& scene, Owner owner) { return settingsIn(scene, owner); }
const Settings& settingsOf(const Scene& scene, Owner owner) { return settingsIn(scene, owner); }

Parameters parametersOf(const Scene& scene, Owner owner, ShaderSource& shaders) {
    switch (owner.kind) {
        case OwnerKind::Camera: return cameraParameters();
        case OwnerKind::View: return viewParameters();
        case OwnerKind::Light: return lightParameters();
        case OwnerKind::Object: return objectParameters();
        case OwnerKind::Material:
            return parametersIn(shaders.surface(scene.materials.at(owner.index)));
        case OwnerKind::Effect: break;
    }
    return effectParameters(shaders.effect(scene.stack.at(owner.index).source));
}

std::string nameOf(const Scene& scene, Owner owner) {
    const auto ofView = [&](const std::string& name) {
        return owner.view == mainView(scene) ? name : fmt::format("{}#{}", name, owner.view + 1);
    };
    switch (owner.kind) {
        case OwnerKind::Camera: return ofView("camera");
        case OwnerKind::View: return ofView("view");
        case OwnerKind::Light: return "light";
        case OwnerKind::Material: return scene.materials.at(owner.index).name;
        case OwnerKind::Object: return scene.views.at(owner.view).objects.at(owner.index).name;
        case OwnerKind::Effect: break;
    }
    return stackEntryName(scene.stack, owner.index);
}

std::string shortName(const std::string& source) { return Path{source}.stem().string(); }

std::size_t mainView(const Scene& scene) {
    for (std::size_t view = scene.views.size(); view-- > 0;)
        if (scene.views[view].targets.empty()) return view;
    return scene.views.size() - 1;
}

const Material* findMaterial(const Scene& scene, std::string_view name) {
    const auto found = std::ranges::find(scene.materials, name, &Material::name);
    return found == scene.materials.end() ? nullptr : &*found;
}

std::map<std::string_view, const Material*> materialsByName(const Scene& scene) {
    std::map<std::string_view, const Material*> materials;
    for (const Material& material : scene.materials) materials.emplace(material.name, &material);
    return materials;
}

bool hasRunningTracks(const Scene& scene) {
    return std::ranges::any_of(ownersOf(scene), [&](Owner owner) {
        if (owner.kind == OwnerKind::Effect && !scene.stack[owner.index].enabled) return false;
        return hasRunningTrack(settingsOf(scene, owner), scene.timeline) ||
               (owner.kind == OwnerKind::Object &&
                hasRunningTrack(scene.views[owner.view].objects[owner.index].overrides,
                                scene.timeline));
    });
}

}  // namespace dapple
