// The vertex stage that a program without one gets, and the check that stages feed one another.
#pragma once

#include "glsl/shader.hpp"

namespace dapple {

enum class Coordinates {
    ByName,  ///< vST, and its usual other names, get (s,t).
    AnyVec2  ///< Every vec2 input does, as in an effect.
};

/// Unless `sources` has a vertex stage, adds one that feeds the inputs of the first stage it has.
/// Gives a warning for each input of the vertex or fragment stage that nothing writes.
Problems addStockVertexStage(StageSources& sources, Coordinates coordinates = Coordinates::ByName);

/// Whether no line of the vertex stage is an author's.
bool hasStockVertexStage(const StageSources& sources);

}  // namespace dapple
