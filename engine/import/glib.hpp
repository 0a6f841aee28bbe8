// Reads a glman scene (.glib) as an ordinary Scene.
#pragma once

#include "scene/scene.hpp"

namespace dapple {

/// Each guess adds a warning. Faults in the files that it names are left for when they are loaded.
/// `shaderFolder` is where its shaders' includes are also looked for.
Scene readGlib(const Path& file, const Path& shaderFolder, FileReader& files, Problems& warnings);

}  // namespace dapple
