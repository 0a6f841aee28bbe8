#include "assets/asset_cache.hpp"

#include <algorithm>

#include "assets/arrange.hpp"
#include "assets/asset_slot.hpp"
#include "assets/cube_map.hpp"
#include "assets/image_file.hpp"
#include "assets/noise.hpp"
#include "assets/obj_file.hpp"
#include "assets/pixels.hpp"
#include "assets/primitives.hpp"
#include "assets/shapefile.hpp"
#include "assets/stand_ins.hpp"
#include "base/hash.hpp"

namespace dapple {
namespace {

/// Files larger than this take long enough to be felt in the window.
constexpr std::uintmax_t backgroundBytes = 1 << 20;
/// Beyond this many bytes of meshes, or of pictures, the ones that nobody holds are dropped.
constexpr std::size_t keptAssetBytes = std::size_t{512} << 20;

template <class T>
using AssetSlots = std::map<Hash, AssetSlot<T>>;

template <class T>
struct AssetRecipe {
    std::vector<Path> files;
    typename AssetLoad<T>::Work make;
    std::function<T(bool loading)> placeholder;
};

std::size_t bytesOf(const Image& image) { return image.bytes.size(); }
std::size_t bytesOf(const MeshData& mesh) {
    return std::span{mesh.vertices}.size_bytes() + std::span{mesh.indices}.size_bytes();
}

Problems warningsOf(const Image& /*image*/) { return {}; }
Problems warningsOf(const MeshData& mesh) { return mesh.warnings; }

bool isLarge(const std::vector<Path>& files) {
    std::uintmax_t total = 0;
    for (const Path& file : files) {
        std::error_code error;
        const std::uintmax_t size = fs::file_size(file, error);
        if (!error) total += size;
    }
    return total > backgroundBytes;
}

/// A failed load leaves the last good version in place.
template <class T>
void takeLoadIfDone(AssetSlot<T>& slot) {
    if (!slot.load || !slot.load->done()) return;
    Result<T>& result = slot.load->result();
    slot.files = slot.load->asked();
    slot.asset.problems = result.value ? warningsOf(*result.value) : result.problems;
    if (result.value || !slot.good)
        slot.asset.data =
            result.value ? std::make_shared<const T>(std::move(*result.value)) : nullptr;
    slot.good = slot.asset.data != nullptr;
    slot.load.reset();
}

template <class T>
void dropUnused(AssetSlots<T>& slots) {
    std::size_t total = 0;
    std::map<std::uint64_t, Hash> unusedByAge;
    for (auto& [key, slot] : slots) {
        takeLoadIfDone(slot);
        if (slot.asset.data) total += bytesOf(*slot.asset.data);
        if (slot.asset.data.use_count() == 1 && !slot.load) unusedByAge[slot.lastUse] = key;
    }
    for (const auto& [lastUse, key] : unusedByAge)
        if (total > keptAssetBytes) total -= bytesOf(*slots.extract(key).mapped().asset.data);
}

AssetRecipe<MeshData> meshRecipe(const MeshRef& mesh, const Path& assetFolder) {
    const Path source{mesh.source};
    const bool isFile = source.has_parent_path() || source.has_extension();
    const Path file = normalPath(assetFolder / source);
    return {isFile ? std::vector{file} : std::vector<Path>{},
            [=](FileReader& files, const Progress& progress) {
                if (extensionOf(file) == ".shp") return decodeShapefile(files.bytes(file), file);
                MeshData data = isFile
                                    ? loadObj(file, files, mesh.fit, progress, mesh.materials).mesh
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

/// Squares of two greys.
Image chequered(int side, float dark, float light, TextureKind kind) {
    Image image = Image::blank({side, side}, SampleType::Byte, kind == TextureKind::Cube ? 6 : 1);
    for (int y = 0; y < side * image.layers; ++y)
        for (int x = 0; x < side; ++x)
            image.set(x, y, {glm::vec3{(x / 8 + y / 8) % 2 == 0 ? dark : light}, 1});
    return image;
}

Image readPicture(const std::string& source, const Path& assetFolder, FileReader& files) {
    if (source.empty()) return chequered(1, 1, 1, TextureKind::Flat);
    if (source.starts_with(generatedPrefix)) {
        const std::string name = source.substr(generatedPrefix.size());
        std::optional<Image> standIn = makeStandIn(name);
        return standIn ? std::move(*standIn) : makeNoise(name);
    }
    const Path file = normalPath(assetFolder / source);
    return decodeImage(files.bytes(file), file);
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
            progress(static_cast<float>(pictures.size()) / static_cast<float>(sources.size()));
            Image& picture = pictures.emplace_back(readPicture(source, assetFolder, files));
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

}  // namespace

struct AssetCache::State {
    Path assetFolder;
    std::shared_ptr<const Overlay> overlay;
    std::function<void()> onLoaded;
    std::uint64_t uses = 0;
    AssetSlots<MeshData> meshes;
    AssetSlots<Image> pictures;

    template <class Visit>
    void forEachSlot(const Visit& visit) {
        for (auto& [key, slot] : meshes) visit(slot);
        for (auto& [key, slot] : pictures) visit(slot);
    }

    template <class T>
    void startLoad(AssetSlot<T>& slot, const AssetRecipe<T>& recipe) {
        slot.stale = false;
        slot.mainFile = recipe.files.empty() ? Path{} : recipe.files.front();
        slot.files.insert(recipe.files.begin(), recipe.files.end());
        slot.load = std::make_unique<AssetLoad<T>>(recipe.make, FileReader{overlay},
                                                   isLarge(recipe.files) ? onLoaded : nullptr);
    }

    /// Most calls find the asset ready, so the recipe is only written when it is needed.
    template <class T, class Recipe>
    Asset<T> get(AssetSlots<T>& slots, Hash key, const Recipe& recipe) {
        if (!slots.contains(key)) dropUnused(slots);
        AssetSlot<T>& slot = slots[key];
        slot.lastUse = ++uses;
        takeLoadIfDone(slot);
        if (slot.stale && !slot.load) startLoad(slot, recipe());
        takeLoadIfDone(slot);
        slot.asset.loading = slot.load != nullptr;
        if (!slot.asset.data)
            slot.asset.data = std::make_shared<const T>(recipe().placeholder(slot.asset.loading));
        return slot.asset;
    }
};

AssetCache::AssetCache(Path assetFolder) : state_{std::make_unique<State>()} {
    state_->assetFolder = std::move(assetFolder);
}

AssetCache::~AssetCache() = default;

Asset<MeshData> AssetCache::mesh(const MeshRef& mesh) {
    return state_->get(state_->meshes, hashOf(mesh),
                       [&] { return meshRecipe(mesh, state_->assetFolder); });
}

Asset<Image> AssetCache::picture(const TextureRef& texture, TextureKind kind) {
    const TextureRef pixels{.source = texture.source, .flip = texture.flip, .faces = texture.faces};
    return state_->get(state_->pictures, hashOf(pixels, kind),
                       [&] { return pictureRecipe(texture, kind, state_->assetFolder); });
}

void AssetCache::loadInBackground(std::function<void()> onLoaded) {
    state_->onLoaded = std::move(onLoaded);
}

std::vector<Path> AssetCache::loadingFiles() const {
    std::vector<Path> files;
    state_->forEachSlot([&](const auto& slot) {
        if (slot.load && !slot.load->done()) files.push_back(slot.mainFile);
    });
    return files;
}

std::optional<float> AssetCache::loadingProgress(const Path& file) const {
    std::optional<float> share;
    state_->forEachSlot([&](const auto& slot) {
        if (slot.load && slot.mainFile == file && slot.load->progress() > 0)
            share = slot.load->progress();
    });
    return share;
}

void AssetCache::setOverlay(std::shared_ptr<const Overlay> overlay) {
    const auto reloadChanges = [this](const Overlay* one, const Overlay* other) {
        if (!one) return;
        for (const auto& [file, content] : *one)
            if (!other || !other->contains(file) || other->at(file) != content) reload(file);
    };
    if (overlay == state_->overlay) return;
    reloadChanges(overlay.get(), state_->overlay.get());
    reloadChanges(state_->overlay.get(), overlay.get());
    state_->overlay = std::move(overlay);
}

void AssetCache::reload(const Path& file) {
    const Path changed = normalPath(file);
    state_->forEachSlot([&](auto& slot) { slot.stale |= slot.files.contains(changed); });
}

std::set<Path> AssetCache::dependencies() const {
    std::set<Path> files;
    state_->forEachSlot(
        [&](const auto& slot) { files.insert(slot.files.begin(), slot.files.end()); });
    return files;
}

}  // namespace dapple
