// What the user has asked to see inside the picture. None of it is part of the document.
#pragma once

#include "glsl/probe.hpp"
#include "plan/options.hpp"

namespace dapple {

struct Inspection {
    std::optional<Probe> probe;
    Problems probeProblems;
    /// Shows the picture after so many entries of the stack.
    std::optional<std::size_t> stage;
    Channel channel = Channel::Color;
    /// Left of this share of the width, the picture is shown without the stack, or without the
    /// effect that `stage` ends with.
    std::optional<float> wipe;
    bool magnifier = false;
    bool nonFinite = false;
    bool wireframe = false;
    bool normals = false;
    bool grid = false;
};

}  // namespace dapple
