// The scene: a plain value that holds everything a user can change.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/mesh_ref.hpp"
#include "glsl/shader.hpp"

namespace dapple {

/// How a track runs from a key to the next.
enum class Curve { Spline, Linear, Step, Ease };

struct Key {
    double time = 0;
    Numbers value;
    Curve curve = Curve::Spline;
    bool operator==(const Key&) const = default;
};

/// Sorted by time, with no time twice.
using Keys = std::vector<Key>;

/// An expression of the time `t` for each component; a single one serves them all.
struct Formula {
    std::vector<std::string> components;
    bool operator==(const Formula&) const = default;
};

/// A fixed value or a track. Tracks live in their owners, so they move, copy and die with them.
using Setting = std::variant<Numbers, TextureRef, Keys, Formula>;

/// Only what the user chose. Any other parameter has its initial value, and a name that no
/// parameter has is kept in case the shader declares it again.
using Settings = std::map<std::string, Setting, std::less<>>;

struct Material {
    std::string name;
    std::string surface;  ///< A name from the library, or an absolute path.
    SurfaceFiles files;   ///< When it has stages, they stand in for `surface`.
    Settings settings;
    bool operator==(const Material&) const = default;
};

struct Object {
    std::string name;
    MeshRef mesh;
    std::string material;
    Settings settings;          ///< Of objectParameters().
    Settings overrides;         ///< Stand in for the material's settings on this object alone.
    glm::mat4 placement{1.0f};  ///< Acts on the mesh before the scale, rotation and position.
    bool operator==(const Object&) const = default;
};

struct View {
    Settings camera;    ///< Of cameraParameters().
    Settings settings;  ///< Of viewParameters().
    std::vector<Object> objects;
    /// The buffers that it draws into, one for each fragment output, which later views read as
    /// "buffer:NAME". With none it draws the picture.
    std::vector<std::string> targets;
    glm::ivec2 targetSize{0};  ///< Zero for the frame's size.
    bool clear = true;         ///< Otherwise it draws over what an earlier view left there.
    bool operator==(const View&) const = default;
};

struct Effect {
    std::string source;  ///< A name from the library, or an absolute path.
    bool enabled = true;
    Settings settings;
    bool operator==(const Effect&) const = default;
};

enum class Repeat { Once, Loop, PingPong };

struct Timeline {
    double duration =
        10;  ///< With `repeat`, it steers playback only: time t always looks the same.
    Repeat repeat = Repeat::Loop;
    double framesPerSecond = 60;
    double time = 0;                       ///< Where the scene opens, and the time of a still.
    std::optional<double> keysHeldAt;      ///< Set while keyed tracks are switched off.
    std::optional<double> formulasHeldAt;  ///< Set while expression tracks are switched off.
    bool operator==(const Timeline&) const = default;
};

struct Canvas {
    std::optional<glm::ivec2> size;  ///< Of captures; else the picture's, or a default.
    float scale = 1;                 ///< Enlarges captures and keeps their look.
    int samples = 4;
    bool hdr = false;
    bool operator==(const Canvas&) const = default;
};

struct Scene {
    std::string description;
    std::vector<View> views{View{}};  ///< Drawn in order; never empty.
    std::string picture;              ///< A texture source that stands in for the views.
    Settings light;                   ///< Of lightParameters().
    std::vector<Material> materials;
    std::vector<Effect> stack;
    Timeline timeline;
    Canvas canvas;
    bool operator==(const Scene&) const = default;
};

}  // namespace dapple
