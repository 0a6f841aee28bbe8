// The options that describe a scene, which the window, `render` and `bench` share.
#pragma once

#include "cli/command_line.hpp"
#include "import/assignment.hpp"
#include "plan/options.hpp"

namespace dapple {

struct SceneOptions {
    Arguments files;
    std::optional<std::string> mesh;
    std::optional<std::string> surface;
    std::optional<std::string> image;
    Arguments effects;
    std::vector<Assignment> assignments;
    std::optional<glm::ivec2> size;
    std::optional<float> scale;
    std::optional<int> samples;
    std::optional<double> time;
    std::optional<double> framesPerSecond;
    bool hdr = false;
    bool transparent = false;
    StencilPath path = StencilPath::Automatic;
    bool noFuse = false;

    /// Whether they say what to show, and not only how.
    bool namesContent() const;
    PlanOptions plan() const { return {.fuse = !noFuse, .path = path}; }
};

/// Declares FILE and the options, to be parsed into `options`.
void addSceneOptions(CommandLine& line, SceneOptions& options);

struct BuiltScene {
    Scene scene;
    Path sceneFile;  ///< The user's `.dapple` file that it came from, if any.
    std::set<Path> inputs;
    Problems warnings;
};

/// Opens the files over a plain scene and applies the options. It needs no OpenGL.
BuiltScene buildScene(const SceneOptions& options, Library& library);

}  // namespace dapple
