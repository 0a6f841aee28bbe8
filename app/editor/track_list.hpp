// The tracks of a scene, as the timeline lists and addresses them.
#pragma once

#include "scene/owners.hpp"

namespace dapple {

struct TrackId {
    Owner owner;
    std::string name;
    bool overrides = false;  ///< The owner is an object, and the parameter is its material's.
    auto operator<=>(const TrackId&) const = default;
};

struct Track {
    TrackId id;
    std::string ownerName;
    Parameter parameter;   ///< Made up to fit the track when it is not declared.
    bool declared = true;  ///< Otherwise its shader is missing, or has dropped the uniform.

    /// As `--set` spells it.
    std::string title() const { return ownerName + "." + id.name; }
};

std::vector<Track> tracksOf(const Scene& scene, ShaderSource& shaders);

/// Each gives null for an address that edits have made stale.
Settings* settingsFor(Scene& scene, const TrackId& track);
Setting* settingFor(Scene& scene, const TrackId& track);
Keys* keysFor(Scene& scene, const TrackId& track);

/// The nearest value that the parameter can take: of its length, and whole if it must be.
Numbers fittedTo(const Parameter& parameter, const Numbers& numbers);
/// "x", "g" and the like, or nothing for a lone number.
std::string componentName(const Parameter& parameter, std::size_t component);

}  // namespace dapple
