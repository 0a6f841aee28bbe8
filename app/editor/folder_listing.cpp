#include "editor/folder_listing.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"

namespace dapple {
namespace {

bool hasOneOf(const Path& file, std::span<const std::string> extensions) {
    return extensions.empty() || std::ranges::count(extensions, extensionOf(file)) > 0;
}

}  // namespace

std::vector<FolderEntry> listFolder(const Path& folder, std::span<const std::string> extensions) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator next(folder, error); !error && next != fs::directory_iterator{};
         next.increment(error)) {
        std::error_code brokenLink;
        FolderEntry entry{next->path().filename().string(), next->is_directory(brokenLink)};
        if (!entry.name.starts_with('.') && (entry.folder || hasOneOf(entry.name, extensions)))
            entries.push_back(std::move(entry));
    }
    if (error) fail({folder}, "cannot read the folder: {}", error.message());
    std::ranges::sort(entries, {}, [](const FolderEntry& entry) {
        return std::pair{!entry.folder, lowerCase(entry.name)};
    });
    return entries;
}

Path typedPath(std::string_view text, const Path& folder, const Path& home) {
    text = trim(text);
    if (text.size() >= 2 && text.front() == '"' && text.back() == '"')
        text = text.substr(1, text.size() - 2);
    if (text == "~") return home;
    const Path path = normalPath(text.starts_with("~/") ? home / text.substr(2) : folder / text);
    return path.has_filename() ? path : path.parent_path();
}

Path withExtension(Path file, std::span<const std::string> extensions) {
    if (!hasOneOf(file, extensions)) file += extensions.front();
    return file;
}

}  // namespace dapple
