#include "plan/recipe.hpp"

namespace dapple {
namespace {

std::uintptr_t addressOf(const ShaderPtr& shader) {
    return reinterpret_cast<std::uintptr_t>(shader.get());
}

}  // namespace

Hash keyOfCode(const StageRecipe& stage) {
    Hasher hasher;
    hasher.add(addressOf(stage.shader), stage.function().function, stage.unroll);
    for (const auto& [name, constant] : stage.constants) hasher.add(name, constant.numbers);
    return hasher.hash();
}

Hash keyOf(const Recipe& recipe) {
    Hasher hasher;
    hasher.add(recipe.block);
    if (const auto& program = recipe.program)
        hasher.add(addressOf(program->shader), program->pass, program->output, program->alpha,
                   program->format, program->untinted);
    for (const StageRecipe& stage : recipe.stages) {
        hasher.add(keyOfCode(stage), stage.function().transposed, stage.alpha, stage.format);
        for (const Read& read : {stage.main, stage.original, stage.saved})
            hasher.add(read.fetch, read.ratio, read.slot, read.opaque);
    }
    return hasher.hash();
}

std::vector<ShaderPtr> shadersOf(const Recipe& recipe) {
    std::vector<ShaderPtr> shaders;
    if (recipe.program) shaders.push_back(recipe.program->shader);
    for (const StageRecipe& stage : recipe.stages) shaders.push_back(stage.shader);
    return shaders;
}

glm::ivec2 workGroupSize(glm::ivec2 block) {
    if (block.x == 1) return {64, 1};
    return block.y == 1 ? glm::ivec2{8, 8} : glm::ivec2{32, 2};
}

}  // namespace dapple
