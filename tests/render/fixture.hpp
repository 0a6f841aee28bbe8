// A library and a renderer on a headless context, and what render tests share.
#pragma once

#include <functional>

#include "import/library.hpp"
#include "platform/headless_context.hpp"
#include "render/renderer.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

namespace dapple::test {

/// The one context of the test program, made on first use.
HeadlessContext& sharedContext();

/// Use with TEST_CASE_METHOD, or as a variable.
struct Studio {
    HeadlessContext& context = sharedContext();
    ScratchFolder folder;
    Library library{sourceFolder()};
    Renderer renderer{library, library.assets()};

    /// Writes a file, or writes it anew, and gives what a scene calls it.
    std::string file(std::string_view name, std::string_view content);
    /// A scene that shows `picture`, a pixel to a pixel at its own size.
    Scene showing(const Image& picture);

    /// The picture as a PNG would hold it. Any error fails the test.
    Image render(const Scene& scene, const FrameInput& input, const PlanOptions& options = {});
    Image render(const Scene& scene, glm::ivec2 size, const PlanOptions& options = {});
    /// The stored values: premultiplied, and beyond 0..1 in a float buffer.
    Image renderFloats(const Scene& scene, const FrameInput& input,
                       const PlanOptions& options = {});
};

/// One object, without antialiasing. `surface` is a bundled name or a path.
Scene sceneOf(const std::string& mesh, const std::string& surface, Settings settings = {});

/// Bytes, from a function of the pixel's column and row.
Image paint(glm::ivec2 size, const std::function<glm::vec4(int x, int y)>& color);
/// Opaque, with gradients, hard edges and noise, so that no mistake in a kernel can hide.
Image busyPicture(glm::ivec2 size, unsigned seed = 1);

/// The largest difference in any channel, in 255ths.
float largestDifference(const Image& a, const Image& b);
float largestDifference(glm::vec4 a, glm::vec4 b);

}  // namespace dapple::test
