#include "platform/file_watcher.hpp"

#include <condition_variable>
#include <mutex>

#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/saving.hpp"

namespace dapple {
namespace {

using namespace std::chrono_literals;

/// Reads a file each time that the watcher reports it, as the window does.
class WatchingReader {
public:
    WatchingReader(const Path& path, WatchTiming timing)
        : path_{path}, watcher_{[this] { wake(); }, timing} {
        watcher_.watch({path});
        watcher_.takeChanges();
    }

    /// Waits for a report of the path after which `condition` holds.
    bool reports(const std::function<bool()>& condition) {
        while (awaitWake())
            if (watcher_.takeChanges().contains(path_) && condition()) return true;
        return false;
    }

    bool reads(const std::string& content) {
        return reports([&] { return attempt([&] { return readFile(path_); }).value == content; });
    }

private:
    void wake() {
        const std::scoped_lock lock(mutex_);
        woken_ = true;
        signal_.notify_one();
    }

    bool awaitWake() {
        std::unique_lock lock(mutex_);
        return signal_.wait_for(lock, 20s, [this] { return std::exchange(woken_, false); });
    }

    Path path_;
    std::mutex mutex_;
    std::condition_variable signal_;
    bool woken_ = false;
    FileWatcher watcher_;
};

constexpr WatchTiming quickPolls{.poll = 20ms, .settle = 20ms};

TEST_CASE("every way of saving is noticed, again and again", "[file_watcher]") {
    const test::ScratchFolder folder;
    const Path file = folder.write("shaders/a.frag", "start");
    WatchingReader reader(file, quickPolls);
    for (const test::WayOfSaving& way : test::waysOfSaving()) {
        for (const char* round : {" 1", " 2"}) {
            CAPTURE(way.name, round);
            way.save(file, way.name + round);
            REQUIRE(reader.reads(way.name + round));
        }
    }
}

#ifdef __linux__
TEST_CASE("a save is noticed without a poll, also through a link", "[file_watcher]") {
    const test::ScratchFolder folder;
    const Path file = folder.write("real/a.frag", "start");
    fs::create_symlink(file, folder / "link.frag");
    WatchingReader reader(GENERATE(true, false) ? file : folder / "link.frag",
                          {.poll = 1h, .settle = 1h});
    for (const test::WayOfSaving& way : test::waysOfSaving()) {
        if (way.name.ends_with("folder")) continue;
        CAPTURE(way.name);
        way.save(file, way.name);
        REQUIRE(reader.reads(way.name));
    }
}
#endif

TEST_CASE("a file is followed before it exists and after it is gone", "[file_watcher]") {
    const test::ScratchFolder folder;
    WatchingReader reader(folder / "lib/a.glsl", quickPolls);
    const Path file = folder.write("lib/a.glsl", "new");
    CHECK(reader.reads("new"));
    fs::resize_file(file, 0);
    CHECK(reader.reads(""));
    fs::remove(file);
    CHECK(reader.reports([&] { return !fs::exists(file); }));
}

TEST_CASE("a folder changes when it gains a file", "[file_watcher]") {
    const test::ScratchFolder folder;
    WatchingReader reader(folder / "mine", quickPolls);
    const Path file = folder.write("mine/a.glsl", "new");
    CHECK(reader.reports([&] { return fs::exists(file); }));
}

TEST_CASE("a save between reading and watching is not lost", "[file_watcher]") {
    const test::ScratchFolder folder;
    FileWatcher watcher([] {});
    const Path file = folder.write("a.frag", "saved while the old text compiled");
    watcher.watch({file});
    CHECK(watcher.takeChanges() == std::set{file});
}

}  // namespace
}  // namespace dapple
