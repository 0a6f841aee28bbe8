// Reads the logs of Mesa's, NVIDIA's, AMD's, Intel's and Apple's GLSL compilers and linkers.
#pragma once

#include "glsl/source.hpp"

namespace dapple {

/// The problems in `log`, at the places where the lines of `source` were written. One without a
/// position, as from a linker, has an empty location. Headings, totals and repeats are dropped.
/// A line that says neither "error" nor "warning" counts as an error, so after a build that
/// succeeded keep only the warnings.
Problems parseCompilerLog(std::string_view log, const Source& source);

}  // namespace dapple
