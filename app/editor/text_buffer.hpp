// Text that is being edited: its lines, the selection, and the steps to undo.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dapple {

/// Byte offsets. The cursor is the end that moves.
struct TextRange {
    std::size_t anchor = 0;
    std::size_t cursor = 0;

    std::size_t begin() const { return std::min(anchor, cursor); }
    std::size_t end() const { return std::max(anchor, cursor); }
    bool empty() const { return anchor == cursor; }
    bool operator==(const TextRange&) const = default;
};

/// Neighbouring edits of the same kind are undone together, unless they are `Single`.
enum class EditKind { Single, Typing, Erasing };

constexpr int tabColumns = 4;

/// The column that follows a character which starts with `first` and stands at `column`.
int columnAfter(char first, int column);

/// Lines end in "\n" and count from 0. Bytes that are not UTF-8 are kept as they are.
class TextBuffer {
public:
    explicit TextBuffer(std::string text = {});

    const std::string& text() const { return text_; }
    std::string_view text(TextRange range) const;
    /// Grows with each change of the text.
    std::uint64_t version() const { return version_; }

    int lineCount() const { return static_cast<int>(lineStarts_.size()); }
    int lineAt(std::size_t offset) const;
    /// Without its line break. A number outside the text gives the nearest line.
    TextRange line(int number) const;
    int columnAt(std::size_t offset) const;
    /// The place in the line `number` that is nearest to `column`.
    std::size_t offsetAt(int number, float column) const;
    std::size_t nextCharacter(std::size_t offset) const;
    std::size_t previousCharacter(std::size_t offset) const;

    TextRange selection() const { return selection_; }
    void select(TextRange range);
    void placeCursor(std::size_t offset) { select({offset, offset}); }
    /// Moves the cursor by lines, back to the column where a run of such moves began.
    void moveByLines(int count, bool extend);

    /// Leaves the cursor after the new text.
    void replace(TextRange range, std::string_view with, EditKind kind = EditKind::Single);
    /// Replaces just the part that differs, so that the cursor stays with its text.
    void assign(std::string_view text);
    void undo();
    void redo();

private:
    struct Step {
        std::size_t offset = 0;
        std::string removed;
        std::string inserted;
        TextRange before;
    };
    void splice(std::size_t offset, std::size_t length, std::string_view with);
    void record(Step step, EditKind kind);

    std::string text_;
    std::vector<std::size_t> lineStarts_;
    std::uint64_t version_ = 0;
    TextRange selection_;
    int wantedColumn_ = -1;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    EditKind lastEdit_ = EditKind::Single;
};

}  // namespace dapple
