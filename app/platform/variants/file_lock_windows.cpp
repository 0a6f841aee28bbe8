#include <io.h>
#include <windows.h>

#include <cstdint>

#include "platform/file_lock.hpp"

namespace dapple {

// Holding the file open is the lock. It may still be deleted meanwhile, as on POSIX.
FileLock::FileLock(const Path& file) {
    const HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_DELETE, nullptr,
                                      OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    const auto error = static_cast<int>(GetLastError());
    held_ = handle != INVALID_HANDLE_VALUE;
    if (held_)
        descriptor_ = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), 0);
    else if (error != ERROR_SHARING_VIOLATION)
        fail({file}, "cannot open it: {}", std::system_category().message(error));
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) _close(descriptor_);
}

}  // namespace dapple
