#include "render/fixture.hpp"

#include <random>

#include "assets/image_file.hpp"
#include "base/hash.hpp"

namespace dapple::test {
namespace {

Rendered withoutErrors(Rendered rendered) {
    if (hasErrors(rendered.problems)) throw Failure(rendered.problems);
    return rendered;
}

}  // namespace

HeadlessContext& sharedContext() {
    static HeadlessContext context;
    return context;
}

std::string Studio::file(std::string_view name, std::string_view content) {
    const Path written = folder.write(name, content);
    library.reload(written);
    return written.string();
}

Scene Studio::showing(const Image& picture) {
    const std::string png = encodePng(picture);
    return {.picture = file(fmt::format("{:x}.png", hashOf(png)), png)};
}

Image Studio::render(const Scene& scene, const FrameInput& input, const PlanOptions& options) {
    return readPicture(withoutErrors(renderer.render(scene, input, {options})));
}

Image Studio::render(const Scene& scene, glm::ivec2 size, const PlanOptions& options) {
    return render(scene, FrameInput{.size = size}, options);
}

Image Studio::renderFloats(const Scene& scene, const FrameInput& input,
                           const PlanOptions& options) {
    return readFloats(*withoutErrors(renderer.render(scene, input, {options})).picture, {0, 0},
                      input.size);
}

Scene sceneOf(const std::string& mesh, const std::string& surface, Settings settings) {
    return {
        .views = {{.objects = {{.name = "object", .mesh = {mesh}, .material = "material"}}}},
        .materials = {{.name = "material", .surface = surface, .settings = std::move(settings)}},
        .canvas = {.samples = 1}};
}

Image paint(glm::ivec2 size, const std::function<glm::vec4(int x, int y)>& color) {
    Image image = Image::blank(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) image.set(x, y, color(x, y));
    return image;
}

Image busyPicture(glm::ivec2 size, unsigned seed) {
    std::mt19937 random{seed};
    return paint(size, [&](int x, int y) {
        const glm::vec2 along = glm::vec2{x, y} / glm::vec2{size};
        const glm::vec3 noise = glm::vec3{random() % 8, random() % 8, random() % 8} / 255.0f;
        const float patch = (x / 9 + y / 7) % 3 == 0 ? 0.45f : 0;
        return glm::vec4{glm::vec3{0.55f * along.x, 0.5f * along.y, 0.3f} + patch + noise, 1};
    });
}

float largestDifference(glm::vec4 a, glm::vec4 b) {
    const glm::vec4 apart = glm::abs(a - b) * 255.0f;
    if (glm::any(glm::isnan(apart))) return std::numeric_limits<float>::infinity();
    // To a thousandth, so that bytes one apart differ by exactly 1.
    return std::round(std::max({apart.r, apart.g, apart.b, apart.a}) * 1000) / 1000;
}

float largestDifference(const Image& a, const Image& b) {
    REQUIRE((a.size == b.size));
    float largest = 0;
    for (int y = 0; y < a.size.y; ++y)
        for (int x = 0; x < a.size.x; ++x)
            largest = std::max(largest, largestDifference(a.at(x, y), b.at(x, y)));
    return largest;
}

}  // namespace dapple::test
