#include "editor/track_list.hpp"

#include <algorithm>

#include "editor/edits.hpp"
#include "scene/tracks.hpp"

namespace dapple {
namespace {

Parameter madeUpParameter(const std::string& name, const Setting& setting) {
    std::size_t count = 1;
    if (const auto* formula = std::get_if<Formula>(&setting))
        count = std::max(count, formula->components.size());
    else
        for (const Key& key : std::get<Keys>(setting)) count = std::max(count, key.value.size());
    return {.name = name, .initial = Numbers(count)};
}

bool holdsTracks(const Settings& settings) {
    return std::ranges::any_of(settings, [](const auto& entry) { return isTrack(entry.second); });
}

/// In the order of the controls, with the undeclared ones last.
void listTracks(const Settings& settings, const Parameters& parameters, Track track,
                std::vector<Track>& tracks) {
    std::map<std::ptrdiff_t, std::vector<Track>> byPlace;
    for (const auto& [name, setting] : settings) {
        if (!isTrack(setting)) continue;
        const auto found = std::ranges::find(parameters, name, &Parameter::name);
        track.id.name = name;
        track.declared = found != parameters.end() && found->type != ParameterType::Texture;
        track.parameter = track.declared ? *found : madeUpParameter(name, setting);
        byPlace[found - parameters.begin()].push_back(track);
    }
    for (auto& [place, listed] : byPlace) std::ranges::move(listed, std::back_inserter(tracks));
}

}  // namespace

std::vector<Track> tracksOf(const Scene& scene, ShaderSource& shaders) {
    std::vector<Track> tracks;
    for (const Owner owner : ownersOf(scene)) {
        if (const Settings& settings = settingsOf(scene, owner); holdsTracks(settings))
            listTracks(settings, parametersOf(scene, owner, shaders),
                       {{owner}, nameOf(scene, owner)}, tracks);
        if (owner.kind != OwnerKind::Object) continue;
        const Object& object = scene.views[owner.view].objects[owner.index];
        if (!holdsTracks(object.overrides)) continue;
        const Material* material = findMaterial(scene, object.material);
        const ShaderPtr shader = material ? shaders.surface(*material).shader : nullptr;
        listTracks(object.overrides, shader ? shader->parameters : Parameters{},
                   {{.owner = owner, .overrides = true}, object.name}, tracks);
    }
    return tracks;
}

Settings* settingsFor(Scene& scene, const TrackId& track) {
    if (!stillExists(scene, track.owner)) return nullptr;
    return track.overrides ? &objectAt(scene, track.owner).overrides
                           : &settingsOf(scene, track.owner);
}

Setting* settingFor(Scene& scene, const TrackId& track) {
    Settings* settings = settingsFor(scene, track);
    if (!settings) return nullptr;
    const auto found = settings->find(track.name);
    return found == settings->end() ? nullptr : &found->second;
}

Keys* keysFor(Scene& scene, const TrackId& track) {
    return std::get_if<Keys>(settingFor(scene, track));
}

Numbers fittedTo(const Parameter& parameter, const Numbers& numbers) {
    Numbers fitted = numbers;
    for (float& number : fitted) {
        if (parameter.type == ParameterType::Bool) number = number >= 0.5f ? 1 : 0;
        if (parameter.choices.empty()) continue;
        const auto distance = [number](const Choice& choice) {
            return std::abs(static_cast<float>(choice.value) - number);
        };
        number = static_cast<float>(std::ranges::min(parameter.choices, {}, distance).value);
    }
    return std::get<Numbers>(valueAt(parameter, {{parameter.name, fitted}}, {}));
}

std::string componentName(const Parameter& parameter, std::size_t component) {
    const std::size_t count = std::get<Numbers>(parameter.initial).size();
    if (count == 1) return {};
    if (count > 4) return std::to_string(component);
    return {(parameter.color ? "rgba" : "xyzw")[component]};
}

}  // namespace dapple
