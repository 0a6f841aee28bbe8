// The files behind the scene's shaders, and switching the scene to copies of them.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

/// Where the scene names the shader of a material or an effect; null if it lists stage files.
std::string* sourceNameOf(Scene& scene, Owner owner);
/// Known also for a shader that cannot be read.
Path mainFileOf(Lab& lab, Owner owner);
/// Starting with those of the picked object's surface.
std::vector<Path> shaderFilesOfScene(Lab& lab);

/// Switches `owner`, and all that share its shader, to a copy. Unsaved text goes with the copy.
Path duplicateShader(Lab& lab, Owner owner);
/// Fails for a file in the bundled folders.
void refuseProtected(Lab& lab, const Path& file);

}  // namespace dapple
