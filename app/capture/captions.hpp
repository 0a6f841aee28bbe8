// The values that a capture prints on its frames.
#pragma once

#include "scene/address.hpp"

namespace dapple {

struct Caption {
    std::string name;
    std::optional<Address> address;  ///< None for the time.
};

/// Each name is a parameter's, or "t". Fails on an unknown one.
std::vector<Caption> findCaptions(const Scene& scene, const std::vector<std::string>& names,
                                  ShaderSource& shaders);

/// At the scene's own time.
std::vector<std::string> captionLines(const std::vector<Caption>& captions, const Scene& scene);

}  // namespace dapple
