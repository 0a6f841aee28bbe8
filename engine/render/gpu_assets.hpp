// The GPU's copies of meshes and pictures, kept as long as the asset cache keeps the originals.
#pragma once

#include "assets/asset_cache.hpp"
#include "gl/mesh.hpp"
#include "gl/texture.hpp"
#include "plan/frame_input.hpp"

namespace dapple {

class GpuAssets {
public:
    explicit GpuAssets(AssetCache& assets) : assets_{assets} {}

    /// Call before a frame. What the calls below return lasts until the next one.
    void beginFrame(const Keyboard& keyboard);
    const gl::Mesh& mesh(const MeshRef& reference);
    const gl::Mesh& coveringTriangle();
    const gl::Texture& texture(const TextureRef& reference, TextureKind kind);

    /// Of the assets asked for in this frame.
    const Problems& problems() const { return problems_; }

private:
    template <class Data, class Copy>
    using Copies = std::map<std::weak_ptr<const Data>, Copy, std::owner_less<>>;

    AssetCache& assets_;
    Copies<MeshData, gl::Mesh> meshes_;
    std::map<TextureKind, Copies<Image, gl::Texture>> textures_;
    std::optional<gl::Mesh> covering_;
    Keyboard keyboard_;
    std::optional<gl::Texture> keyboardTexture_;
    Problems problems_;
};

}  // namespace dapple
