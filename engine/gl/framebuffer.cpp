#include "gl/framebuffer.hpp"

#include <array>

#include "base/problem.hpp"
#include "gl/api.hpp"

namespace dapple::gl {

Framebuffer::Framebuffer(std::span<const Texture* const> colors, const Texture* depth)
    : name_{generate<glGenFramebuffers, glDeleteFramebuffers>()},
      size_{colors[0]->desc().size},
      colorCount_{static_cast<int>(colors.size())},
      hasDepth_{depth != nullptr} {
    glBindFramebuffer(GL_FRAMEBUFFER, name_.get());
    std::vector<GLenum> attachments;
    for (const Texture* color : colors) {
        attachments.push_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(attachments.size()));
        glFramebufferTexture(GL_FRAMEBUFFER, attachments.back(), color->name(), 0);
    }
    if (depth) glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth->name(), 0);
    glDrawBuffers(colorCount_, attachments.data());
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        fail({}, "the graphics driver cannot draw into a buffer of {}x{} pixels", size_.x, size_.y);
}

Framebuffer::Framebuffer(const Texture& color) : Framebuffer{std::array{&color}} {}

void Framebuffer::bind(glm::ivec2 viewport) const {
    glBindFramebuffer(GL_FRAMEBUFFER, name_.get());
    glViewport(0, 0, viewport.x, viewport.y);
    if (hasDepth_)
        glEnable(GL_DEPTH_TEST);
    else
        glDisable(GL_DEPTH_TEST);
}

void Framebuffer::clear(glm::vec4 color) const {
    const float farthest = 1;
    bind();
    for (int i = 0; i < colorCount_; ++i) glClearBufferfv(GL_COLOR, i, &color[0]);
    if (hasDepth_) glClearBufferfv(GL_DEPTH, 0, &farthest);
}

void Framebuffer::copyTo(const Framebuffer& other) const {
    copyTo(other, {0, 0}, glm::min(size_, other.size_));
}

void Framebuffer::copyTo(const Framebuffer& other, glm::ivec2 low, glm::ivec2 high) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, name_.get());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other.name_.get());
    glBlitFramebuffer(low.x, low.y, high.x, high.y, low.x, low.y, high.x, high.y,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

Image Framebuffer::read(glm::ivec2 corner, glm::ivec2 size, SampleType type) const {
    static constexpr std::array<GLenum, 3> samples{GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_FLOAT};
    Image image = Image::blank(size, type);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, name_.get());
    glReadPixels(corner.x, corner.y, size.x, size.y, GL_RGBA,
                 samples.at(static_cast<std::size_t>(type)), image.bytes.data());
    return image;
}

}  // namespace dapple::gl
