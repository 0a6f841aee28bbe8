// One asset of the cache: its latest good version, and the load that may replace it.
#pragma once

#include <algorithm>
#include <atomic>
#include <thread>

#include "assets/asset_cache.hpp"
#include "assets/asset_recipe.hpp"

namespace dapple {

/// One reading of an asset's files, on this thread or on one of its own.
template <class T>
class AssetLoad {
public:
    using Work = typename AssetRecipe<T>::Make;

    /// With `onLoaded` the work runs in the background, and calls it at the end.
    AssetLoad(Work work, FileReader files, const std::function<void()>& onLoaded)
        : files_{std::move(files)} {
        if (!onLoaded) {
            run(work);
            return;
        }
        thread_ = std::thread{[this, work = std::move(work), onLoaded] {
            run(work);
            if (!abandoned_) onLoaded();
        }};
    }
    AssetLoad(const AssetLoad&) = delete;
    AssetLoad& operator=(const AssetLoad&) = delete;
    ~AssetLoad() {
        abandoned_ = true;  // The work stops at its next report of progress.
        if (thread_.joinable()) thread_.join();
    }

    bool done() const { return done_; }
    /// Zero until the work has reported any.
    float progress() const { return progress_; }

    /// Only once the load is done.
    Result<T>& result() { return result_; }
    const std::set<Path>& asked() const { return files_.asked(); }

private:
    void run(const Work& work) {
        const Progress report{[this](float share) {
            progress_ = std::max(share, progress_.load());
            if (abandoned_) fail({}, "the load was abandoned");
        }};
        result_ = attempt([&] { return work(files_, report); });
        done_ = true;
    }

    FileReader files_;
    Result<T> result_;
    std::atomic<float> progress_ = 0;
    std::atomic<bool> done_ = false;
    std::atomic<bool> abandoned_ = false;
    std::thread thread_;
};

template <class T>
struct AssetSlot {
    Asset<T> asset;
    Path mainFile;         ///< Empty for one that the program makes.
    std::set<Path> files;  ///< All that it came from or looked for.
    bool good = false;     ///< Whether the asset is real, and no placeholder.
    bool stale = true;
    std::uint64_t lastUse = 0;
    std::unique_ptr<AssetLoad<T>> load;
};

}  // namespace dapple
