#include "assets/mesh_data.hpp"

namespace dapple {

Bounds boundsOf(std::span<const Vertex> vertices) {
    if (vertices.empty()) return {};
    glm::vec3 low{vertices.front().position};
    glm::vec3 high = low;
    for (const Vertex& vertex : vertices) {
        low = glm::min(low, glm::vec3{vertex.position});
        high = glm::max(high, glm::vec3{vertex.position});
    }
    return {low, high};
}

}  // namespace dapple
