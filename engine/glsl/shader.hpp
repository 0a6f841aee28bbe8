// A surface or an effect, as every reader describes it and the planner runs it.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "glsl/parameter.hpp"
#include "glsl/source.hpp"

namespace dapple {

enum class ShaderRole { Surface, Effect };
enum class BufferFormat { Rgba8, Rgba16F, Rgba32F };

/// The name under which an effect reads the picture so far.
constexpr std::string_view inputBuffer = "input";

/// A picture that a pass writes. A read gets the latest one: this frame's if its pass has run,
/// else the last frame's if it persists, else zeros.
struct Buffer {
    std::string name;
    std::optional<BufferFormat> format;  ///< The scene's, unless given.
    /// Expressions of `width`, `height` and the parameters. Results are truncated, to at least 1.
    std::string width = "width";
    std::string height = "height";
    bool persistent = false;
    bool operator==(const Buffer&) const = default;
};

/// A whole GLSL program. It has a vertex stage: see addStockVertexStage().
struct ProgramPass {
    StageSources sources;
    std::string target;  ///< A buffer's name. The last pass is the result, with one or without.
    Values values;       ///< Uniforms that this pass fixes; samplers may name "buffer:NAME".
    bool operator==(const ProgramPass&) const = default;
};

/// What a stage may read of the picture before it, which its function's signature tells.
enum class Reach {
    Color,    ///< vec4 f(vec4 pixel)
    Stencil,  ///< vec4 f(), with tap(dx, dy)
    Gather,   ///< vec4 f(vec2 uv), with pictureAt(uv)
};

/// One function of an effect file. The planner fuses these and generates their programs.
struct FunctionPass {
    std::string function;
    Reach reach = Reach::Color;
    std::string shrink = "1";  ///< An expression: the frame's size over this stage's.
    bool transposed = false;   ///< Swaps the arguments of `tap`, so one function serves both axes.
    std::string with;          ///< The buffer that `saved` reads.
    std::string target;        ///< The buffer's name, if a later stage or frame reads it.
    std::optional<BufferFormat> format;
    bool operator==(const FunctionPass&) const = default;
};

using ShaderPass = std::variant<ProgramPass, FunctionPass>;

struct Shader {
    std::string name;
    std::string summary;  ///< From the comment that opens the file.
    Path file;            ///< The fragment stage, or the effect's file.
    Parameters parameters;
    std::vector<Buffer> buffers;
    /// A surface's last pass is drawn on its mesh. Every other pass fills its target.
    std::vector<ShaderPass> passes;
    Source functions;  ///< The code of the function passes.
    Problems warnings;
    bool operator==(const Shader&) const = default;
};

/// A shader never changes once read, so its address tells one version from the next.
using ShaderPtr = std::shared_ptr<const Shader>;

/// The files of a surface, and how to read them.
struct SurfaceFiles {
    std::map<ShaderStage, Path> stages;
    /// Comments for uniforms, such as "[0, 1]", that stand in for the source's own.
    std::map<std::string, std::string> controls;
    bool gstap = false;  ///< Gives the legacy built-ins their names from glman's GSTAP mode.

    bool operator==(const SurfaceFiles&) const = default;
};

}  // namespace dapple
