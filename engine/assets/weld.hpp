// Finds the vertices of a mesh that lie at the same place.
#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <span>
#include <vector>

namespace dapple {

/// For each point, the index of the first one that equals it.
std::vector<std::uint32_t> weld(std::span<const glm::vec3> points);

}  // namespace dapple
