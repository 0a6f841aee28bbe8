#include "platform/folder_events.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cstring>
#include <utility>

#ifdef __linux__
#include <sys/inotify.h>
#endif

namespace dapple {

FolderEvents::FolderEvents() {
    if (pipe(stopPipe_.data()) != 0) fail({}, "cannot watch files: {}", std::strerror(errno));
    for (const int end : stopPipe_) fcntl(end, F_SETFD, FD_CLOEXEC);
#ifdef __linux__
    notices_ = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
#endif
}

FolderEvents::~FolderEvents() {
    for (const int descriptor : {notices_, stopPipe_[0], stopPipe_[1]})
        if (descriptor >= 0) close(descriptor);
}

std::vector<FolderEvent> FolderEvents::wait(std::chrono::milliseconds timeout) {
    std::array<pollfd, 2> sources{{{notices_, POLLIN, 0}, {stopPipe_[0], POLLIN, 0}}};
    poll(sources.data(), sources.size(), static_cast<int>(timeout.count()));
    return sources[0].revents != 0 ? readEvents() : std::vector<FolderEvent>{};
}

void FolderEvents::stop() { close(std::exchange(stopPipe_[1], -1)); }

#ifdef __linux__

void FolderEvents::listenTo(const std::set<Path>& folders) {
    constexpr std::uint32_t kinds = IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ATTRIB |
                                    IN_DELETE_SELF | IN_MOVE_SELF;
    const std::scoped_lock lock(mutex_);
    const auto before = std::exchange(folders_, {});
    for (const Path& folder : folders)
        if (const int watch = inotify_add_watch(notices_, folder.c_str(), kinds); watch >= 0)
            folders_[watch].push_back(folder);
    for (const auto& [watch, names] : before)
        if (!folders_.contains(watch)) inotify_rm_watch(notices_, watch);
}

std::vector<FolderEvent> FolderEvents::readEvents() {
    alignas(inotify_event) std::array<char, 16384> bytes{};
    const ssize_t length = read(notices_, bytes.data(), bytes.size());
    const std::scoped_lock lock(mutex_);
    std::vector<FolderEvent> events;
    for (ssize_t offset = 0; offset < length;) {
        const auto* event = reinterpret_cast<const inotify_event*>(&bytes[offset]);
        offset += static_cast<ssize_t>(sizeof(inotify_event) + event->len);
        const auto found = folders_.find(event->wd);
        if (found == folders_.end()) continue;
        for (const Path& folder : found->second)
            events.push_back({event->len > 0 ? folder / event->name : folder,
                              (event->mask & (IN_CLOSE_WRITE | IN_MOVED_TO)) != 0});
    }
    return events;
}

#else

void FolderEvents::listenTo(const std::set<Path>& /*folders*/) {}
std::vector<FolderEvent> FolderEvents::readEvents() { return {}; }

#endif

}  // namespace dapple
