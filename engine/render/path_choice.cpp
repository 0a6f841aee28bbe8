#include "render/path_choice.hpp"

#include "gl/framebuffer.hpp"
#include "glsl/reader.hpp"
#include "render/executor.hpp"
#include "render/trial.hpp"

namespace dapple {
namespace {

// Nine taps are what a 3 x 3 kernel takes, and close to one axis of a small blur.
constexpr std::string_view typicalStencil = R"(
vec4 stencil() {
    vec4 sum = vec4(0);
    for (int i = -4; i <= 4; ++i) sum += tap(i, 0);
    return sum / 9.0;
})";

// A GPU needs a large picture before the pass outweighs the cost of starting it.
constexpr double longEnough = 0.0005;
constexpr double never = 1e9;
constexpr int firstSide = 256;
constexpr int lastSide = 4096;

class StencilTimer {
public:
    explicit StencilTimer(bool shared) : shared_{shared} {}

    double seconds(StencilPath path, int side) {
        const Frame frame{.size = {side, side}, .effects = {{.use = {shader_}}}};
        const Plan plan = planFrame(frame, {{.path = path}}, inspector_);
        if (programs_.prepare(plan, assets_) != Readiness::Ready) return never;
        if (shared_) changeProgram(path);
        PastPictures none;
        return secondsFor([&] { executor_.run(plan, none, {.reuse = false}); });
    }

private:
    /// See IdlePrograms: in a shared context, no two draws in a row may have the same program.
    void changeProgram(StencilPath path) {
        const gl::Texture pixel{gl::TargetDesc{.size = {1, 1}}};
        const gl::Framebuffer framebuffer{pixel};
        framebuffer.bind();
        letGoOfProgram(path == StencilPath::Compute, idle_);
    }

    bool shared_;
    IdlePrograms idle_;
    ShaderPtr shader_ = std::make_shared<Shader>(parseEffect("typical stencil", typicalStencil));
    Inspector inspector_;
    AssetCache noFiles_{Path{}};
    GpuAssets assets_{noFiles_};
    ProgramCache programs_;
    Executor executor_{programs_, assets_};
};

}  // namespace

StencilPath measureStencilPath(bool shared) {
    StencilTimer timer{shared};
    for (int side = firstSide;; side *= 2) {
        double fragment = never;
        double compute = never;
        // Taking turns, and the best of each, keeps other programs' work out of the answer.
        for (int round = 0; round < 5; ++round) {
            fragment = std::min(fragment, timer.seconds(StencilPath::Fragment, side));
            compute = std::min(compute, timer.seconds(StencilPath::Compute, side));
        }
        if (fragment < longEnough && side < lastSide) continue;
        return compute < fragment ? StencilPath::Compute : StencilPath::Fragment;
    }
}

}  // namespace dapple
