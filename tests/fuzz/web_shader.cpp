// Shadertoy and ISF. The parts of an input: the main file; a buffer's tab, which also serves as an
// ISF vertex stage; the Common tab; the README that wires the tabs.
#include "import/web_shader.hpp"

#include <algorithm>

#include "fuzz/target.hpp"

namespace dapple::fuzz {
namespace {

constexpr std::string_view toySample = R"(#define V vec2
#define F(x) x
struct S { float a[2]; V b; } s;
uniform float gain = 1.; // [0, 2]
void mainImage(out vec4 c, vec2 p) { S t; highp float x, \
y[2];
#if __VERSION__ > 100
for (int i; i < 2; i++) c += texture(iChannel0, p) * iChannelResolution[1].x;
#else
c = vec4(unpackHalf2x16(1u), gl_FragCoord.xy);
#endif
}
)";

constexpr std::string_view tabsSample =
    "void mainImage(out vec4 c, in vec2 p) { c = textureLod(iChannel1, p, one); }\n\f"
    "void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(p), 0); discard; }\n\f"
    "const float one = 1.;\n\f### Buffer A\n * **iChannel0**: Buffer A _(nearest, clamp)_\n"
    "### Image\n * **iChannel1**: [texture](/media/a/tex12.png) _(mipmap, repeat, vflipped)_\n";

constexpr std::string_view exportSample = R"({"Shader": {"info": {"name": "n"}, "renderpass": [
{"type": "image", "code": "void mainImage(out vec4 c, vec2 p) {\n c = texture(iChannel0, p); }",
 "inputs": [{"channel": 0, "ctype": "buffer", "id": 257, "sampler": {"filter": "linear"}},
  {"channel": 1, "type": "cubemap", "filepath": "a.png", "sampler": {"vflip": "false"}}]},
{"type": "common", "code": "float f;"}, {"type": "sound", "code": ""},
{"type": "buffer", "outputs": [{"id": 257}], "code": "void mainImage(out vec4 c, vec2 p) {}"}]}})";

constexpr std::string_view isfSample = R"(/*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"},
{"NAME": "n", "TYPE": "long", "VALUES": [1, 2], "LABELS": ["a"], "MIN": 1, "MAX": 2},
{"NAME": "tint", "TYPE": "color", "DEFAULT": [1., .5, 0, 1],}, {"NAME": "go", "TYPE": "event"}],
"PASSES": [{"TARGET": "t", "WIDTH": "$WIDTH/$n", "PERSISTENT": true}, {"TARGET": "u"}]}*/
void main() { gl_FragColor = IMG_THIS_PIXEL(inputImage) * pow(TIME, 3.); }
)";

constexpr std::string_view oldIsfSample = R"(/*{"PERSISTENT_BUFFERS": {"b": {"FLOAT": true}},
"IMPORTED": [{"NAME": "map", "PATH": "Image.vs"}], "INPUTS": [{"NAME": "a", "TYPE": "audio"}]}*/
varying vec2 v; void main() { gl_FragColor = IMG_NORM_PIXEL(b, v) + _b_imgRect; }
)"
                                          "\fvarying vec2 v; void main() { vv_vertShaderInit(); }";

void requireSoundPasses(const Shader& shader) {
    require(!shader.passes.empty(), "a shader has a pass");
    for (const ShaderPass& pass : shader.passes) {
        const auto& program = std::get<ProgramPass>(pass);
        const bool buffered = std::ranges::count(shader.buffers, program.target, &Buffer::name) > 0;
        require(buffered != (&pass == &shader.passes.back()), "all but the last fill a buffer");
        require(program.sources.size() == 2, "a pass has a vertex and a fragment stage");
    }
}

}  // namespace

bool checkWebShader(std::string_view input) {
    const std::vector<std::string> parts = partsOf(input, 4);
    const Path file = inputFile("Image.glsl");
    Overlay overlay{{file, parts[0]}};
    for (const auto& [name, part] :
         {std::pair{"Buffer A.glsl", 1}, {"Image.vs", 1}, {"Common.glsl", 2}, {"README.md", 3}})
        if (!parts[part].empty()) overlay[inputFile(name)] = parts[part];
    FileReader files = readerOf(overlay);
    const ShaderRole role = input.size() % 2 == 0 ? ShaderRole::Surface : ShaderRole::Effect;
    const auto read = attempt([&] { return readWebShader(file, role, file.parent_path(), files); });
    if (!read.value) require(!read.problems[0].where.file.empty(), "a refusal names the file");
    if (!read.value || !*read.value) return false;
    requireSoundPasses(**read.value);
    requireDrawable(std::make_shared<Shader>(**read.value), role, false);
    return true;
}

Samples webShaderSamples() {
    return {std::string{toySample}, std::string{tabsSample}, std::string{exportSample},
            std::string{isfSample}, std::string{oldIsfSample}};
}

}  // namespace dapple::fuzz
