// Runs the real program in a scratch folder, with no display.
#pragma once

#include "assets/image_file.hpp"
#include "platform/process.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

namespace dapple::test {

using Words = std::vector<std::string>;

class Workspace : public ScratchFolder {
public:
    /// `line` is split at blanks, and `more` follows it as it is.
    Words command(std::string_view line, const Words& more = {}) const;
    ProcessResult run(std::string_view line, const Words& more = {}) const;
    /// Runs another program in the folder, requires success and gives its output.
    std::string tool(const Words& arguments) const;

    /// These require status 0; or the given status, a message and no new file.
    ProcessResult succeed(std::string_view line, const Words& more = {}) const;
    std::string refuse(int status, std::string_view line, const Words& more = {}) const;

    /// Runs `render` with `options` and gives the picture.
    Image render(std::string_view options) const;
    Image picture(std::string_view name) const { return loadImage(*this / name); }
    /// Every file in and under the folder, hidden ones too.
    std::set<std::string> files() const;

    /// Comes between `env` and the program: settings of variables, or a wrapper such as `prlimit`.
    Words prefix;
};

/// The bytes of a pixel, counted from the bottom left.
glm::ivec4 bytesAt(const Image& image, int x, int y);
/// The largest and the mean difference of any channel, in bytes.
glm::dvec2 gapBetween(const Image& first, const Image& second);

/// A surface that paints `uColor`, with one parameter of every other kind.
extern const std::string paintSurface;

}  // namespace dapple::test
