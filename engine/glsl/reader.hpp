// Reads Dapple's own surface and effect files. Faults that need no compiler fail here.
#pragma once

#include "glsl/shader.hpp"

namespace dapple {

/// The stage that an extension such as ".frag" stands for.
std::optional<ShaderStage> stageOfFile(const Path& file);

/// `file` and the other stages of the same name beside it.
SurfaceFiles surfaceFilesBeside(const Path& file, FileReader& files);

/// Includes are looked for beside the including file, then in `shaderFolder`.
Shader readSurface(const SurfaceFiles& surface, const Path& shaderFolder, FileReader& files);
Shader readEffect(const Path& file, const Path& shaderFolder, FileReader& files);

/// The same for text that is already flat, such as the engine's own.
Shader parseSurface(std::string name, std::string_view fragment);
Shader parseEffect(std::string name, std::string_view text);

/// Whether `text` has an effect's stages, and no `main` as a surface has.
bool hasEffectStages(std::string_view text);

}  // namespace dapple
