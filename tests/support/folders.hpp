// Where tests find the project and keep their own files.
#pragma once

#include <string_view>

#include "base/files.hpp"

namespace dapple::test {

/// The root of the checkout, which holds shaders/ and assets/.
Path sourceFolder();
/// The built `dapple`.
Path programFile();

/// A new empty folder, removed with everything in it.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const Path& path() const { return path_; }
    Path operator/(std::string_view name) const { return path_ / name; }
    /// Creates `name` and the folders above it.
    Path write(std::string_view name, std::string_view content) const;

private:
    Path path_;
};

}  // namespace dapple::test
