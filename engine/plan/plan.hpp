// The passes that make a frame: a plain value, made without OpenGL.
#pragma once

#include "plan/frame.hpp"
#include "plan/inspector.hpp"
#include "plan/options.hpp"

namespace dapple {

using PictureId = std::size_t;

/// Each is written once. One that no pass writes is the last frame's, or else all zeros.
struct Picture {
    glm::ivec2 size{1};
    BufferFormat format = BufferFormat::Rgba8;
    int shrink = 1;  ///< Each of its pixels covers a square of this side in the frame.
    bool opaque = false;
    std::string history;  ///< The name under which it passes from one frame to the next.
};

struct Sampler {
    TextureRef texture;
    std::optional<PictureId> picture;  ///< Stands in for the texture's source.
    TextureKind kind = TextureKind::Flat;
};

struct Draw {
    Recipe recipe;
    std::optional<MeshRef> mesh;  ///< Without one, the draw fills its target.
    Values values;                ///< By the names in the generated program.
    std::map<std::string, Sampler, std::less<>> samplers;
    Numbers color{1, 1, 1, 1};
    float lineWidth = 1;
    float pointSize = 1;
    bool loops = false;  ///< So it might never end.
    bool rigid = false;  ///< Its vertices go where the matrices put them.
    bool solid = false;  ///< Each triangle hides what lies behind it.
};

struct Pass {
    std::string name;
    bool scene = false;
    std::vector<PictureId> outputs;
    std::optional<glm::vec4> clear;
    std::optional<PictureId> drawsOver;
    bool depthTest = false;
    int samples = 1;
    std::vector<Draw> draws;
};

struct Plan {
    std::vector<Picture> pictures;
    std::vector<Pass> passes;
    /// The scene's pass, if a stage does its work. It is compiled and never run, so that a surface
    /// is judged by its own text.
    std::optional<Pass> replaced;
    PictureId scene = 0;  ///< What the stack starts from.
    PictureId result = 0;
    Values globals;
    bool opaque = true;
};

enum class Tuning {
    Fast,     ///< Fused, unrolled and in blocks, as far as the options allow.
    StandIn,  ///< A program a stage, the same whatever the values, to draw while Fast compiles.
    Plain,    ///< A program a stage, with every line where its author put it.
};

struct PlanSettings {
    PlanOptions options;  ///< A path that is not Compute means Fragment here.
    Tuning tuning = Tuning::Fast;
};

/// Fails on a size expression that has no value.
Plan planFrame(const Frame& frame, const PlanSettings& settings, Inspector& inspector);

/// The value of this name, if there is one and it is a `T`.
template <class T>
const T* findValue(const Values& values, std::string_view name) {
    const auto found = values.find(name);
    return found == values.end() ? nullptr : std::get_if<T>(&found->second);
}

/// "scene", "fragment" or "compute".
std::string kindOf(const Pass& pass);
std::vector<const Pass*> passesToCompile(const Plan& plan);
std::vector<PictureId> inputsOf(const Pass& pass);
/// A line a pass, such as "compute 1920x1080 sobel + greyscale".
std::string describe(const Plan& plan);

}  // namespace dapple
