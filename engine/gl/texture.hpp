// Textures: uploaded pictures and render targets.
#pragma once

#include "base/image.hpp"
#include "base/value.hpp"
#include "gl/owned.hpp"

namespace dapple::gl {

enum class Format { Rgba8, Rgba16, Rgba16F, Rgba32F, Depth };

struct TargetDesc {
    glm::ivec2 size{0};
    Format format = Format::Rgba8;
    int samples = 1;
    bool operator==(const TargetDesc&) const = default;
};

std::size_t byteSize(const TargetDesc& desc);

class Texture {
public:
    /// A render target whose content is undefined.
    explicit Texture(const TargetDesc& desc);
    explicit Texture(const Image& image, TextureKind kind = TextureKind::Flat);

    /// Tells it from every other texture that has ever been made.
    std::uint64_t serial() const { return name_.serial(); }
    const TargetDesc& desc() const { return desc_; }
    /// For Dear ImGui, which samples it with the filter of the last bind.
    unsigned name() const { return name_.get(); }

    void bind(int unit, Filter filter, Wrap wrap) const;
    /// Binds it for a compute shader to write.
    void bindAsImage(int unit) const;
    /// Call after drawing into it, so that its mipmaps are made again when next needed.
    void markChanged() const { hasMipmaps_ = false; }

private:
    Owned name_;
    TargetDesc desc_;
    unsigned target_;
    mutable bool hasMipmaps_ = false;
    /// One draw may read a texture through two units with different filters.
    mutable std::map<std::pair<Filter, Wrap>, Owned> samplers_;
};

}  // namespace dapple::gl
