// The input is a Shadertoy or ISF file, and also each file that one may have beside it.
#include "import/web_shader.hpp"

#include <algorithm>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace dapple;
    const Path folder = normalPath("/no such folder");
    auto overlay = std::make_shared<Overlay>();
    for (const char* name : {"Image.glsl", "Image.vs", "Buffer A.glsl", "README.md"})
        (*overlay)[folder / name] = {data, size};
    FileReader files{overlay};
    for (const ShaderRole role : {ShaderRole::Surface, ShaderRole::Effect}) {
        const auto read =
            attempt([&] { return readWebShader(folder / "Image.glsl", role, folder, files); });
        if (!read.value || !*read.value) continue;
        for (const ShaderPass& pass : (*read.value)->passes)
            for (const auto& [stage, source] : std::get<ProgramPass>(pass).sources)
                if (std::ranges::count(source.text(), '\n') != source.lineCount()) std::abort();
    }
    return 0;
}
