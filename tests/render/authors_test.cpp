// Valid shaders, written in ways that the generated code around them could trip over.
#include "render/fixture.hpp"

namespace dapple::test {

TEST_CASE_METHOD(Studio, "a stage may use later versions' keywords as names", "[authors]") {
    Scene scene = sceneOf("screen", "unlit", {{"uColor", Numbers{0.2f, 0.6f, 0.4f}}});
    scene.stack = {{file("peak.glsl", R"(
        vec4 stencil() { vec4 sample = tap(1, 0); return sample.gggg; })")},
                   {"greyscale"}};
    const Rendered rendered =
        renderer.render(scene, {.size = {5, 5}}, {{.path = StencilPath::Compute}});
    CHECK(rendered.passes.back().name == "peak + greyscale");
    CHECK(largestDifference(readPicture(rendered).at(2, 2), {0.6, 0.6, 0.6, 1}) <= 1);
}

TEST_CASE_METHOD(Studio, "a stage keeps the version that it asks for", "[authors]") {
    const std::string effect =
        file("newer.glsl", "#version 400\nvec4 color(vec4 p) { return fma(p, p, p); }");
    CHECK(Renderer::checkEffect(library.effect(effect).shader).empty());
}

TEST_CASE_METHOD(Studio, "a large shrink still averages every pixel", "[authors]") {
    const Image input = paint({512, 512}, [](int x, int y) {
        return glm::vec4{x < 128 ? 1 : 0, y >= 256 ? 1 : 0, 1, 1};
    });
    Scene scene = showing(input);
    scene.stack = {
        {file("mean.glsl", "#pragma stage mean shrink=512\nvec4 mean(vec4 p) { return p; }")}};
    CHECK(largestDifference(render(scene, input.size).at(9, 400), {0.25, 0.5, 1, 1}) <= 1);
}

TEST_CASE_METHOD(Studio, "an effect works again once its const has a good value", "[authors]") {
    Scene scene = sceneOf("screen", "unlit");
    scene.stack = {{file("sized.glsl",
                         "uniform int n = 0; // [0, 8, const]\n"
                         "vec4 color(vec4 p) { float w[n]; return p / float(w.length()); }")}};
    CHECK(hasErrors(renderer.render(scene, {.size = {3, 3}}).problems));
    scene.stack[0].settings["n"] = Numbers{4};
    CHECK(largestDifference(render(scene, {3, 3}).at(1, 1), {0.25, 0.25, 0.25, 1}) <= 1);
}

TEST_CASE_METHOD(Studio, "(s,t) reach a core shader by a usual name or at a location",
                 "[authors]") {
    const std::string fragment =
        "out vec4 c; const float step = 1.0; void main() { c = vec4(vST, 0, step); }";
    file("named.vert",
         "#version 330 core\nin vec3 position; in vec2 uv; out vec2 vST;\n"
         "void main() { vST = uv; gl_Position = vec4(position, 1); }");
    for (const std::string& surface :
         {file("named.frag", "#version 330 core\nin vec2 vST;" + fragment),
          file("placed.frag", "#version 450\nlayout(location = 3) in vec2 vST;" + fragment)}) {
        Scene scene = sceneOf("screen", surface);
        scene.canvas.hdr = true;
        CHECK(largestDifference(render(scene, {4, 4}).at(3, 1), {0.875, 0.375, 0, 1}) <= 1);
    }
}

TEST_CASE_METHOD(Studio, "a geometry stage gets the primitive that it asks for", "[authors]") {
    file("marks.geom", R"(#version 330 core
        layout(points) in;
        layout(triangle_strip, max_vertices = 3) out;
        void main() {
            for (int i = 0; i < 3; ++i) {
                gl_Position = vec4(4 * (i & 1) - 1, 2 * (i & 2) - 1, 0, 1);
                EmitVertex();
            }
        })");
    const Scene scene =
        sceneOf("screen",
                file("marks.frag", "#version 330 core\nout vec4 c; void main() { c = vec4(1); }"));
    CHECK(render(scene, {4, 4}).at(2, 2) == glm::vec4{1});
}

}  // namespace dapple::test
