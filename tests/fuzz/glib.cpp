// glman scenes. The parts of an input: the scene; the shader that it may name as a.vert or a.frag.
#include "import/glib.hpp"

#include "fuzz/target.hpp"

namespace dapple::fuzz {
namespace {

constexpr std::string_view glibShaderSample =
    "uniform float uA, Timer; uniform bool uOn; uniform vec4 uColor; uniform int FaceIndex;\n"
    "layout(binding = 6) uniform sampler2D uFlat; uniform samplerCube uCube;\n"
    "uniform sampler3D Noise3; void main() { uFlat; uCube; Noise3; }";

constexpr std::string_view shapesSample = R"(##OpenGL GLIB
GSTAP
Perspective 70
LookAt 0 0 3  0 0 0  0 1 0
Timer 4
Vertex a.vert
Fragment A.frag
Program P uA <.01 .05 0,5> \
    uOn <true> uColor {1. .5 0.} // Orange
Color 1 0 0
PushMatrix
Translate 1 2 3
Rotate 90 0 1 0
Scale 2
Sphere 1 20 20
PopMatrix
WireTorus .2 1
Soccerball
Obj "my cow.obj"
)";

constexpr std::string_view passesSample = R"(Ortho -1 1 -1 1
WindowSize 300 200
MessageBox Two passes
Texture2D 6 512 512
Texture3D 3 noise3d.064.tex
CubeMap 5 a.bmp b.bmp c.bmp d.bmp e.bmp f.bmp
Noise3D 32
Clamp
RenderToTexture 6
Background 0 0 0 1
Clear
Fragment a.frag
Program Q uFlat 6 uCube 5
QuadXY .2 1 4 4
RenderToTexture
LineWidth 3
NumPatchVertices 4
glBegin gl_line_strip
glVertex 0 0 0
glVertex 1 1 1
glEnd
Triangles [0 0 0] [1 0 0] [0 1 0]
)";

}  // namespace

bool checkGlib(std::string_view input) {
    const std::vector<std::string> parts = partsOf(input, 2);
    const Path file = inputFile("a.glib");
    FileReader files = readerOf(
        {{file, parts[0]}, {inputFile("a.vert"), parts[1]}, {inputFile("a.frag"), parts[1]}});
    Problems warnings;
    const auto scene = attempt([&] { return readGlib(file, file.parent_path(), files, warnings); });
    if (scene.value)
        requireSavable(*scene.value);
    else
        require(scene.problems[0].where.file == file, "a refusal names the file");
    return scene.value.has_value();
}

Samples glibSamples() {
    return {fmt::format("{}\f{}", shapesSample, glibShaderSample),
            fmt::format("{}\f{}", passesSample, glibShaderSample)};
}

}  // namespace dapple::fuzz
