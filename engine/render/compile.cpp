#include "render/compile.hpp"

#include "gl/driver.hpp"
#include "glsl/compiler_log.hpp"
#include "glsl/isolate.hpp"
#include "plan/generate.hpp"

namespace dapple {
namespace {

static_assert(static_cast<int>(gl::Stage::Compute) == static_cast<int>(ShaderStage::Compute));

Problems problemsOf(const gl::Program& program, const StageSources& sources, const Shader& shader) {
    Problems found = parseCompilerLog(program.linkLog(), {});
    for (const auto& [stage, log] : program.stageLogs())
        merge(found, parseCompilerLog(log, sources.at(static_cast<ShaderStage>(stage))));
    Problems problems;
    for (Problem problem : found) {
        const bool placed = !problem.where.file.empty();
        // A working program's remarks matter only where they are about the author's own lines.
        if (program.linked() && (problem.severity == Severity::Error || !placed)) continue;
        problem.message = withoutSlotPrefixes(problem.message);
        if (!placed) problem.where = {shader.file};
        merge(problems, {&problem, 1});
    }
    if (!program.linked() && !hasErrors(problems))
        problems.push_back(shaderProblem(shader, "the driver refused it and gave no reason"));
    return problems;
}

}  // namespace

Problem shaderProblem(const Shader& shader, std::string_view message) {
    return {{shader.file}, fmt::format("'{}': {}", shader.name, message)};
}

Compiled compile(const Recipe& recipe) {
    const ShaderPtr shader = shadersOf(recipe).front();
    const StageSources sources = generate(recipe);
    if ((sources.contains(ShaderStage::TessControl) ||
         sources.contains(ShaderStage::TessEvaluation)) &&
        !gl::currentDriver().tessellation)
        return {nullptr,
                {shaderProblem(*shader, "tessellation needs OpenGL 4.0, which this driver lacks")}};
    std::map<gl::Stage, std::string_view> texts;
    for (const auto& [stage, source] : sources)
        texts[static_cast<gl::Stage>(stage)] = source.text();
    auto program = std::make_shared<const gl::Program>(texts);
    return {program->linked() ? program : nullptr, problemsOf(*program, sources, *shader)};
}

}  // namespace dapple
