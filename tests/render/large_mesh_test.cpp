// A large mesh is drawn in pieces on a software renderer, which must not show.
#include "render/fixture.hpp"

namespace dapple::test {
namespace {

Scene planeOfCells(const std::string& surface, float cells) {
    Scene scene = sceneOf("plane", surface);
    scene.views[0].objects[0].mesh.arguments = {0, 1.5f, cells, cells};
    return scene;
}

TEST_CASE_METHOD(Studio, "a plane of many triangles looks like one of two", "[meshes]") {
    const std::string surface =
        file("st.frag",
             "#version 330 core\nin vec2 vST; out vec4 c; void main() { c = vec4(vST, 1, 1); }");
    CHECK(largestDifference(render(planeOfCells(surface, 200), glm::ivec2{400}),
                            render(planeOfCells(surface, 1), glm::ivec2{400})) <= 1);
}

TEST_CASE_METHOD(Studio, "gl_PrimitiveID counts through all of a large mesh", "[meshes]") {
    const std::string surface = file("row.frag", R"(#version 330 core
in vec2 vST; out vec4 c;
void main() { c = vec4(vST.t, gl_PrimitiveID / 80000.0, 0, 1); })");
    const Image image = render(planeOfCells(surface, 200), glm::ivec2{32});
    for (int y = 0; y < 32; ++y) CHECK(image.at(9, y).g == Approx(image.at(9, y).r).margin(0.01));
}

}  // namespace
}  // namespace dapple::test
