#include "plan/camera.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace dapple {
namespace {

template <int Size>
glm::vec<Size, float> vectorIn(const Values& values, std::string_view name) {
    return toVector<Size>(std::get<Numbers>(values.find(name)->second));
}

float numberIn(const Values& values, std::string_view name) { return vectorIn<1>(values, name).x; }

}  // namespace

glm::mat4 viewMatrix(const Values& camera) {
    const glm::vec3 eye = vectorIn<3>(camera, "eye");
    glm::vec3 forward = vectorIn<3>(camera, "target") - eye;
    glm::vec3 up = vectorIn<3>(camera, "up");
    // A camera that looks at itself, or along its own up, would give a matrix of NaNs.
    if (glm::length(forward) < 1e-12f) forward = {0, 0, -1};
    forward = glm::normalize(forward);
    if (glm::length(glm::cross(forward, up)) < 1e-6f)
        up = std::abs(forward.y) > 0.9f ? glm::vec3{0, 0, forward.y} : glm::vec3{0, 1, 0};
    return glm::lookAt(glm::vec3{0}, forward, up) * glm::translate(glm::mat4{1}, -eye);
}

std::optional<glm::mat4> anchorMatrix(const Values& camera) {
    if (numberIn(camera, "anchored") == 0) return std::nullopt;
    Values anchored = camera;
    anchored["eye"] = toNumbers(vectorIn<3>(camera, "target") + vectorIn<3>(camera, "anchor"));
    return viewMatrix(anchored);
}

glm::mat4 projectionMatrix(const Values& camera, glm::ivec2 size) {
    const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
    const float nearPlane = std::max(numberIn(camera, "near"), 1e-6f);
    const float farPlane = std::max(numberIn(camera, "far"), nearPlane * 1.001f);
    if (numberIn(camera, "projection") == 0) {
        const float fov = glm::clamp(numberIn(camera, "fov"), 0.01f, 179.0f);
        return glm::perspective(glm::radians(fov), aspect, nearPlane, farPlane);
    }
    const glm::vec4 bounds = vectorIn<4>(camera, "bounds");
    return glm::scale(glm::mat4{1}, {1 / aspect, 1, 1}) *
           glm::ortho(bounds[0], bounds[1], bounds[2], bounds[3], nearPlane, farPlane);
}

glm::mat4 modelMatrix(const Values& object) {
    glm::mat4 model = glm::translate(glm::mat4{1}, vectorIn<3>(object, "position"));
    const glm::vec3 angles = glm::radians(vectorIn<3>(object, "rotation"));
    for (const int axis : {2, 1, 0}) model = glm::rotate(model, angles[axis], glm::mat3{1}[axis]);
    return glm::scale(model, vectorIn<3>(object, "scale"));
}

}  // namespace dapple
