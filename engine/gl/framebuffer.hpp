// Textures put together to be drawn into or read back. It belongs to the context that made it.
#pragma once

#include <span>

#include "gl/texture.hpp"

namespace dapple::gl {

class Framebuffer {
public:
    /// Draws are depth-tested if there is a `depth`.
    explicit Framebuffer(std::span<const Texture* const> colors, const Texture* depth = nullptr);
    explicit Framebuffer(const Texture& color);

    /// Draws then go to the part of this size at the bottom left.
    void bind(glm::ivec2 viewport) const;
    void bind() const { bind(size_); }
    void clear(glm::vec4 color) const;
    /// Copies what the two have in common from the bottom left, averaging the samples of a pixel.
    void copyTo(const Framebuffer& other) const;
    /// The same for the pixels from `low` up to `high`.
    void copyTo(const Framebuffer& other, glm::ivec2 low, glm::ivec2 high) const;
    Image read(glm::ivec2 corner, glm::ivec2 size, SampleType type) const;

private:
    Owned name_;
    glm::ivec2 size_;
    int colorCount_;
    bool hasDepth_;
};

}  // namespace dapple::gl
