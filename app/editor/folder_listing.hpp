// What a file browser shows of a folder, and what a typed name stands for.
#pragma once

#include "base/problem.hpp"

namespace dapple {

struct FolderEntry {
    std::string name;
    bool folder = false;
    bool operator==(const FolderEntry&) const = default;
};

/// Folders, then the files with one of `extensions` (or all, for none), each by name whatever its
/// case. Hidden ones are left out. Fails if the folder cannot be read.
std::vector<FolderEntry> listFolder(const Path& folder, std::span<const std::string> extensions);

/// Takes a name, or a path as people paste one: padded, in quotes, or starting with "~/".
Path typedPath(std::string_view text, const Path& folder, const Path& home);

/// Adds the first of `extensions` unless the name has one of them.
Path withExtension(Path file, std::span<const std::string> extensions);

}  // namespace dapple
