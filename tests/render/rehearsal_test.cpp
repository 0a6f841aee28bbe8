#include "render/rehearsal.hpp"

#include "gl/framebuffer.hpp"
#include "render/compile.hpp"
#include "render/fixture.hpp"

namespace dapple::test {
namespace {

TEST_CASE_METHOD(Studio, "a rehearsal draws with the scene's values, and not with zeros",
                 "[interactive]") {
    const std::string surface = file("steps.frag", R"(#version 330 core
uniform float uStep = 1.0;
uniform float uTime;
out vec4 result;
void main() { result = vec4(uStep, uTime, 0, 1); }
)");
    const Scene scene = sceneOf("screen", surface, {{"uStep", Numbers{0.2f}}});
    Inspector inspector;
    const Plan plan =
        planFrame(evaluate(scene, library, {.time = 0.6, .size = {8, 8}}), {}, inspector);
    const Pass& pass = plan.passes.at(0);
    const auto program = compile(pass.draws.at(0).recipe).program;
    REQUIRE(program);
    GpuAssets assets{library.assets()};
    IdlePrograms idle;
    rehearse(*program, rehearsalOf(plan, pass, pass.draws[0], assets), idle);

    // A program keeps its uniforms, so a draw that sets none shows what the rehearsal set.
    const gl::Texture target{gl::TargetDesc{.size = {1, 1}, .format = gl::Format::Rgba8}};
    const gl::Framebuffer framebuffer{target};
    framebuffer.clear({});
    program->use();
    const gl::Mesh covering = gl::Mesh::covering();
    covering.draw(covering.parts()[0]);
    const Image drawn = framebuffer.read({0, 0}, {1, 1}, SampleType::Byte);
    CHECK(drawn.bytes == std::vector<unsigned char>{51, 153, 0, 255});
}

}  // namespace
}  // namespace dapple::test
