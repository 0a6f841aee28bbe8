#include "assets/asset_recipe.hpp"

#include <algorithm>

#include "assets/arrange.hpp"
#include "assets/cube_map.hpp"
#include "assets/image_file.hpp"
#include "assets/noise.hpp"
#include "assets/obj_file.hpp"
#include "assets/pixels.hpp"
#include "assets/primitives.hpp"
#include "assets/shapefile.hpp"
#include "assets/stand_ins.hpp"

namespace dapple {
namespace {

/// Squares of two greys.
Image chequered(int side, float dark, float light, TextureKind kind) {
    Image image = Image::blank({side, side}, SampleType::Byte, kind == TextureKind::Cube ? 6 : 1);
    for (int y = 0; y < side * image.layers; ++y)
        for (int x = 0; x < side; ++x)
            image.set(x, y, {glm::vec3{(x / 8 + y / 8) % 2 == 0 ? dark : light}, 1});
    return image;
}

Image readPicture(const std::string& source, const Path& assetFolder, FileReader& files,
                  const Progress& progress) {
    if (source.empty()) return chequered(1, 1, 1, TextureKind::Flat);
    if (source.starts_with(generatedPrefix)) {
        const std::string name = source.substr(generatedPrefix.size());
        std::optional<Image> standIn = makeStandIn(name);
        return standIn ? std::move(*standIn) : makeNoise(name);
    }
    const Path file = normalPath(assetFolder / source);
    return decodeImage(files.bytes(file), file, progress);
}

}  // namespace

AssetRecipe<MeshData> meshRecipe(const MeshRef& mesh, const Path& assetFolder) {
    const Path source{mesh.source};
    const bool isFile = source.has_parent_path() || source.has_extension();
    const Path file = normalPath(assetFolder / source);
    return {isFile ? std::vector{file} : std::vector<Path>{},
            [=](FileReader& files, const Progress& progress) {
                if (extensionOf(file) == ".shp") return decodeShapefile(files.bytes(file), file);
                MeshData data =
                    isFile ? loadObj(file, files, {mesh.fit, mesh.materials}, progress).mesh
                           : makePrimitive(mesh.source, mesh.arguments);
                arrange(data, mesh.primitive, mesh.patchVertices);
                return data;
            },
            [=](bool /*loading*/) {
                MeshData box = makePrimitive("cube", {1, 1, 1, 1});
                arrange(box, mesh.primitive, std::clamp(mesh.patchVertices, 1, largestPatch));
                return box;
            }};
}

AssetRecipe<Image> pictureRecipe(const TextureRef& texture, TextureKind kind,
                                 const Path& assetFolder) {
    const bool byFaces = kind == TextureKind::Cube && !texture.faces.empty();
    const std::vector<std::string> sources = byFaces ? texture.faces : std::vector{texture.source};
    AssetRecipe<Image> recipe;
    for (const std::string& source : sources)
        if (!source.empty() && !source.starts_with(generatedPrefix))
            recipe.files.push_back(normalPath(assetFolder / source));
    recipe.make = [=, flip = texture.flip](FileReader& files, const Progress& progress) {
        std::vector<Image> pictures;
        for (const std::string& source : sources) {
            const float each = 1 / static_cast<float>(sources.size());
            const float done = each * static_cast<float>(pictures.size());
            progress.step(pictures.size(), sources.size());
            Image& picture = pictures.emplace_back(
                readPicture(source, assetFolder, files, progress.part(done, done + each)));
            if (picture.layers > 1 && kind != TextureKind::Volume)
                fail({}, "'{}' is a 3D texture, and needs a sampler3D", source);
            if (flip) flipRows(picture);
        }
        if (kind != TextureKind::Cube) return std::move(pictures.front());
        return byFaces ? cubeFromFaces(pictures) : cubeFromPanorama(pictures.front());
    };
    recipe.placeholder = [kind](bool loading) {
        return chequered(64, loading ? 0.6f : 0.35f, 0.6f, kind);
    };
    return recipe;
}

bool takeLongToLoad(std::span<const Path> files, FileReader reader) {
    constexpr std::size_t quickBytes = 1 << 20;
    constexpr double quickPixels = 4 << 20;  // A plain picture packs into next to nothing.
    std::size_t bytes = 0;
    double pixels = 0;
    const auto isSlow = [&](const Path& file) {
        if ((bytes += reader.size(file)) > quickBytes) return true;
        const glm::dvec2 size{claimedSize(reader.bytes(file))};
        return (pixels += size.x * size.y) > quickPixels;
    };
    // A file that cannot be read fails at once.
    return attempt([&] { return std::ranges::any_of(files, isSlow); }).value.value_or(false);
}

}  // namespace dapple
