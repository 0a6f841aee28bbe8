#include "render/used_parameters.hpp"

#include <algorithm>

namespace dapple {
namespace {

/// What the names of `shader` start with in the program of `recipe`, for each use that it has.
std::vector<std::string> prefixesOf(const ShaderPtr& shader, const Recipe& recipe) {
    std::vector<std::string> prefixes;
    if (recipe.program && recipe.program->shader == shader) prefixes.emplace_back();
    for (std::size_t slot = 0; slot < recipe.stages.size(); ++slot)
        if (recipe.stages[slot].shader == shader) prefixes.push_back(slotPrefix(slot));
    return prefixes;
}

bool decidesSize(const Shader& shader, const std::string& name) {
    std::string sizes;
    for (const Buffer& buffer : shader.buffers)
        sizes += fmt::format("{} {} ", buffer.width, buffer.height);
    for (const ShaderPass& pass : shader.passes)
        if (const auto* stage = std::get_if<FunctionPass>(&pass)) sizes += stage->shrink + " ";
    return contains(codeTokens(sizes), name);
}

}  // namespace

std::set<std::string> droppedParameters(const ShaderPtr& shader, const Plan& plan,
                                        const ProgramCache& programs) {
    std::set<std::string> dropped;
    for (const Parameter& parameter : shader->parameters)
        if (!parameter.constant) dropped.insert(parameter.name);
    bool drawn = false;
    for (const Pass* pass : passesToCompile(plan)) {
        for (const Draw& draw : pass->draws) {
            for (const std::string& prefix : prefixesOf(shader, draw.recipe)) {
                const Compiled* compiled = programs.find(draw.recipe);
                if (!compiled || !compiled->program) return {};
                drawn = true;
                for (const gl::Uniform& uniform : compiled->program->uniforms())
                    if (uniform.name.starts_with(prefix))
                        dropped.erase(uniform.name.substr(prefix.size()));
            }
        }
    }
    std::erase_if(dropped,
                  [&](const std::string& name) { return !drawn || decidesSize(*shader, name); });
    return dropped;
}

}  // namespace dapple
