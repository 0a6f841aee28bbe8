// The ways in which editors and tools save a file, replayed call for call.
#pragma once

#include <functional>

#include "base/files.hpp"

namespace dapple::test {

struct WayOfSaving {
    std::string name;
    /// `file` exists, and is alone in its folder or among files that may be removed with it.
    std::function<void(const Path& file, const std::string& content)> save;
};

std::vector<WayOfSaving> waysOfSaving();

}  // namespace dapple::test
