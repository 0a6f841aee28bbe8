// A plan in the making, and the pieces that views and effects both build from.
#pragma once

#include "plan/plan.hpp"

namespace dapple {

/// The latest picture under each buffer name.
using BufferNames = std::map<std::string, PictureId, std::less<>>;

struct Planning {
    const Frame& frame;
    const PlanSettings& settings;
    Inspector& inspector;
    Plan plan;

    PictureId add(Picture picture);
    /// `wanted`, or else the scene's format.
    BufferFormat format(std::optional<BufferFormat> wanted = {}) const;
    /// What to do with a shader's alpha: `transparent`, unless the picture is opaque.
    Alpha alpha(Alpha transparent) const;
    bool fast() const { return settings.tuning == Tuning::Fast; }
};

/// The value of a size expression of `use`, in which `width` and `height` are the frame's.
double sizeExpression(const Planning& planning, const ShaderUse& use, const std::string& text);

/// The name under which the buffer `name` of `use` persists, or nothing if it does not.
std::string historyName(const ShaderUse& use, std::string_view name);

/// Gives `draw` the values and textures of one shader, under names that start with `prefix`.
void bindValues(Planning& planning, Draw& draw, const Values& values, const CodeFacts& facts,
                const BufferNames& buffers, const std::string& prefix = {});

/// A draw of one of the whole programs of `use`, without a mesh or matrices yet.
Draw programDraw(Planning& planning, const ShaderUse& use, const ProgramRecipe& program,
                 const BufferNames& buffers, Values overrides = {});
void setMatrices(Draw& draw, const glm::mat4& model, const glm::mat4& view,
                 const glm::mat4& projection, glm::ivec2 size);
/// Matrices under which the square from -1 to 1 fills the target and faces the viewer.
void setScreenMatrices(Draw& draw, glm::ivec2 size);

/// Names the buffers of a shader of whole programs as they are before its first pass.
void addPastBuffers(Planning& planning, const ShaderUse& use, BufferNames& buffers);
/// The pass that fills its target with the program `index` of `use`. Updates `buffers`.
Pass fillingPass(Planning& planning, const ShaderUse& use, std::size_t index, BufferNames& buffers);

}  // namespace dapple
