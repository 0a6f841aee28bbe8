// What stands for each of legacy GLSL's built-in names in a core profile.
#pragma once

#include <optional>
#include <span>

#include "glsl/source.hpp"

namespace dapple {

struct LegacyName {
    std::string_view name;
    std::string_view replacement;
    std::optional<ShaderStage> stage;  ///< The only one that has it.
    std::string_view afterIndex;       ///< Follows the subscript after the name.
};

const LegacyName* findLegacyName(std::string_view name, ShaderStage stage);
/// The legacy name behind one of GSTAP's, or else `name` itself.
std::string_view behindGstapName(std::string_view name);

/// A name that replacements use, which the adapter must declare.
struct LegacySupport {
    std::string_view name;
    std::string_view declaration;
};

std::span<const LegacySupport> legacySupports();

/// What a vertex input gets by its name, as a vec4 made of Dapple's attributes.
std::optional<std::string_view> usualAttribute(std::string_view name);

}  // namespace dapple
