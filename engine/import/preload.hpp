// Reads everything that a scene draws with, which needs no OpenGL.
#pragma once

#include "import/library.hpp"

namespace dapple {

/// Leaves the scene's shaders, meshes and pictures in `library`, and gives their problems.
/// Effects that are switched off are passed over.
Problems preload(const Scene& scene, Library& library);

}  // namespace dapple
