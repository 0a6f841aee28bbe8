// Meshes and pictures, loaded on first use and kept until their files change.
#pragma once

#include <functional>
#include <memory>

#include "assets/mesh_data.hpp"
#include "base/files.hpp"
#include "base/image.hpp"

namespace dapple {

template <class T>
struct Asset {
    /// The latest good version, or a placeholder. Never null; a new version has a new address.
    std::shared_ptr<const T> data;
    Problems problems;     ///< Of the files as they are now, warnings included.
    bool loading = false;  ///< A newer version is being read in the background.
};

class AssetCache {
public:
    /// Relative texture sources are looked for under `assetFolder`.
    explicit AssetCache(Path assetFolder);
    ~AssetCache();

    /// Its indices are arranged for the reference's primitive.
    Asset<MeshData> mesh(const MeshRef& mesh);
    /// Straight alpha. A cube has six layers, each top row first as OpenGL wants them, and one
    /// picture for a cube is taken as a panorama. The reference's `flip` is applied here. Not for
    /// "buffer:" sources.
    Asset<Image> picture(const TextureRef& texture, TextureKind kind = TextureKind::Flat);

    /// From now on large files load on another thread, which calls `onLoaded` when one is done.
    void loadInBackground(std::function<void()> onLoaded);
    /// The files that are being read in the background.
    std::vector<Path> loadingFiles() const;
    /// From 0 to 1 for one of those files, or nothing while its reader cannot tell.
    std::optional<float> loadingProgress(const Path& file) const;

    void setOverlay(std::shared_ptr<const Overlay> overlay);
    /// Whatever came from `file` is read again on its next use.
    void reload(const Path& file);
    /// Every file that the kept assets came from or looked for.
    std::set<Path> dependencies() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dapple
