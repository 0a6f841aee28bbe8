#include "render/path_choice.hpp"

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
constexpr int firstSide = 250;
constexpr int lastSide = 4000;

class StencilTimer {
public:
    double seconds(StencilPath path, int side) {
        const Frame frame{.size = {side, side}, .effects = {{.use = {shader_}}}};
        const Plan plan = planFrame(frame, {{.path = path}}, inspector_);
        double best = 1e9;
        if (programs_.prepare(plan, assets_) != Readiness::Ready) return best;
        for (int round = 0; round < 4; ++round) {
            PastPictures none;
            best = std::min(best, secondsFor([&] { executor_.run(plan, none, {.reuse = false}); }));
        }
        return best;
    }

private:
    ShaderPtr shader_ = std::make_shared<Shader>(parseEffect("typical stencil", typicalStencil));
    Inspector inspector_;
    AssetCache noFiles_{Path{}};
    GpuAssets assets_{noFiles_};
    ProgramCache programs_;
    Executor executor_{programs_, assets_};
};

}  // namespace

StencilPath measureStencilPath() {
    StencilTimer timer;
    for (int side = firstSide;; side *= 2) {
        const double fragment = timer.seconds(StencilPath::Fragment, side);
        if (fragment < longEnough && side < lastSide) continue;
        return timer.seconds(StencilPath::Compute, side) < fragment ? StencilPath::Compute
                                                                    : StencilPath::Fragment;
    }
}

}  // namespace dapple
