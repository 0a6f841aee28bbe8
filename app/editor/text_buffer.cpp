#include "editor/text_buffer.hpp"

#include <bit>

namespace dapple {
namespace {

/// The bytes in the UTF-8 character that starts `text`; 1 for a byte that starts none.
std::size_t characterLength(std::string_view text) {
    const auto length = static_cast<std::size_t>(std::countl_one<unsigned char>(text[0]));
    const auto continues = [](char byte) { return (byte & 0xC0) == 0x80; };
    const bool whole = length >= 2 && length <= 4 && length <= text.size() &&
                       std::ranges::all_of(text.substr(1, length - 1), continues);
    return whole ? length : 1;
}

}  // namespace

int columnAfter(char first, int column) {
    return first == '\t' ? (column / tabColumns + 1) * tabColumns : column + 1;
}

TextBuffer::TextBuffer(std::string text) : text_{std::move(text)} { splice(0, 0, ""); }

std::string_view TextBuffer::text(TextRange range) const {
    return std::string_view{text_}.substr(range.begin(), range.end() - range.begin());
}

int TextBuffer::lineAt(std::size_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin()) -
           1;
}

TextRange TextBuffer::line(int number) const {
    number = std::clamp(number, 0, lineCount() - 1);
    const bool last = number + 1 == lineCount();
    return {lineStarts_[number], last ? text_.size() : lineStarts_[number + 1] - 1};
}

int TextBuffer::columnAt(std::size_t offset) const {
    int column = 0;
    for (std::size_t i = line(lineAt(offset)).begin(); i < offset; i = nextCharacter(i))
        column = columnAfter(text_[i], column);
    return column;
}

std::size_t TextBuffer::offsetAt(int number, float column) const {
    const TextRange range = line(number);
    std::size_t offset = range.begin();
    for (int left = 0; offset < range.end(); offset = nextCharacter(offset)) {
        const int right = columnAfter(text_[offset], left);
        if (2 * column < static_cast<float>(left + right)) break;
        left = right;
    }
    return offset;
}

std::size_t TextBuffer::nextCharacter(std::size_t offset) const {
    return offset < text_.size() ? offset + characterLength(text({offset, text_.size()})) : offset;
}

std::size_t TextBuffer::previousCharacter(std::size_t offset) const {
    for (std::size_t length = std::min<std::size_t>(offset, 4); length > 0; --length)
        if (nextCharacter(offset - length) == offset) return offset - length;
    return offset > 0 ? offset - 1 : 0;
}

void TextBuffer::select(TextRange range) {
    selection_ = {std::min(range.anchor, text_.size()), std::min(range.cursor, text_.size())};
    wantedColumn_ = -1;
    lastEdit_ = EditKind::Single;
}

void TextBuffer::moveByLines(int count, bool extend) {
    const int column = wantedColumn_ >= 0 ? wantedColumn_ : columnAt(selection_.cursor);
    const int target = lineAt(selection_.cursor) + count;
    std::size_t cursor = offsetAt(target, static_cast<float>(column));
    if (target < 0) cursor = 0;
    if (target >= lineCount()) cursor = text_.size();
    select({extend ? selection_.anchor : cursor, cursor});
    wantedColumn_ = column;
}

void TextBuffer::replace(TextRange range, std::string_view with, EditKind kind) {
    const bool changes = text(range) != with;
    if (changes) {
        Step step{range.begin(), std::string{text(range)}, std::string{with}, selection_};
        splice(step.offset, step.removed.size(), step.inserted);
        record(std::move(step), kind);
    }
    placeCursor(range.begin() + with.size());
    if (changes) lastEdit_ = kind;
}

void TextBuffer::assign(std::string_view text) {
    std::string_view old = text_;
    if (old == text) return;
    const std::size_t start =
        line(lineAt(std::ranges::mismatch(old, text).in1 - old.begin())).begin();
    old.remove_prefix(start);
    text.remove_prefix(start);
    while (!old.empty() && !text.empty() && old.back() == text.back()) {
        old.remove_suffix(1);
        text.remove_suffix(1);
    }
    const std::size_t end = start + old.size();
    const std::size_t cursor = selection_.cursor;
    const int cursorLine = lineAt(cursor);
    const auto cursorColumn = static_cast<float>(columnAt(cursor));
    replace({start, end}, text);
    placeCursor(cursor >= end ? cursor - end + start + text.size()
                              : offsetAt(cursorLine, cursorColumn));
}

void TextBuffer::undo() {
    if (done_.empty()) return;
    const Step& step = undone_.emplace_back(std::move(done_.back()));
    done_.pop_back();
    splice(step.offset, step.inserted.size(), step.removed);
    select(step.before);
}

void TextBuffer::redo() {
    if (undone_.empty()) return;
    const Step& step = done_.emplace_back(std::move(undone_.back()));
    undone_.pop_back();
    splice(step.offset, step.removed.size(), step.inserted);
    placeCursor(step.offset + step.inserted.size());
}

void TextBuffer::splice(std::size_t offset, std::size_t length, std::string_view with) {
    text_.replace(offset, length, with);
    ++version_;
    lineStarts_.assign(1, 0);
    for (std::size_t i = text_.find('\n'); i != std::string::npos; i = text_.find('\n', i + 1))
        lineStarts_.push_back(i + 1);
}

void TextBuffer::record(Step step, EditKind kind) {
    undone_.clear();
    Step* last = kind == lastEdit_ && !done_.empty() ? &done_.back() : nullptr;
    const bool startsWord =
        last != nullptr && step.inserted == " " && !last->inserted.ends_with(' ');
    if (last && kind == EditKind::Typing && step.removed.empty() && !startsWord &&
        step.offset == last->offset + last->inserted.size()) {
        last->inserted += step.inserted;
    } else if (last && kind == EditKind::Erasing && step.offset == last->offset) {
        last->removed += step.removed;
    } else if (last && kind == EditKind::Erasing &&
               step.offset + step.removed.size() == last->offset) {
        last->removed.insert(0, step.removed);
        last->offset = step.offset;
    } else {
        done_.push_back(std::move(step));
    }
}

}  // namespace dapple
