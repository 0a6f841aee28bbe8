// Dapple's own and legacy GLSL. The parts of an input: a fragment stage or an effect; a probe; a
// compiler's log; the include part.glsl; a vertex stage; a geometry stage.
#include <algorithm>

#include "editor/syntax.hpp"
#include "fuzz/target.hpp"
#include "glsl/compiler_log.hpp"
#include "glsl/probe.hpp"
#include "glsl/reader.hpp"

namespace dapple::fuzz {
namespace {

constexpr std::string_view sampleLog =
    "0:2(10): error: `x' undeclared\n0(3) : warning C7022: odd\nERROR: 0:2: error(#143) No x\n"
    "WARNING: 0:1: 'y' : unused\nerror: linking failed\n";

constexpr std::string_view legacySample =
    R"(#version 120
#include "part.glsl"
varying vec2 vST; uniform sampler2D uMap; // [textures/bricks.png, nearest, clamp]
uniform int uMode = 1; // [plain | bright] A list
void main() {
    float light = gl_Color.r * tint.g;
    gl_FragColor = texture2D(uMap, vST) * light;
}
)"
    "\fa.frag:6:light * 2\f\fconst vec3 tint = vec3(1, 0.5, 2.0 * 0.25);\n\f"
    R"(varying vec2 vST; attribute vec3 aTangent;
void main() { vST = gl_MultiTexCoord0.st; gl_FrontColor = gl_Color; gl_Position = ftransform(); }
)"
    "\f"
    R"(#version 330 compatibility
#extension GL_EXT_geometry_shader4 : enable
layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;
void main() { for (int i = 0; i < gl_VerticesIn; ++i) { gl_Position = gl_PositionIn[i]; } }
)";

Result<ShaderPtr> readFuzzedShader(const std::vector<std::string>& parts, ShaderRole role) {
    const Path file = inputFile("a.frag");
    Overlay overlay{{file, parts[0]}, {inputFile("part.glsl"), parts[3]}};
    if (!parts[4].empty()) overlay[inputFile("a.vert")] = parts[4];
    if (!parts[5].empty()) overlay[inputFile("a.geom")] = parts[5];
    FileReader files = readerOf(overlay);
    return attempt([&]() -> ShaderPtr {
        const Path folder = checkoutFolder() / "shaders";
        if (role == ShaderRole::Effect)
            return std::make_shared<Shader>(readEffect(file, folder, files));
        SurfaceFiles surface = surfaceFilesBeside(file, files);
        surface.gstap = parts[0].size() % 2 == 0;
        return std::make_shared<Shader>(readSurface(surface, folder, files));
    });
}

}  // namespace

bool checkShader(std::string_view input) {
    const std::vector<std::string> parts = partsOf(input, 6);
    require(classifySyntax(parts[0]).size() == parts[0].size(), "each byte has a colour");
    const Source source{parts[0], {inputFile("a.frag"), 1}};
    for (const Problem& problem : parseCompilerLog(parts[2], source))
        require(problem.where.line <= source.lineCount(), "a log blames a line that exists");

    const bool effect = hasEffectStages(parts[0]) || parts[1].ends_with(' ');
    const ShaderRole role = effect ? ShaderRole::Effect : ShaderRole::Surface;
    const Result<ShaderPtr> shader = readFuzzedShader(parts, role);
    if (!shader.value) return false;
    const Result<ShaderPtr> probed = attempt([&] {
        const Probe probe = parseProbe(parts[1]);
        return probeShader(**shader.value, role,
                           {{inputFile("a.frag"), probe.where.line}, probe.expression});
    });
    requireDrawable(probed.value && *probed.value ? *probed.value : *shader.value, role,
                    input.size() % 2 == 0);
    return true;
}

Samples shaderSamples() {
    Samples samples{std::string{legacySample}};
    for (const auto& [folder, extension] :
         {std::pair{"shaders/post", ".glsl"}, {"shaders/surface", ".frag"}})
        for (const std::string& text : filesIn(folder, extension)) {
            const auto lastStatement = std::ranges::count(text, '\n') - 1;
            samples.push_back(
                fmt::format("{}\fa.frag:{}:vec2(1)\f{}", text, lastStatement, sampleLog));
        }
    return samples;
}

}  // namespace dapple::fuzz
