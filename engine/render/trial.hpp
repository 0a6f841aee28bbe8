// Tries a new program on a few pixels, since a frame that never ends cannot be interrupted.
#pragma once

#include <functional>
#include <glm/glm.hpp>
#include <optional>

namespace dapple {

/// `timeAt` times a draw of the size that it is given. Gives the seconds that `size` would take, if
/// those are too many to wait for. The trial itself takes well under a second.
std::optional<double> secondsIfRunaway(const std::function<double(glm::ivec2 size)>& timeAt,
                                       glm::ivec2 size);

/// The time that `work` takes, with everything it asks of OpenGL.
double secondsFor(const std::function<void()>& work);

}  // namespace dapple
