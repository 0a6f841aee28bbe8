// Which passes a scene becomes. None of this needs OpenGL.
#include "plan/plan.hpp"
#include "import/open.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

namespace dapple::test {
namespace {

struct Planner {
    Library library{sourceFolder()};
    Scene scene = plainScene(library);
    Inspector inspector;

    Plan plan(const PlanSettings& settings = {{.path = StencilPath::Compute}}) {
        return planFrame(evaluate(scene, library, {.size = {640, 360}}), settings, inspector);
    }

    std::vector<Hash> programs(Tuning tuning) {
        std::vector<Hash> keys;
        for (const Pass& pass : plan({{.path = StencilPath::Compute}, tuning}).passes)
            keys.push_back(keyOf(pass.draws[0].recipe));
        return keys;
    }
};

}  // namespace

TEST_CASE_METHOD(Planner, "colour stages join the pass before them, and stencils run in blocks",
                 "[plan]") {
    scene.stack = {{"gaussian"}, {"bloom"}, {"sobel"}, {"greyscale"}, {"vignette"}};
    CHECK(describe(plan()) ==
          "scene 640x360 scene\n"
          "compute 640x360 gaussian (blur)\n"
          "compute 640x360 gaussian (blur)\n"
          "compute 640x360 bloom (keepBright) + bloom (blur)\n"
          "compute 640x360 bloom (blur) + bloom (add)\n"
          "compute 640x360 sobel + greyscale + vignette\n");
    const Plan blocks = plan();
    CHECK((blocks.passes[1].draws[0].recipe.block == glm::ivec2{24, 1}));
    CHECK((blocks.passes[2].draws[0].recipe.block == glm::ivec2{1, 24}));
    CHECK(plan({{.fuse = false}}).passes.size() == 10);
    CHECK_THAT(describe(plan({{.path = StencilPath::Fragment}})), !mentions("compute"));
}

TEST_CASE_METHOD(Planner, "one set of stand-ins draws a blur at every size of its buffers",
                 "[plan]") {
    scene.stack = {{"blur", true, {{"sigma", Numbers{1}}}}};
    const std::vector<Hash> narrow = programs(Tuning::StandIn);
    scene.stack[0].settings["sigma"] = Numbers{GENERATE(5.0f, 12.0f, 30.0f, 120.0f)};
    CHECK(programs(Tuning::StandIn) == narrow);
}

TEST_CASE_METHOD(Planner, "colour stages join the scene's pass only where each pixel is drawn once",
                 "[plan]") {
    scene.stack = {{"greyscale"}, {"vignette"}};
    CHECK(describe(plan()) == "scene 640x360 scene\ncompute 640x360 greyscale + vignette\n");
    scene.views[0].objects[0].mesh.source = "screen";
    const Plan covered = plan();
    CHECK(describe(covered) == "scene 640x360 scene + greyscale + vignette\n");
    CHECK((!covered.passes[0].clear && !covered.passes[0].depthTest &&
           covered.passes[0].samples == 1));
}

TEST_CASE_METHOD(Planner,
                 "an effect costs nothing when off or at amount 0, and no extra pass between",
                 "[plan]") {
    scene.stack = {{"sobel", false},
                   {"bloom", true, {{"amount", Numbers{0}}}},
                   {"sobel", true, {{"amount", Numbers{0.5f}}}}};
    CHECK(describe(plan()) == "scene 640x360 scene\ncompute 640x360 sobel + amount\n");
}

TEST_CASE_METHOD(Planner, "depth and normals are drawn only when a stage reads them", "[plan]") {
    const ScratchFolder folder;
    CHECK_THAT(describe(plan()), !mentions("depth"));
    scene.stack = {
        {folder.write("far.glsl", "vec4 color(vec4 pixel) { return pixel / sceneDepth(); }")
             .string()}};
    CHECK_THAT(describe(plan()), mentions("depth and normals"));
}

TEST_CASE_METHOD(Planner, "a slider changes no program, and a const changes no stand-in",
                 "[plan]") {
    scene.stack = {{"bloom"}};
    const auto fast = programs(Tuning::Fast);
    const auto standIn = programs(Tuning::StandIn);
    scene.stack[0].settings["sigma"] = Numbers{2};
    CHECK(programs(Tuning::Fast) == fast);
    scene.stack[0].settings["radius"] = Numbers{7};
    CHECK(programs(Tuning::Fast) != fast);
    CHECK(programs(Tuning::StandIn) == standIn);
}

}  // namespace dapple::test
