// dapple render --probe FILE:LINE:EXPR --at X,Y
#pragma once

#include "cli/scene_options.hpp"
#include "glsl/probe.hpp"

namespace dapple {

struct ProbeArguments {
    std::optional<Probe> probe;
    std::vector<glm::ivec2> pixels;  ///< From the top left, as in a PNG.
};

void addProbeOptions(CommandLine& line, ProbeArguments& arguments);

/// Prints the value at each pixel, a line each, and writes the values as colours to `png` if that
/// is given. Fails if the line did not run for one of the pixels.
void runProbe(const ProbeArguments& arguments, const BuiltScene& built, const Path& png,
              Library& library);

}  // namespace dapple
