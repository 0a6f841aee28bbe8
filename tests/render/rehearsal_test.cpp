#include "render/rehearsal.hpp"

#include <atomic>
#include <list>
#include <thread>

#include "gl/driver.hpp"
#include "gl/framebuffer.hpp"
#include "render/compile.hpp"
#include "render/fixture.hpp"
#include "render/path_choice.hpp"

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

TEST_CASE_METHOD(Studio, "the worker times its paths while the window deletes programs",
                 "[interactive]") {
    if (!gl::currentDriver().compute) return;
    std::list<gl::Program> programs;
    OffscreenContext worker{&context};
    std::atomic<bool> rehearsed = false;
    std::thread thread{[&] {
        worker.use([&] {
            IdlePrograms idle;
            while (programs.size() < 60)
                rehearse(
                    programs.emplace_back(std::map<gl::Stage, std::string_view>{
                        {gl::Stage::Vertex, "#version 330\nvoid main() { gl_Position = vec4(1); }"},
                        {gl::Stage::Fragment, "#version 330\nvoid main() {}"}}),
                    {.outputs = {{.size = {1, 1}}}}, idle);
            measureStencilPath(true);  // Fills the driver's cache, so that the next starts at once.
            rehearsed = true;
            rehearsed.notify_one();
            measureStencilPath(true);
        });
    }};
    rehearsed.wait(false);
    // The pauses only spread the deletions over the timing.
    for (; !programs.empty(); programs.pop_back())
        std::this_thread::sleep_for(std::chrono::milliseconds{3});
    thread.join();
    SUCCEED("the driver survived");
}

}  // namespace
}  // namespace dapple::test
