// Finds the stages of an effect file: its `#pragma stage` lines, or else its one entry point.
#pragma once

#include "glsl/outline.hpp"
#include "glsl/shader.hpp"

namespace dapple {

bool hasStages(const Outline& outline);

/// Gives `shader` the passes and buffers of its `functions`.
void addStages(Shader& shader);

}  // namespace dapple
