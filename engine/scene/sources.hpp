// Visits everything that a scene names: its shaders, meshes and pictures.
#pragma once

#include <functional>

#include "scene/scene.hpp"

namespace dapple {

/// Lets `change` replace the path of each file. Built-in names are passed over.
void changePaths(Scene& scene, const std::function<Path(const Path&)>& change);
std::set<Path> pathsOf(Scene scene);

}  // namespace dapple
