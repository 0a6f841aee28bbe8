#include "base/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <mutex>
#include <random>

#include "base/text.hpp"

namespace dapple {
namespace {

std::string lastSystemError() { return std::generic_category().message(errno); }

struct Temporaries {
    std::mutex mutex;
    std::set<Path> files;
};

Temporaries& temporaries() {
    static Temporaries all;
    return all;
}

void useUnixLineEnds(std::string& text) {
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos) return;
    for (std::size_t at = kept; at < text.size();) {
        const std::size_t start = at + 1;
        at = std::min(text.find('\r', start), text.size());
        if (text[start] != '\n') text[kept++] = '\n';
        std::char_traits<char>::move(&text[kept], &text[start], at - start);
        kept += at - start;
    }
    text.resize(kept);
}

std::size_t withinLimit(std::uintmax_t size, std::size_t maxBytes, const Path& file) {
    if (size > maxBytes)
        fail({file}, "the file is larger than the limit of {} MiB", maxBytes >> 20);
    return size;
}

std::size_t sizeOnDisk(const Path& file, std::size_t maxBytes) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) fail({file}, "cannot read it: {}", error.message());
    return withinLimit(size, maxBytes, file);
}

std::string readFromDisk(const Path& file, std::size_t offset, std::size_t count) {
    std::ifstream stream(file, std::ios::binary);
    if (!stream) fail({file}, "cannot read it: {}", lastSystemError());
    std::string content(count, '\0');
    stream.seekg(static_cast<std::streamoff>(offset));
    stream.read(content.data(), static_cast<std::streamsize>(count));
    if (stream.bad()) fail({file}, "cannot read it: {}", lastSystemError());
    content.resize(static_cast<std::size_t>(stream.gcount()));
    return content;
}

std::optional<Path> childIgnoringCase(const Path& folder, const Path& name) {
    std::error_code ignored;
    if (fs::exists(folder / name, ignored)) return folder / name;
    for (const auto& entry : fs::directory_iterator(folder, ignored))
        if (lowerCase(entry.path().filename().string()) == lowerCase(name.string()))
            return entry.path();
    return std::nullopt;
}

}  // namespace

std::string readFile(const Path& file, std::size_t maxBytes) {
    return readFromDisk(file, 0, sizeOnDisk(file, maxBytes));
}

void writeFile(const Path& file, std::string_view content) {
    PendingFile pending(file);
    // Opened for reading too, it is not created again if it has just been abandoned.
    std::ofstream stream(pending.temporary(), std::ios::binary | std::ios::in);
    stream.write(content.data(), static_cast<std::streamsize>(content.size()));
    stream.close();
    if (!stream) fail({file}, "cannot write it: {}", lastSystemError());
    pending.commit();
}

PendingFile::PendingFile(const Path& file) {
    std::error_code error;
    file_ = fs::weakly_canonical(normalPath(file), error);  // Writes through a symbolic link.
    if (error) fail({file}, "cannot write it: {}", error.message());
    if (fs::exists(file_, error) && !fs::is_regular_file(file_, error))
        fail({file}, "cannot write it: it is a folder or a device");
    temporary_ = file_.parent_path() /
                 fmt::format(".dapple-{:08x}{}", std::random_device{}(), file.extension().string());
    const std::lock_guard lock{temporaries().mutex};
    if (!std::ofstream{temporary_}) fail({file}, "cannot write it: {}", lastSystemError());
    temporaries().files.insert(temporary_);
}

PendingFile::~PendingFile() {
    const std::lock_guard lock{temporaries().mutex};
    temporaries().files.erase(temporary_);
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void PendingFile::commit() {
    std::error_code error;
    const fs::file_status old = fs::status(file_, error);
    if (fs::exists(old)) fs::permissions(temporary_, old.permissions(), error);
    fs::rename(temporary_, file_, error);
    if (error) fail({file_}, "cannot write it: {}", error.message());
}

void abandonPendingFiles() {
    temporaries().mutex.lock();
    std::error_code ignored;
    for (const Path& file : temporaries().files) fs::remove(file, ignored);
}

Path normalPath(const Path& path) {
    return (path.is_absolute() ? path : fs::current_path() / path).lexically_normal();
}

std::string extensionOf(const Path& file) { return lowerCase(file.extension().string()); }

FileReader::FileReader(std::shared_ptr<const Overlay> overlay) : overlay_{std::move(overlay)} {}

const std::string* FileReader::overlaid(const Path& file) const {
    if (!overlay_) return nullptr;
    const auto found = overlay_->find(normalPath(file));
    return found == overlay_->end() ? nullptr : &found->second;
}

bool FileReader::exists(const Path& file) {
    asked_.insert(normalPath(file));
    std::error_code ignored;
    return overlaid(file) != nullptr || fs::is_regular_file(file, ignored);
}

std::size_t FileReader::size(const Path& file, std::size_t maxBytes) {
    asked_.insert(normalPath(file));
    const std::string* content = overlaid(file);
    return content ? withinLimit(content->size(), maxBytes, file) : sizeOnDisk(file, maxBytes);
}

std::string FileReader::slice(const Path& file, std::size_t offset, std::size_t count) const {
    const std::string* content = overlaid(file);
    return content ? content->substr(offset, count) : readFromDisk(file, offset, count);
}

std::string FileReader::bytes(const Path& file, std::size_t maxBytes) {
    return slice(file, 0, size(file, maxBytes));
}

std::string FileReader::text(const Path& file, std::size_t maxBytes) {
    std::string content = plainText(bytes(file, maxBytes), file);
    if (content.find('\0') != std::string::npos)
        fail({file}, "this is not a text file: it has zero bytes, as binary files and UTF-16 do");
    return content;
}

std::string plainText(std::string content, const Path& file) {
    if (content.starts_with("\xFF\xFE") || content.starts_with("\xFE\xFF"))
        fail({file}, "the text is UTF-16; save it as UTF-8");
    if (content.starts_with("\xEF\xBB\xBF")) content.erase(0, 3);
    useUnixLineEnds(content);
    return content;
}

std::optional<Path> FileReader::find(const Path& folder, std::string_view name) {
    std::string portable{name};
    std::ranges::replace(portable, '\\', '/');
    const Path exact = normalPath(folder / portable);
    if (exists(exact)) return exact;
    std::optional<Path> found = exact.root_path();
    for (const Path& part : exact.relative_path())
        if (found) found = childIgnoringCase(*found, part);
    return found && exists(*found) ? found : std::nullopt;
}

}  // namespace dapple
