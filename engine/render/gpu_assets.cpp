#include "render/gpu_assets.hpp"

#include <utility>

#include "glsl/builtins.hpp"

namespace dapple {
namespace {

Image keyboardPicture(const Keyboard& keyboard) {
    Image image = Image::blank({256, 3});
    int row = 0;
    for (const auto& keys : {keyboard.held, keyboard.pressed, keyboard.toggled}) {
        for (int key = 0; key < image.size.x; ++key)
            image.set(key, row, {keys[key] ? 1 : 0, 0, 0, 1});
        ++row;
    }
    return image;
}

}  // namespace

void GpuAssets::beginFrame(const Keyboard& keyboard) {
    const auto isStale = [](const auto& entry) { return entry.first.expired(); };
    std::erase_if(meshes_, isStale);
    for (auto& [kind, copies] : textures_) std::erase_if(copies, isStale);
    if (std::exchange(keyboard_, keyboard) != keyboard) keyboardTexture_.reset();
    problems_.clear();
}

const gl::Mesh& GpuAssets::mesh(const MeshRef& reference) {
    const Asset<MeshData> asset = assets_.mesh(reference);
    merge(problems_, asset.problems);
    return meshes_.try_emplace(asset.data, *asset.data).first->second;
}

const gl::Mesh& GpuAssets::coveringTriangle() {
    if (!covering_) covering_ = gl::Mesh::covering();
    return *covering_;
}

const gl::Texture& GpuAssets::texture(const TextureRef& reference, TextureKind kind) {
    if (reference.source == keyboardTexture && kind == TextureKind::Flat) {
        if (!keyboardTexture_) keyboardTexture_.emplace(keyboardPicture(keyboard_));
        return *keyboardTexture_;
    }
    const Asset<Image> asset = assets_.picture(reference, kind);
    merge(problems_, asset.problems);
    return textures_[kind].try_emplace(asset.data, *asset.data, kind).first->second;
}

}  // namespace dapple
