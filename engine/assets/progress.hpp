// How a long load tells how far it has come.
#pragma once

#include <functional>

namespace dapple {

/// Is given a share from 0 to 1, on any thread. It may throw, to stop the load.
using Progress = std::function<void(float)>;

}  // namespace dapple
