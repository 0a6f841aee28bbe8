// Linux tells when a writer has closed its file, which libuv does not pass on.
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <map>
#include <mutex>
#include <utility>

#include "platform/folder_events.hpp"

namespace dapple {

struct FolderEvents::State {
    std::vector<FolderEvent> readEvents() {
        alignas(inotify_event) std::array<char, 16384> bytes{};
        const ssize_t length = read(notices, bytes.data(), bytes.size());
        const std::scoped_lock lock(mutex);
        std::vector<FolderEvent> events;
        for (ssize_t offset = 0; offset < length;) {
            const auto* event = reinterpret_cast<const inotify_event*>(&bytes[offset]);
            offset += static_cast<ssize_t>(sizeof(inotify_event) + event->len);
            const auto found = folders.find(event->wd);
            if (found == folders.end()) continue;
            for (const Path& folder : found->second)
                events.push_back({event->len > 0 ? folder / event->name : folder,
                                  (event->mask & (IN_CLOSE_WRITE | IN_MOVED_TO)) != 0});
        }
        return events;
    }

    int notices = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
    int stopped = eventfd(0, EFD_CLOEXEC);
    std::mutex mutex;
    std::map<int, std::vector<Path>> folders;  ///< By watch. Links give a folder several names.
};

FolderEvents::FolderEvents() : state_{std::make_unique<State>()} {}

FolderEvents::~FolderEvents() {
    close(state_->notices);
    close(state_->stopped);
}

void FolderEvents::listenTo(const std::set<Path>& folders) {
    constexpr std::uint32_t kinds = IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ATTRIB |
                                    IN_DELETE_SELF | IN_MOVE_SELF;
    State& state = *state_;
    const std::scoped_lock lock(state.mutex);
    const auto before = std::exchange(state.folders, {});
    for (const Path& folder : folders)
        if (const int watch = inotify_add_watch(state.notices, folder.c_str(), kinds); watch >= 0)
            state.folders[watch].push_back(folder);
    for (const auto& [watch, names] : before)
        if (!state.folders.contains(watch)) inotify_rm_watch(state.notices, watch);
}

std::vector<FolderEvent> FolderEvents::wait(std::chrono::milliseconds timeout) {
    std::array<pollfd, 2> sources{{{state_->notices, POLLIN, 0}, {state_->stopped, POLLIN, 0}}};
    poll(sources.data(), sources.size(), static_cast<int>(timeout.count()));
    return sources[0].revents != 0 ? state_->readEvents() : std::vector<FolderEvent>{};
}

void FolderEvents::stop() { eventfd_write(state_->stopped, 1); }

}  // namespace dapple
