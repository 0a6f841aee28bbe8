// Geometry on the GPU. A mesh belongs to the context that made it.
#pragma once

#include <optional>

#include "assets/mesh_data.hpp"
#include "gl/owned.hpp"

namespace dapple::gl {

/// Which triangles of a closed part are hidden behind others, and need not be drawn.
enum class Hidden { Unknown, Clockwise, CounterClockwise };

struct DrawStyle {
    glm::vec4 color{1};     ///< Of every vertex, unless the mesh has colours of its own.
    int patchVertices = 0;  ///< Above zero, the indices are drawn as patches.
    float lineWidth = 1;
    float pointSize = 1;  ///< 0 leaves it to the shader.
    Hidden hidden = Hidden::Unknown;
    bool readsPrimitiveId = false;  ///< The numbers start anew with each call.
};

class Mesh {
public:
    explicit Mesh(const MeshData& data);
    /// One triangle that covers the viewport, when its positions are taken as they are.
    static Mesh covering();

    std::uint64_t serial() const { return layout_.serial(); }
    /// At least one.
    std::span<const MeshPart> parts() const { return parts_; }
    /// Of all that it draws. Nothing for lines and points, or if a position has a w of its own.
    const std::optional<Bounds>& bounds() const { return bounds_; }
    void draw(const MeshPart& part, const DrawStyle& style = {}) const;

private:
    Owned layout_;
    Owned vertices_;
    Owned indices_;
    std::vector<MeshPart> parts_;
    std::optional<Bounds> bounds_;
    Primitive primitive_;
};

}  // namespace dapple::gl
