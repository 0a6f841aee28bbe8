// Tells Shadertoy and ISF shaders by their content, and hands each to its reader.
#pragma once

#include "glsl/shader.hpp"
#include "import/shadertoy_tabs.hpp"

namespace dapple {

enum class WebFormat { ShadertoyCode, ShadertoyExport, Isf };

/// Nothing for any other text.
std::optional<WebFormat> webFormatOf(std::string_view text);

/// What such a shader is when it is opened alone: an effect if it is ISF and takes an image.
/// Nothing if `file` is not one, or is no text at all.
std::optional<ShaderRole> webShaderRole(const Path& file, FileReader& files);

/// Nothing if `file` is of neither format.
std::optional<Shader> readWebShader(const Path& file, ShaderRole role, const Path& shaderFolder,
                                    FileReader& files);

/// Nothing unless `file` is a Shadertoy export, or the Image tab of a folder of tabs.
std::optional<ShadertoyTabs> readSeveralTabs(const Path& file, const Path& shaderFolder,
                                             FileReader& files);

}  // namespace dapple
