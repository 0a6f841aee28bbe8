#include "editor/steering.hpp"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

namespace dapple {
namespace {

constexpr float farthestEye = 1e7f;

Numbers& numbersOf(Values& camera, const std::string& name) {
    return std::get<Numbers>(camera.at(name));
}

glm::vec3 unitOr(glm::vec3 vector, glm::vec3 otherwise) {
    const float length = glm::length(vector);
    return length > 1e-12f && std::isfinite(length) ? vector / length : otherwise;
}

/// The camera as axes, which stay defined when the eye is on the target or straight above it.
struct Rig {
    explicit Rig(Values& camera)
        : target{toVector<3>(numbersOf(camera, "target"))},
          up{unitOr(toVector<3>(numbersOf(camera, "up")), {0, 1, 0})},
          halfFov{glm::radians(std::clamp(numbersOf(camera, "fov")[0], 1.0f, 179.0f)) / 2},
          orthographic{numbersOf(camera, "projection")[0] != 0} {
        const glm::vec3 offset = toVector<3>(numbersOf(camera, "eye")) - target;
        back = unitOr(offset, {0, 0, 1});
        right = unitOr(glm::cross(up, back), {1, 0, 0});
        distance = std::min(glm::length(offset), farthestEye);
    }

    void store(Values& camera) const {
        numbersOf(camera, "eye") =
            toNumbers(target + back * std::clamp(distance, 1e-3f, farthestEye));
        numbersOf(camera, "target") = toNumbers(target);
    }

    glm::vec3 target;
    glm::vec3 up;
    float halfFov;
    bool orthographic;
    glm::vec3 back{0};
    glm::vec3 right{0};
    float distance = 0;
};

}  // namespace

Values orbited(Values camera, glm::vec2 radians) {
    constexpr float margin = 0.01f;
    Rig rig(camera);
    const float fromPole = std::acos(std::clamp(glm::dot(rig.back, rig.up), -1.0f, 1.0f));
    const float tilt =
        std::clamp(fromPole - radians.y, margin, glm::pi<float>() - margin) - fromPole;
    rig.back = glm::angleAxis(-radians.x, rig.up) * glm::angleAxis(tilt, rig.right) * rig.back;
    rig.store(camera);
    return camera;
}

Values panned(Values camera, glm::vec2 shares) {
    Rig rig(camera);
    const Numbers& bounds = numbersOf(camera, "bounds");
    const float height =
        rig.orthographic ? bounds[3] - bounds[2] : 2 * rig.distance * std::tan(rig.halfFov);
    rig.target += height * (shares.y * glm::cross(rig.back, rig.right) - shares.x * rig.right);
    rig.store(camera);
    return camera;
}

Values zoomed(Values camera, float factor) {
    Rig rig(camera);
    if (rig.orthographic) {
        Numbers& bounds = numbersOf(camera, "bounds");
        const float height = std::abs(bounds[3] - bounds[2]) / factor;
        if (height > 1e-4f && height < 1e7f)
            for (float& bound : bounds) bound /= factor;
        return camera;
    }
    rig.distance /= factor;
    rig.store(camera);
    return camera;
}

Values framed(Values camera, glm::vec3 centre, float radius, float aspect) {
    Rig rig(camera);
    const float reach = 1.15f * std::max(radius, 1e-3f);
    const float narrowness = std::min(aspect, 1.0f);
    rig.target = centre;
    rig.distance = reach / std::sin(std::atan(std::tan(rig.halfFov) * narrowness));
    rig.store(camera);
    const float half = reach / narrowness;
    if (rig.orthographic) numbersOf(camera, "bounds") = {-half, half, -half, half};
    float& nearest = numbersOf(camera, "near")[0];
    float& farthest = numbersOf(camera, "far")[0];
    if (nearest > rig.distance - radius) nearest = (rig.distance - radius) / 2;
    if (farthest < rig.distance + radius) farthest = (rig.distance + radius) * 2;
    return camera;
}

}  // namespace dapple
