// Reading and writing whole files. Every function fails with the file's name and the cause.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "base/limits.hpp"
#include "base/problem.hpp"

namespace dapple {

std::string readFile(const Path& file, std::size_t maxBytes = limits::fileBytes);

/// The content of `file` without a byte-order mark, and with "\n" ending each line.
std::string plainText(std::string content, const Path& file);

/// Replaces `file` in one step, so that a failed write leaves the old content whole.
void writeFile(const Path& file, std::string_view content);

/// A file that is written under a temporary name, and removed unless it is committed.
class PendingFile {
public:
    /// Creates the temporary file, empty, so a folder that cannot be written fails here.
    explicit PendingFile(const Path& file);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile();

    /// Beside the final name, with the same extension.
    const Path& temporary() const { return temporary_; }
    void commit();

private:
    Path file_;
    Path temporary_;
};

/// Removes every pending file. For a program about to exit: none begins or ends afterwards.
void abandonPendingFiles();

/// Absolute and without "." or "..": the form in which paths are kept and compared.
Path normalPath(const Path& path);
/// In lower case, with its dot.
std::string extensionOf(const Path& file);

/// Content that stands in for files on disk: unsaved editor text, or sources from a PNG.
using Overlay = std::map<Path, std::string>;

/// Reads the files of one load, and remembers their names so that a change can reload it.
class FileReader {
public:
    explicit FileReader(std::shared_ptr<const Overlay> overlay = {});

    bool exists(const Path& file);
    std::string bytes(const Path& file, std::size_t maxBytes = limits::fileBytes);
    /// As plainText gives it. Fails on a binary file.
    std::string text(const Path& file, std::size_t maxBytes = limits::textBytes);
    /// With slice(), for a file too large to hold whole. Fails as bytes() does.
    std::size_t size(const Path& file, std::size_t maxBytes = limits::fileBytes);
    /// Up to `count` bytes from `offset` on. Threads may call it side by side.
    std::string slice(const Path& file, std::size_t offset, std::size_t count) const;
    /// The file that someone on Windows meant by `name`: "\" separates, and case is ignored.
    std::optional<Path> find(const Path& folder, std::string_view name);

    /// Every file read or looked for, missing ones too.
    const std::set<Path>& asked() const { return asked_; }

private:
    const std::string* overlaid(const Path& file) const;

    std::shared_ptr<const Overlay> overlay_;
    std::set<Path> asked_;
};

}  // namespace dapple
