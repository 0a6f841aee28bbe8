// The input is a picture file.
#include "assets/image_file.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace dapple;
    pngTexts({data, size});
    attempt([&] { return decodeImage({data, size}, "picture"); });
    return 0;
}
