#include "capture/resample.hpp"

namespace dapple {

Image resampled(const Image& image, glm::ivec2 size) {
    Image result = Image::blank(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) {
            const glm::ivec2 from = glm::ivec2{x, y} * image.size / size;
            const glm::ivec2 to = glm::max(glm::ivec2{x + 1, y + 1} * image.size / size, from + 1);
            glm::vec4 sum{0};
            for (int row = from.y; row < to.y; ++row)
                for (int column = from.x; column < to.x; ++column) {
                    const glm::vec4 color = image.at(column, row);
                    sum += glm::vec4{glm::vec3{color} * color.a, color.a};
                }
            const auto area = static_cast<float>((to.x - from.x) * (to.y - from.y));
            if (sum.a > 0) result.set(x, y, {glm::vec3{sum} / sum.a, sum.a / area});
        }
    return result;
}

}  // namespace dapple
