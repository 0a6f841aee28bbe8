// Everything that decides the text of one program, and nothing that a slider changes.
#pragma once

#include "base/hash.hpp"
#include "glsl/constant.hpp"
#include "glsl/shader.hpp"

namespace dapple {

/// What happens to the alpha that a shader gives.
enum class Alpha {
    AsWritten,
    Opaque,
    Premultiply,
    Cover,  ///< Raised to the brightest channel, so that light added over nothing shows.
};

/// How a stage gets at a picture.
enum class Fetch {
    None,
    Register,  ///< It is the input of an earlier stage of the same program.
    Same,      ///< From a texture of the stage's size.
    Enlarge,   ///< Bilinearly, from a smaller one.
    Reduce,    ///< As the mean of a square of a larger one.
    Resize,    ///< As Same, Enlarge or Reduce, whichever a uniform says.
    Stretch,   ///< Filtered, from one whose size is no simple fraction of the frame.
};

struct Read {
    Fetch fetch = Fetch::None;
    int ratio = 0;         ///< Between the two sizes, or 0 when a uniform gives it.
    std::size_t slot = 0;  ///< The stage whose input a Register is.
    bool opaque = false;   ///< Its alpha is known to be 1, and need not be unpacked.
};

struct StageRecipe {
    ShaderPtr shader;
    std::size_t pass = 0;
    Constants constants;
    bool unroll = false;
    Alpha alpha = Alpha::AsWritten;
    BufferFormat format = BufferFormat::Rgba8;
    Read main;
    Read original;
    Read saved;

    const FunctionPass& function() const { return std::get<FunctionPass>(shader->passes[pass]); }
};

enum class ProgramOutput {
    AsWritten,
    Picture,   ///< Its first output alone, with its alpha settled.
    Geometry,  ///< The eye-space normal and depth, in place of its colour.
};

struct ProgramRecipe {
    ShaderPtr shader;
    std::size_t pass = 0;
    ProgramOutput output = ProgramOutput::AsWritten;
    Alpha alpha = Alpha::AsWritten;
    BufferFormat format = BufferFormat::Rgba8;
    bool untinted = false;  ///< `vColor` is known to be white, and need not be interpolated.
};

/// A whole program, or stages, or a program and the colour stages that follow it. If the first
/// stage is a colour stage and the second a stencil, the first is applied to each tap.
struct Recipe {
    std::optional<ProgramRecipe> program;
    std::vector<StageRecipe> stages;
    glm::ivec2 block{0};  ///< The pixels of one compute invocation; zero for a fragment shader.

    bool computes() const { return block.x > 0; }
    bool filtersTaps() const {
        return stages.size() > 1 && stages[1].function().reach == Reach::Stencil;
    }
};

/// Tells shaders apart by address, so it holds only while they live.
Hash keyOf(const Recipe& recipe);
Hash keyOfCode(const StageRecipe& stage);
std::vector<ShaderPtr> shadersOf(const Recipe& recipe);

/// The invocations of a work group. Its rows are whole vectors of a software rasteriser.
glm::ivec2 workGroupSize(glm::ivec2 block);

}  // namespace dapple
