// How each kind of asset is made from its reference, and what stands in until it is.
#pragma once

#include "assets/mesh_data.hpp"
#include "assets/progress.hpp"
#include "base/files.hpp"
#include "base/image.hpp"

namespace dapple {

template <class T>
struct AssetRecipe {
    using Make = std::function<T(FileReader& files, const Progress& progress)>;

    std::vector<Path> files;  ///< Those that the reference names. None for what the program makes.
    Make make;
    std::function<T(bool loading)> placeholder;
};

AssetRecipe<MeshData> meshRecipe(const MeshRef& mesh, const Path& assetFolder);
AssetRecipe<Image> pictureRecipe(const TextureRef& texture, TextureKind kind,
                                 const Path& assetFolder);

/// Whether loading these files would take long enough to be felt in the window.
bool takeLongToLoad(std::span<const Path> files, FileReader reader);

}  // namespace dapple
