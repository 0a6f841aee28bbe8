// Where the program finds its data and keeps the user's.
#pragma once

#include "base/problem.hpp"

namespace dapple {

/// Holds the bundled shaders/ and assets/.
Path dataFolder();

}  // namespace dapple
