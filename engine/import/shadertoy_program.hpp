// The fragment stage of one Shadertoy tab: the site's uniforms and main(), then the author's code.
#pragma once

#include <array>

#include "import/web_glsl.hpp"

namespace dapple {

struct ShadertoyChannel {
    std::string uniform;  ///< What iChannelN stands for. Empty if the author declares it.
    TextureKind kind = TextureKind::Flat;
    bool guessed = false;  ///< It may be a cube map on the site, so directions must work too.
};

/// `code` is the Common tab and then the pass's own. Only the Image tab is `opaque`.
Source shadertoyFragment(const Source& code, const std::array<ShadertoyChannel, 4>& channels,
                         bool opaque);

/// Whether `name` is a number that every tab is given, so that an author need not declare it.
bool isShadertoyUniform(std::string_view name);

}  // namespace dapple
