// A scene at one moment: every track read, every shader looked up.
#pragma once

#include "plan/frame_input.hpp"
#include "scene/shader_source.hpp"

namespace dapple {

struct ShaderUse {
    ShaderPtr shader;
    Values values;      ///< One for each parameter, with `px` lengths already scaled.
    std::string owner;  ///< Tells this use's persistent buffers from another's.
};

struct FrameObject {
    std::size_t material = 0;
    MeshRef mesh;
    Values overrides;
    glm::mat4 model{1};
    Numbers color{1, 1, 1, 1};
    float lineWidth = 1;
    float pointSize = 1;
};

struct FrameView {
    glm::ivec2 size{0};
    glm::mat4 view{1};
    glm::mat4 projection{1};
    std::optional<glm::mat4> anchor;  ///< Stands in for `view` as the shaders' eye space.
    glm::vec4 background{0};
    float farDistance = 0;
    std::vector<FrameObject> objects;
    std::vector<std::string> targets;
    bool clear = true;
};

struct FrameEffect {
    ShaderUse use;
    float amount = 1;
    std::size_t position = 0;  ///< In the scene's stack.
};

struct Frame {
    glm::ivec2 size{0};
    int samples = 1;
    bool hdr = false;
    bool opaque = true;
    Values globals;  ///< The built-in uniforms that every draw shares.
    std::vector<ShaderUse> materials;
    std::vector<FrameView> views;
    std::vector<FrameEffect> effects;  ///< Those that are switched on and could be read.
    Problems problems;
};

/// The number of the frame, at the scene's rate, that is showing at `time`.
int frameIndexAt(const Timeline& timeline, double time);

/// `pictureSize` is that of the scene's picture, if it has one.
Frame evaluate(const Scene& scene, ShaderSource& shaders, const FrameInput& input,
               glm::ivec2 pictureSize = {0, 0});

/// Whether the frame depends on the frames before it.
bool hasFeedback(const Frame& frame);

}  // namespace dapple
