// `.dapple` files: JSON with "format": 1. docs/scene-format.md describes them.
#pragma once

#include "base/files.hpp"
#include "scene/scene.hpp"

namespace dapple {

constexpr int sceneFormat = 1;

/// Paths in `json` are relative to the folder of `file`, which messages name.
Scene parseScene(std::string_view json, const Path& file);
/// Paths are written relative to the folder of `file`.
std::string printScene(const Scene& scene, const Path& file);

Scene loadScene(const Path& file, FileReader& files);
void saveScene(const Scene& scene, const Path& file);

}  // namespace dapple
