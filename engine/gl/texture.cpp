#include "gl/texture.hpp"

#include <array>
#include <utility>

#include "gl/api.hpp"
#include "gl/driver.hpp"

namespace dapple::gl {
namespace {

struct FormatInfo {
    GLint internal;
    GLenum channels;
    GLenum sample;
    std::size_t bytes;
};

FormatInfo infoOf(Format format) {
    static constexpr std::array<FormatInfo, 5> infos{{
        {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
        {GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT, 8},
        {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, 8},
        {GL_RGBA32F, GL_RGBA, GL_FLOAT, 16},
        {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4},
    }};
    return infos.at(static_cast<std::size_t>(format));
}

Format formatHolding(SampleType type) {
    if (type == SampleType::Byte) return Format::Rgba8;
    return type == SampleType::Short ? Format::Rgba16 : Format::Rgba32F;
}

GLenum targetFor(TextureKind kind) {
    if (kind == TextureKind::Flat) return GL_TEXTURE_2D;
    return kind == TextureKind::Volume ? GL_TEXTURE_3D : GL_TEXTURE_CUBE_MAP;
}

/// Calls `set` with the name and value of each sampling parameter.
template <class Set>
void describeSampling(Filter filter, Wrap wrap, Set set) {
    static constexpr std::array<GLint, 3> shrinking{GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR, GL_NEAREST};
    static constexpr std::array<GLint, 3> wraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    set(GL_TEXTURE_MIN_FILTER, shrinking.at(static_cast<std::size_t>(filter)));
    set(GL_TEXTURE_MAG_FILTER, filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
        set(axis, wraps.at(static_cast<std::size_t>(wrap)));
}

void setOwnSampling(GLenum target, Filter filter, Wrap wrap) {
    describeSampling(filter, wrap,
                     [&](GLenum name, GLint value) { glTexParameteri(target, name, value); });
}

}  // namespace

std::size_t byteSize(const TargetDesc& desc) {
    return infoOf(desc.format).bytes * desc.size.x * desc.size.y * desc.samples;
}

Texture::Texture(const TargetDesc& desc)
    : name_{generate<glGenTextures, glDeleteTextures>()},
      desc_{desc},
      target_{static_cast<GLenum>(desc.samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D)} {
    const FormatInfo info = infoOf(desc.format);
    glBindTexture(target_, name());
    if (desc.samples > 1) {
        glTexImage2DMultisample(target_, desc.samples, info.internal, desc.size.x, desc.size.y,
                                GL_TRUE);
    } else {
        setOwnSampling(target_, Filter::Linear, Wrap::Clamp);
        glTexImage2D(target_, 0, info.internal, desc.size.x, desc.size.y, 0, info.channels,
                     info.sample, nullptr);
    }
    checkErrors();
}

Texture::Texture(const Image& image, TextureKind kind)
    : name_{generate<glGenTextures, glDeleteTextures>()},
      desc_{image.size, formatHolding(image.type)},
      target_{targetFor(kind)} {
    const FormatInfo info = infoOf(desc_.format);
    const glm::ivec2 size = image.size;
    glBindTexture(target_, name());
    setOwnSampling(target_, Filter::Linear, Wrap::Clamp);
    if (kind == TextureKind::Volume) {
        glTexImage3D(target_, 0, info.internal, size.x, size.y, image.layers, 0, info.channels,
                     info.sample, image.bytes.data());
    } else {
        const bool cube = kind == TextureKind::Cube;
        for (int face = 0; face < (cube ? 6 : 1); ++face)
            glTexImage2D(cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target_, 0, info.internal,
                         size.x, size.y, 0, info.channels, info.sample,
                         &image.bytes[image.rowBytes() * size.y * face]);
    }
    checkErrors();
}

void Texture::bind(int unit, Filter filter, Wrap wrap) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target_, name());
    if (filter == Filter::Mipmap && !std::exchange(hasMipmaps_, true)) glGenerateMipmap(target_);
    if (target_ == GL_TEXTURE_CUBE_MAP) glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    setOwnSampling(target_, filter, wrap);
    auto sampler = samplers_.find({filter, wrap});
    if (sampler == samplers_.end()) {
        sampler =
            samplers_.emplace(std::pair{filter, wrap}, generate<glGenSamplers, glDeleteSamplers>())
                .first;
        describeSampling(filter, wrap, [&](GLenum parameter, GLint value) {
            glSamplerParameteri(sampler->second.get(), parameter, value);
        });
    }
    glBindSampler(unit, sampler->second.get());
    glActiveTexture(GL_TEXTURE0);
}

void Texture::bindAsImage(int unit) const {
    glBindImageTexture(unit, name(), 0, GL_FALSE, 0, GL_WRITE_ONLY, infoOf(desc_.format).internal);
}

}  // namespace dapple::gl
