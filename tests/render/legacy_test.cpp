// Legacy GLSL and glman's scenes, drawn. Every program is also held against glslangValidator,
// because Mesa accepts much that other drivers refuse.
#include "glsl/legacy.hpp"

#include "import/open.hpp"
#include "inspect/lens.hpp"
#include "platform/process.hpp"
#include "render/fixture.hpp"
#include "scene/scene_file.hpp"

namespace dapple::test {
namespace {

const std::string passingVertexStage = R"(#version 330 compatibility
out vec2 vST;
void main() {
    vST = gl_MultiTexCoord0.st;
    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
})";

const std::string squareView = "Ortho -1 1 -1 1\nLookAt 0 0 3 0 0 0 0 1 0\nBackground 0 0 0\n";
const std::string usualProgram = "Vertex a.vert\nFragment a.frag\nProgram P ";

struct LegacyStudio : Studio {
    LegacyStudio() { file("a.vert", passingVertexStage); }

    void validate(const Material& material) {
        static const std::array extensions{"vert", "tesc", "tese", "geom", "frag"};
        const LoadedShader& loaded = library.surface(material);
        REQUIRE(loaded.shader);
        std::vector<std::string> command{"glslangValidator", "-l"};
        for (const auto& [stage, source] : std::get<ProgramPass>(loaded.shader->passes[0]).sources)
            command.push_back(folder.write(
                fmt::format("adapted.{}", extensions.at(static_cast<int>(stage))), source.text()));
        const ProcessResult result = Process{command}.finish();
        INFO(result.output);
        CHECK(result.status == 0);
    }

    Scene open(const std::string& name, const std::string& text) {
        Scene scene;
        Problems warnings;
        openInto(scene, file(name, text), library, warnings);
        CHECK(warnings.empty());
        for (const Material& material : scene.materials) validate(material);
        scene.canvas.samples = 1;
        return scene;
    }

    Image draw(const std::string& glib) { return render(open("s.glib", glib), {16, 16}); }
};

bool shows(const Image& picture, int x, int y, glm::vec3 color) {
    const glm::vec4 pixel = picture.at(x, y);
    UNSCOPED_INFO(fmt::format("({}, {}) is {} {} {}", x, y, pixel.r, pixel.g, pixel.b));
    return largestDifference(pixel, {color, 1}) <= 1;
}

TEST_CASE("a modern shader comes through untouched", "[legacy]") {
    const std::string text =
        "#version 330 core\n// gl_FragColor, varying\n#define texture2D texture\n"
        "out vec4 my_gl_FragColor;\nfloat attribute() { return 1; }\nvoid main() { texture2D; }\n";
    StageSources sources{{ShaderStage::Fragment, Source{text}}};
    CHECK_FALSE(adaptLegacy(sources));
    CHECK(sources.at(ShaderStage::Fragment).text() == text);
}

TEST_CASE_METHOD(LegacyStudio, "every dialect of a lone fragment shader paints (s,t)", "[legacy]") {
    const std::string text = GENERATE(
        "varying vec2 vST; void main() { gl_FragColor = vec4(vST, 0, 1); }",
        "#version 110\nvoid main() { gl_FragColor = vec4(gl_TexCoord[0].st, 0, 1) * gl_Color; }",
        "#version 100\n#extension GL_OES_standard_derivatives : enable\nprecision mediump float;\n"
        "varying highp vec2 uv; void main() { gl_FragColor = vec4(uv, dFdx(1.0), 1); }",
        "#version 300 es\nprecision highp float; in vec2 v_uv; out vec4 c;\n"
        "void main() { c = vec4(v_uv, 0, 1); }",
        "varying vec2 vST; uniform float uPower = 1.0;\n"
        "void main() { vST.s *= 2.; gl_FragColor = vec4(pow(vST * vec2(.5, 1), uPower), 0, 1); }",
        "#version 150\nin vec2 vST; out vec4 c; void main() { c = vec4(vST, 0, 1); }",
        "// C:\\\n#version 330 compatability\nin vec2 vST;\n#define OUT \\\n gl_FragColor\n"
        "float zero() { return 0; };\nvoid main() { const vec2 st = vST; OUT = vec4(st, "
        "\\\nzero(), 1); }",
        "#version 120\nuniform sampler2D texture; // [0-1] white\nvarying vec2 st;\n"
        "float round(float flat) { return flat; }\n"
        "void main() { gl_FragData[0].rgb = texture2D(texture, st).rgb * vec3(st, round(0.)); }");
    CAPTURE(text);
    const Scene scene = sceneOf("screen", file("lone.frag", text));
    validate(scene.materials[0]);
    CHECK(shows(render(scene, {2, 2}), 0, 1, {0.25, 0.75, 0}));
}

TEST_CASE_METHOD(LegacyStudio, "a legacy shader may use Dapple's names for its own", "[legacy]") {
    file("a.vert", R"(#version 120
        attribute vec3 Tangent;
        varying vec3 aNormal;
        const float uModelViewProjection = 0.5;
        void main() {
            vec4 aPosition = gl_Vertex;
            aNormal = gl_Normal * uModelViewProjection + Tangent;
            gl_FrontColor = gl_Color;
            gl_Position = ftransform() + 0.0 * aPosition * gl_LightSource[0].diffuse;
        })");
    file("a.frag",
         "varying vec3 aNormal; void main() { gl_FragColor = vec4(aNormal, 0) + gl_Color; }");
    CHECK(shows(draw(squareView + usualProgram + "\nColor .25 0 0\nQuadXY"), 8, 8, {0.25, 1, 0.5}));
}

TEST_CASE_METHOD(LegacyStudio, "a mistake in legacy GLSL keeps its line", "[legacy]") {
    const std::string source = file(
        "bad.frag", "#version 120\n#define A 1 + \\\n 2\nvoid main() {\n gl_FragColor = oops;\n}");
    const Problems problems = Renderer::checkSurface(library.surface({.surface = source}).shader);
    REQUIRE(hasErrors(problems));
    CHECK_THAT(describe(problems[0]), mentions("bad.frag:5: error") && mentions("oops"));
}

TEST_CASE_METHOD(LegacyStudio, "a probe finds its line in a glman scene's shader", "[legacy]") {
    file("a.frag",
         "#version 120\nvoid main() {\n    float x = 2.5;\n    gl_FragColor = vec4(x);\n}");
    const Scene scene = open("s.glib", squareView + usualProgram + "\nQuadXY");
    Lens lens{library};
    const auto probed =
        lens.probe(scene, {.size = {8, 8}}, {{folder / "a.frag", 4}, "gl_FragColor.r + x"});
    CHECK(exactText(probed.values->at({4, 4})) == "5");
}

TEST_CASE_METHOD(LegacyStudio, "usual uniforms start at values that show something", "[legacy]") {
    const Scene scene = sceneOf("screen", file("usual.frag", R"(#version 330 compatibility
        uniform float uKd, uUnheardOf, uKs = 0.2;
        uniform vec3 uSpecularColor;
        void main() { gl_FragColor = vec4(vec3(uKd, uUnheardOf, uKs) * uSpecularColor, 1); })"));
    CHECK(shows(render(scene, {1, 1}), 0, 0, {0.6, 0, 0.2}));
}

TEST_CASE_METHOD(LegacyStudio, "GSTAP and the old geometry extension work together", "[legacy]") {
    file("a.vert",
         "#version 330 compatibility\nvoid main() { gl_TexCoord[1] = aTexCoord0; gl_Position = "
         "aVertex; }");
    file("a.geom", R"(#version 330 compatibility
        #extension GL_EXT_geometry_shader4 : enable
        layout(triangles) in;
        layout(triangle_strip, max_vertices = 3) out;
        void main() {
            for (int i = 0; i < gl_VerticesIn; ++i) {
                gl_TexCoord[0] = gl_TexCoordIn[i][1];
                gl_Position = uModelViewProjectionMatrix * (gl_PositionIn[i] + vec4(1, 0, 0, 0));
                EmitVertex();
            }
        })");
    file("a.frag", "void main() { gl_FragColor = gl_TexCoord[0]; }");
    const Image picture = draw(squareView + "GSTAP\nGeometry a.geom\n" + usualProgram + "\nQuadXY");
    CHECK(shows(picture, 7, 12, {0, 0, 0}));
    CHECK(shows(picture, 12, 12, {4.5 / 16, 12.5 / 16, 0}));
}

TEST_CASE_METHOD(LegacyStudio, "a patch's fourth coordinate is data", "[legacy]") {
    file("a.vert", "#version 400 compatibility\nvoid main() { gl_Position = gl_Vertex; }");
    file("a.tcs", R"(#version 400 compatibility
        #extension GL_ARB_tessellation_shader : enable
        layout(vertices = 1) out;
        void main() {
            gl_out[gl_InvocationID].gl_Position = gl_in[0].gl_Position;
            gl_TessLevelOuter = float[](2., 2., 2., 2.);
            gl_TessLevelInner = float[](2., 2.);
        })");
    file("a.tes", R"(#version 400 compatibility
        layout(quads) in;
        void main() {
            vec4 corner = gl_in[0].gl_Position;
            gl_Position = gl_ModelViewProjectionMatrix * vec4(corner.xyz + corner.w * gl_TessCoord, 1);
        })");
    file("a.frag", "void main() { gl_FragColor = vec4(1); }");
    const Image picture =
        draw(squareView + "TessControl a.tcs\nTessEvaluation a.tes\n" + usualProgram +
             "\nNumPatchVertices 1\nglBegin gl_patches\nglVertex 0 0 0 .5\nglEnd");
    CHECK(shows(picture, 11, 11, {1, 1, 1}));
    CHECK(shows(picture, 12, 11, {0, 0, 0}));
}

TEST_CASE_METHOD(LegacyStudio, "a shader sizes the points of a cloud", "[legacy]") {
    file("a.vert", R"(varying vec3 stp;
        void main() { stp = gl_MultiTexCoord0.stp; gl_PointSize = 8.; gl_Position = ftransform(); })");
    file("a.frag", "varying vec3 stp; void main() { gl_FragColor = vec4(stp, 1); }");
    const Image picture = draw(squareView + usualProgram + "\nPointCloud 1 1 2");
    CHECK(shows(picture, 11, 11, {0.5, 0.5, 1}));
    CHECK(shows(picture, 12, 11, {0, 0, 0}));
}

TEST_CASE_METHOD(LegacyStudio, "a pass reads what an earlier one drew, saved or not", "[legacy]") {
    file("a.frag", "uniform float Timer; void main() { gl_FragColor = vec4(Timer, 0, 0, 1); }");
    file("b.frag",
         "uniform sampler2D uIn; in vec2 vST; void main() { gl_FragColor = texture2D(uIn, "
         "vST).bgra; }");
    Scene scene = open(
        "s.glib", squareView + "Texture2D 6 32 32\nRenderToTexture 6\nBackground 0 1 0\nClear\n" +
                      usualProgram +
                      "\nQuadXY 0 .5\nRenderToTexture\nBackground 0 0 0 0\nClear\n"
                      "Fragment b.frag\nProgram Q uIn 6\nQuadXY");
    saveScene(scene, folder / "s.dapple");
    FileReader files;
    CHECK(loadScene(folder / "s.dapple", files) == scene);
    const Image picture = render(scene, FrameInput{.time = 12, .size = {16, 16}});
    CHECK(shows(picture, 8, 8, {0, 0, 0.2}));
    CHECK(shows(picture, 1, 1, {0, 1, 0}));
}

TEST_CASE_METHOD(LegacyStudio, "eye space stays with the scene when the camera orbits",
                 "[legacy]") {
    file("a.vert",
         "varying vec3 n; void main() { n = gl_NormalMatrix * gl_Normal; gl_Position = "
         "ftransform(); }");
    file("a.frag", "varying vec3 n; void main() { gl_FragColor = vec4(n, 1); }");
    Scene scene = open("s.glib", squareView + usualProgram + "\nBox 1 1 1");
    scene.views[0].camera["eye"] = Numbers{3, 0, 0};
    CHECK(shows(render(scene, {16, 16}), 8, 8, {1, 0, 0}));
    scene.views[0].camera["anchored"] = Numbers{0};
    CHECK(shows(render(scene, {16, 16}), 8, 8, {0, 0, 1}));
}

TEST_CASE_METHOD(LegacyStudio, "without a LookAt, shaders see from the origin", "[legacy]") {
    file("a.vert",
         "varying vec4 eye; void main() { eye = gl_ModelViewMatrix * gl_Vertex; gl_Position = "
         "ftransform(); }");
    file("a.frag", "varying vec4 eye; void main() { gl_FragColor = eye.zzzw; }");
    CHECK(shows(draw("Perspective 70\n" + usualProgram + "\nQuadXY .4"), 8, 8, glm::vec3{0.4f}));
}

TEST_CASE_METHOD(LegacyStudio, "an OBJ keeps its place and takes no material", "[legacy]") {
    file("m.mtl", "newmtl dark\nKd 0.2 0.2 0.2\n");
    file("m.obj", "mtllib m.mtl\nusemtl dark\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n");
    const Image picture = draw(squareView + "Color 1 .5 0\nObj m.obj");
    CHECK(shows(picture, 8, 8, {1, 0.5, 0}));
    CHECK(shows(picture, 7, 7, {0, 0, 0}));
}

}  // namespace
}  // namespace dapple::test
