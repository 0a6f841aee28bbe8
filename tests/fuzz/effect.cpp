// Any text as an effect, through reading, planning and code generation.
#include <cstdint>

#include "glsl/reader.hpp"
#include "plan/generate.hpp"
#include "plan/plan.hpp"
#include "scene/tracks.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace dapple;
    attempt([&] {
        const ShaderPtr shader = std::make_shared<Shader>(
            parseEffect("fuzzed", {reinterpret_cast<const char*>(data), size}));
        Problems ignored;
        const Frame frame{.size = {64, 64},
                          .effects = {{{shader, valuesAt(shader->parameters, {}, {}, ignored)}}}};
        Inspector inspector;
        for (const Pass& pass :
             planFrame(frame, {{.path = StencilPath::Compute}}, inspector).passes)
            generate(pass.draws[0].recipe);
        return true;
    });
    return 0;
}
