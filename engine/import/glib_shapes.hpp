// The meshes that glman's drawing commands stand for.
#pragma once

#include "base/mesh_ref.hpp"
#include "import/glib_text.hpp"

namespace dapple {

/// `command` is in lower case, here and below.
bool isGlibShape(std::string_view command);
/// Nothing for a shape of no size.
std::optional<MeshRef> glibShape(std::string_view command, GlibWords words, GlibNotes& notes);
/// Roughly how many triangles a mesh from glibShape() has.
double trianglesOfGlibShape(const MeshRef& mesh);

/// What `glBegin mode` makes of these vertices; nothing for an unknown mode or too few of them.
std::optional<MeshRef> glibPrimitives(std::string_view mode, std::span<const glm::vec4> vertices,
                                      int patchVertices);

}  // namespace dapple
