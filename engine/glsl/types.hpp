// The GLSL types that a parameter can have.
#pragma once

#include "glsl/parameter.hpp"

namespace dapple {

struct GlslType {
    ParameterType base = ParameterType::Float;
    int rows = 1;
    int columns = 1;
    TextureKind textureKind = TextureKind::Flat;

    std::size_t components() const { return static_cast<std::size_t>(rows) * columns; }
};

/// Nothing for a struct, or for a sampler that no picture file can feed.
std::optional<GlslType> parseType(std::string_view name);

}  // namespace dapple
