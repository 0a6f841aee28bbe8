#include "editor/steering.hpp"

#include <glm/gtc/constants.hpp>

#include "scene/properties.hpp"
#include "scene/tracks.hpp"
#include "support/catch.hpp"

using namespace dapple;

namespace {

Values cameraWith(const Settings& settings) {
    Problems problems;
    return valuesAt(cameraParameters(), settings, {}, problems);
}

glm::vec3 pointOf(const Values& camera, const std::string& name) {
    return toVector<3>(std::get<Numbers>(camera.at(name)));
}

bool standsAt(const Values& camera, glm::vec3 eye) {
    return glm::distance(pointOf(camera, "eye"), eye) < 1e-4f;
}

}  // namespace

TEST_CASE("orbiting drags the scene along, and stops short of the poles", "[steering]") {
    const Values camera = cameraWith({{"eye", Numbers{1, 0, 2}}, {"target", Numbers{1, 0, 0}}});
    CHECK(standsAt(orbited(camera, {glm::half_pi<float>(), 0}), {-1, 0, 0}));
    CHECK(standsAt(orbited(camera, {0, glm::pi<float>() / 6}), {1, 1, std::sqrt(3.0f)}));
    const glm::vec3 top = pointOf(orbited(camera, {0, 10}), "eye");
    CHECK(top.y == Approx(2).margin(1e-3));
    CHECK(top.z > 0);
}

TEST_CASE("panning and zooming follow the picture", "[steering]") {
    // With a right angle of view, the picture is twice as high as the target is far.
    const Values camera = cameraWith({{"eye", Numbers{0, 0, 4}}, {"fov", Numbers{90}}});
    CHECK(standsAt(panned(camera, {0.25f, 0.5f}), {-2, 4, 4}));
    CHECK(standsAt(zoomed(camera, 2), {0, 0, 2}));
    const Values flat = cameraWith({{"projection", Numbers{1}}, {"bounds", Numbers{-2, 2, -2, 2}}});
    CHECK(std::get<Numbers>(zoomed(flat, 2).at("bounds")) == Numbers{-1, 1, -1, 1});
}

TEST_CASE("framing fits a sphere to the narrower side and between the clip planes", "[steering]") {
    const Values camera = framed(cameraWith({{"fov", Numbers{90}}}), {5, 0, 0}, 1000, 0.5f);
    const float distance = pointOf(camera, "eye").z;
    const float halfWidth = std::tan(std::asin(1000 / distance)) / 0.5f;
    CHECK(halfWidth < 1);
    CHECK(halfWidth > 0.8);
    CHECK(pointOf(camera, "target") == glm::vec3{5, 0, 0});
    CHECK(pointOf(camera, "far").x > distance + 1000);
}

TEST_CASE("a degenerate camera is steered to finite values", "[steering]") {
    const Numbers eye = GENERATE(Numbers{0, 0, 0}, Numbers{0, 3, 0}, Numbers{3e38f, 0, 3e38f});
    const Values camera =
        cameraWith({{"eye", eye}, {"up", GENERATE(Numbers{0, 1, 0}, Numbers{0, 0, 0})}});
    for (const Values& moved : {orbited(camera, {1, 1}), panned(camera, {1, 1}), zoomed(camera, 2)})
        for (const float number : std::get<Numbers>(moved.at("eye"))) CHECK(std::isfinite(number));
}
