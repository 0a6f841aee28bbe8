// Hands libFuzzer the target that the program is named after.
#include <algorithm>

#include "fuzz/target.hpp"

namespace {

const dapple::fuzz::Target* chosen = nullptr;

}  // namespace

/// An empty folder among the arguments gets the target's samples to start from.
// NOLINTNEXTLINE(readability-identifier-naming, readability-non-const-parameter): libFuzzer's.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    using namespace dapple;
    const std::span words{*arguments, static_cast<std::size_t>(*count)};
    for (const fuzz::Target& target : fuzz::targets())
        if (Path{words[0]}.stem().string() == fmt::format("fuzz_{}", target.name)) chosen = &target;
    for (const char* folder : words.subspan(1)) {
        if (!fs::is_directory(folder) || !fs::is_empty(folder)) continue;
        int number = 0;
        for (const std::string& sample : chosen->samples())
            writeFile(Path{folder} / fmt::format("sample-{}", ++number), sample);
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosen->check({data, size});
    return 0;
}
