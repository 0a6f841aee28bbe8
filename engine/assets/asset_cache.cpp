#include "assets/asset_cache.hpp"

#include "assets/asset_slot.hpp"
#include "base/hash.hpp"

namespace dapple {
namespace {

/// Beyond this many bytes of meshes, or of pictures, the ones that nobody holds are dropped.
constexpr std::size_t keptAssetBytes = std::size_t{512} << 20;

template <class T>
using AssetSlots = std::map<Hash, AssetSlot<T>>;

std::size_t bytesOf(const Image& image) { return image.bytes.size(); }
std::size_t bytesOf(const MeshData& mesh) {
    return std::span{mesh.vertices}.size_bytes() + std::span{mesh.indices}.size_bytes();
}

Problems warningsOf(const Image& /*image*/) { return {}; }
Problems warningsOf(const MeshData& mesh) { return mesh.warnings; }

/// A failed load leaves the last good version in place.
template <class T>
void takeLoadIfDone(AssetSlot<T>& slot) {
    if (!slot.load || !slot.load->done()) return;
    Result<T>& result = slot.load->result();
    slot.files = slot.load->asked();
    slot.asset.problems = result.value ? warningsOf(*result.value) : result.problems;
    for (Problem& problem : slot.asset.problems)
        if (problem.where.file.empty()) problem.where.file = slot.mainFile;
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

}  // namespace

struct AssetCache::State {
    Path assetFolder;
    std::shared_ptr<const Overlay> overlay;
    std::function<void()> onLoaded;
    std::uint64_t uses = 0;
    std::size_t newSlots = 0;  ///< Since the last sweep.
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
        const FileReader files{overlay};
        const bool inBackground = onLoaded && takeLongToLoad(recipe.files, files);
        slot.load =
            std::make_unique<AssetLoad<T>>(recipe.make, files, inBackground ? onLoaded : nullptr);
    }

    /// Most calls find the asset ready, so the recipe is only written when it is needed.
    template <class T, class Recipe>
    Asset<T> get(AssetSlots<T>& slots, Hash key, const Recipe& recipe) {
        // A sweep looks at every slot, so the more there are, the rarer it is.
        if (!slots.contains(key) && ++newSlots > slots.size() / 32) {
            newSlots = 0;
            dropUnused(meshes);
            dropUnused(pictures);
        }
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
