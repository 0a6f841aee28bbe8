#include "render/rendered.hpp"

#include <algorithm>

#include "gl/framebuffer.hpp"

namespace dapple {

Image readPicture(const Rendered& rendered) {
    const gl::Texture& texture = *rendered.picture;
    Image image = gl::Framebuffer{texture}.read({0, 0}, texture.desc().size, SampleType::Byte);
    if (rendered.opaque) return image;
    for (std::size_t i = 0; i < image.bytes.size(); i += 4) {
        const int alpha = image.bytes[i + 3];
        for (std::size_t channel = i; alpha > 0 && alpha < 255 && channel < i + 3; ++channel)
            image.bytes[channel] = static_cast<unsigned char>(
                std::min((image.bytes[channel] * 255 + alpha / 2) / alpha, 255));
    }
    return image;
}

Image readFloats(const gl::Texture& texture, glm::ivec2 corner, glm::ivec2 size) {
    return gl::Framebuffer{texture}.read(corner, size, SampleType::Float);
}

}  // namespace dapple
