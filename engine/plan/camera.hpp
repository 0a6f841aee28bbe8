// The matrices that a camera's and an object's values stand for.
#pragma once

#include <optional>

#include "base/value.hpp"

namespace dapple {

/// `camera` has a value for each of cameraParameters().
glm::mat4 viewMatrix(const Values& camera);
/// The view that an anchored camera shows to shaders.
std::optional<glm::mat4> anchorMatrix(const Values& camera);
glm::mat4 projectionMatrix(const Values& camera, glm::ivec2 size);
/// `object` has a value for each of objectParameters().
glm::mat4 modelMatrix(const Values& object);

}  // namespace dapple
