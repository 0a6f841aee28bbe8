// The parts of a scene that have settings, named alike so one control or option serves them all.
#pragma once

#include "scene/shader_source.hpp"

namespace dapple {

enum class OwnerKind { Camera, View, Light, Material, Object, Effect };

struct Owner {
    OwnerKind kind = OwnerKind::Camera;
    std::size_t index = 0;  ///< Among the materials, the effects, or its view's objects.
    std::size_t view = 0;   ///< Of a camera, view or object.
    auto operator<=>(const Owner&) const = default;
};

std::vector<Owner> ownersOf(const Scene& scene);
Settings& settingsOf(Scene& scene, Owner owner);
const Settings& settingsOf(const Scene& scene, Owner owner);
/// An effect's include `amount`. Empty for a shader that cannot be read.
Parameters parametersOf(const Scene& scene, Owner owner, ShaderSource& shaders);
/// As the command line spells it: "camera", "light", an object's name, "gaussian#2".
std::string nameOf(const Scene& scene, Owner owner);
/// A built-in's name, or a file's without its folder and extension.
std::string shortName(const std::string& source);

/// The last view that draws the picture: the one that the user steers.
std::size_t mainView(const Scene& scene);
const Material* findMaterial(const Scene& scene, std::string_view name);
/// For looking up many. A name that no material has gives null.
std::map<std::string_view, const Material*> materialsByName(const Scene& scene);
/// Whether any track can change with time.
bool hasRunningTracks(const Scene& scene);

}  // namespace dapple
