// The editor's tabs. Their unsaved text stands in for the files when shaders are read.
#pragma once

#include <list>

#include "editor/text_file.hpp"
#include "import/library.hpp"

namespace dapple {

class OpenFiles {
public:
    explicit OpenFiles(Library& library) : library_{library} {}

    /// In the order of their tabs.
    std::list<TextFile>& all() { return files_; }
    TextFile* find(const Path& file);
    /// Null when none is open.
    TextFile* front() { return find(front_); }

    /// Brings `file` to the front. Fails if it cannot be read as text.
    TextFile& open(const Path& file);
    /// Drops unsaved text without asking.
    void close(const Path& file);
    /// Hands the library the texts that it has not seen yet.
    void publish();

    /// Bundled with Dapple or embedded in a PNG: it can be tried out, but only saved as a copy.
    bool isProtected(const Path& file) const;

    Overlay unsavedTexts() const;
    /// Opens each file with this text, unsaved, even if the file is gone.
    void restore(const Overlay& texts);

private:
    void setOverlay(const Path& file, const std::optional<std::string>& content);

    Library& library_;
    std::list<TextFile> files_;
    Path front_;
    Overlay embedded_;  ///< The original content of the open files that only a PNG holds.
};

}  // namespace dapple
