// A file that is open in the editor: its text, and how that stands to what is on disk.
#pragma once

#include "base/files.hpp"
#include "editor/text_buffer.hpp"

namespace dapple {

class TextFile {
public:
    /// `bytes` are what `file` holds. Fails if they are not text.
    TextFile(Path file, std::string bytes);

    const Path& path() const { return path_; }
    TextBuffer& buffer() { return buffer_; }
    const TextBuffer& buffer() const { return buffer_; }

    bool unsaved() const { return buffer_.text() != savedText_; }
    /// Another program changed the file while it had unsaved text here.
    bool conflicts() const { return conflicts_; }

    /// Looks at the disk. Without unsaved text, a change there is taken over; Undo brings the old
    /// text back. A file that is missing changes nothing.
    void refresh();
    /// Ends a conflict by dropping the unsaved text.
    void takeTheirs();
    /// Ends a conflict, and lets the next save replace what the other program wrote.
    void keepMine();
    /// Writes nothing and gives false if there is a conflict, even one that no refresh has seen.
    [[nodiscard]] bool save();
    /// The bytes that a save writes, with the file's own byte-order mark and line endings.
    std::string encoded() const;

private:
    void remember(std::string bytes);

    Path path_;
    std::string savedBytes_;
    std::string savedText_;
    TextBuffer buffer_;
    bool conflicts_ = false;
};

}  // namespace dapple
