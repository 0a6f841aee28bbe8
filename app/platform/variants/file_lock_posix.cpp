#include "platform/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace dapple {

// Closed on exec, or an editor that the window started would keep the lock after it.
FileLock::FileLock(const Path& file)
    : descriptor_{open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)} {
    if (descriptor_ < 0) fail({file}, "cannot open it: {}", std::generic_category().message(errno));
    held_ = flock(descriptor_, LOCK_EX | LOCK_NB) == 0;
}

FileLock::~FileLock() { close(descriptor_); }

}  // namespace dapple
