// The work that the renderer leaves out of a scene's pass never shows in the picture.
#include "assets/image_file.hpp"
#include "gl/driver.hpp"
#include "render/fixture.hpp"

namespace dapple::test {
namespace {

constexpr std::string_view positionAsColor = R"(
    in vec3 vMC;
    out vec4 color;
    void main() { color = vec4(0.5 + 0.4 * vMC, 1); })";

/// It does what the stock stage does, but the renderer cannot know, and so takes no shortcut.
constexpr std::string_view ownVertexStage = R"(
    in vec4 aPosition;
    uniform mat4 uModelViewProjection;
    out vec3 vMC;
    void main() { vMC = aPosition.xyz; gl_Position = uModelViewProjection * aPosition; })";

struct TwinSurfaces : Studio {
    void checkAgree(Scene scene, std::string_view fragment = positionAsColor) {
        scene.canvas.samples = 4;
        scene.materials[0].surface = file("stock.frag", fragment);
        const Image quick = render(scene, {96, 54});
        file("own.vert", ownVertexStage);
        scene.materials[0].surface = file("own.frag", fragment);
        const Image thorough = render(scene, {96, 54});
        int differing = 0;
        for (int y = 0; y < quick.size.y; ++y)
            for (int x = 0; x < quick.size.x; ++x)
                differing += largestDifference(quick.at(x, y), thorough.at(x, y)) > 1.5f ? 1 : 0;
        // A sample right on an outline may fall to either of the triangles that meet there.
        CHECK(differing <= 1);
        CHECK(largestDifference(quick, thorough) <= 255.0f / 4);
    }
};

}  // namespace

TEST_CASE_METHOD(TwinSurfaces, "a solid looks the same without its far side", "[shortcuts]") {
    const std::string mesh =
        GENERATE("sphere", "torus", "cube", "cylinder", "cone", "knot", "teapot", "plane");
    const Numbers scale = GENERATE(Numbers{0.6f, 0.6f, 0.6f}, Numbers{-0.6f, 0.6f, 0.6f});
    CAPTURE(mesh, scale);
    Scene scene = sceneOf(mesh, "");
    scene.views[0].objects[0].settings = {{"scale", scale},
                                          {"rotation", Numbers{20, 200, 70}},
                                          {"position", Numbers{1.2f, -0.3f, 0}}};
    checkAgree(scene);
}

TEST_CASE_METHOD(TwinSurfaces, "the inside of a solid shows wherever it can be seen",
                 "[shortcuts]") {
    Scene scene = sceneOf("sphere", "");
    SECTION("from within") {
        scene.views[0].camera["eye"] = Numbers{0, 0, 0.5f};
        checkAgree(scene);
    }
    SECTION("where the near plane cuts it") {
        scene.views[0].camera["near"] = Numbers{2.3f};
        checkAgree(scene);
    }
    SECTION("through discarded fragments") {
        checkAgree(scene, R"(in vec3 vMC; out vec4 color;
            void main() { if (vMC.z > 0.7) discard; color = vec4(0.5 + 0.4 * vMC, 1); })");
    }
    SECTION("through masked samples") {
        checkAgree(scene, R"(#version 400
            in vec3 vMC; out vec4 color;
            void main() { gl_SampleMask[0] = vMC.z > 0.7 ? 0 : 15; color = vec4(0.5 + 0.4 * vMC, 1); })");
    }
    SECTION("where the shader turns depth round") {
        checkAgree(scene, R"(in vec3 vMC; out vec4 color;
            void main() { gl_FragDepth = 0.5 + 0.4 * vMC.z; color = vec4(0.5 + 0.4 * vMC, 1); })");
    }
}

TEST_CASE_METHOD(TwinSurfaces, "wide points reach beyond their mesh's box", "[shortcuts]") {
    Scene scene = sceneOf("glman-point-cloud", "");
    scene.views[0].camera["eye"] = Numbers{0, 0, 8};
    scene.views[0].objects[0].settings["pointSize"] = Numbers{10};
    checkAgree(scene);
}

TEST_CASE_METHOD(Studio, "a value that is not a number is black on both paths", "[shortcuts]") {
    const StencilPath path = GENERATE(StencilPath::Compute, StencilPath::Fragment);
    const Scene scene = sceneOf("screen", file("root.frag", R"(in vec2 vST; out vec4 color;
        void main() { vec2 vST = vST - 0.5; color = vec4(vec3(sqrt(vST.s)), 1); })"));
    const Rendered rendered = renderer.render(scene, {.size = {2, 1}}, {{.path = path}});
    CHECK(rendered.passes.at(0).kind != "scene");
    CHECK(largestDifference(readPicture(rendered).at(0, 0), {0, 0, 0, 1}) == 0);
    CHECK(largestDifference(readPicture(rendered).at(1, 0), {0.5, 0.5, 0.5, 1}) <= 1);
}

TEST_CASE_METHOD(Studio, "a simple surface on the screen is computed in the stencil that reads it",
                 "[shortcuts][paths]") {
    const Image picture = busyPicture({37, 21});
    Scene scene =
        sceneOf("screen", file("simple.frag", R"(
        uniform sampler2D uPicture;
        uniform vec2 uResolution;
        in vec2 vST;
        out vec4 color;
        void main() {
            color.r = texture(uPicture, vST).r;
            color.gb = gl_FragCoord.xy / uResolution;
        })"),
                {{"uPicture", TextureRef{file("a.png", encodePng(picture)), Filter::Nearest}}});
    scene.stack = {{file("shift.glsl", "vec4 stencil() { return tap(2, -3); }")}};
    const Image expected = paint(picture.size, [&](int x, int y) {
        const glm::ivec2 tapped = glm::clamp({x + 2, y - 3}, glm::ivec2{0}, picture.size - 1);
        return glm::vec4{picture.at(tapped.x, tapped.y).r,
                         (glm::vec2{tapped} + 0.5f) / glm::vec2{picture.size}, 1};
    });
    const Rendered rendered =
        renderer.render(scene, {.size = picture.size}, {{.path = StencilPath::Compute}});
    CHECK(rendered.passes.size() == (gl::currentDriver().compute ? 1 : 2));
    CHECK(largestDifference(readPicture(rendered), expected) <= 1);
    CHECK(largestDifference(render(scene, picture.size, {.path = StencilPath::Fragment}),
                            expected) <= 1);
}

TEST_CASE_METHOD(Studio, "a surface on the screen that needs fragments gets them", "[shortcuts]") {
    const std::string code =
        GENERATE("void main() { color = vec4(vST.s, 16.0 * dFdx(vST.s), 0, 1); }",
                 "float s() { return vST.s; } void main() { color = vec4(s(), 1, 0, 1); }",
                 "float n = 0.0; void main() { n += 1.0; color = vec4(vST.s, n, n - 1.0, 1); }",
                 "in vec3 vMC; void main() { color = vec4(0.5 + 0.5 * vMC.x, 1, vMC.z, 1); }",
                 "void main() { color = vec4(vST.s, gl_FrontFacing, 0, 1); }");
    const Scene scene = sceneOf(
        "screen", file("a.frag", "#version 330 core\nin vec2 vST; out vec4 color;\n" + code));
    const Rendered rendered = renderer.render(scene, {.size = {16, 4}});
    CHECK(rendered.passes.at(0).kind == "scene");
    CHECK(largestDifference(readPicture(rendered), paint({16, 4}, [](int x, int /*y*/) {
                                return glm::vec4{(x + 0.5) / 16, 1, 0, 1};
                            })) <= 1);
}

TEST_CASE_METHOD(Studio, "a surface on the screen is judged by all of its text", "[shortcuts]") {
    const Scene scene = sceneOf("screen", file("a.frag", R"(#version 330 core
        out vec4 color;
        float neverCalled() { return undeclared; }
        void main() { color = vec4(1); })"));
    const Problems problems = renderer.render(scene, {.size = {4, 4}}).problems;
    REQUIRE(hasErrors(problems));
    CHECK(problems[0].where.line == 3);
}

}  // namespace dapple::test
