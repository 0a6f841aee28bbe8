#include "glsl/source.hpp"

#include <algorithm>

namespace dapple {

void Source::addLines(std::string_view text, const Location& start, int step) {
    if (text.empty()) return;
    const std::size_t file = std::ranges::find(files_, start.file) - files_.begin();
    if (file == files_.size()) files_.push_back(start.file);
    const bool unfinished = !text.ends_with('\n');
    text_ += text;
    if (unfinished) text_ += '\n';
    const auto count = std::ranges::count(text, '\n') + (unfinished ? 1 : 0);
    for (int i = 0; i < count; ++i) origins_.push_back({file, start.line + i * step});
}

void Source::append(std::string_view text, const Location& start) {
    addLines(text, start, start.line > 0 ? 1 : 0);
}

void Source::appendAt(std::string_view text, const Location& where) { addLines(text, where, 0); }

void Source::append(const Source& other) {
    text_ += other.text_;
    for (const Origin& origin : other.origins_)
        origins_.push_back({files_.size() + origin.file, origin.line});
    files_.insert(files_.end(), other.files_.begin(), other.files_.end());
}

Source Source::withText(std::string text) const {
    Source changed = *this;
    changed.text_ = std::move(text);
    return changed;
}

Source Source::lines(int first, int last) const {
    Source part;
    part.files_ = files_;
    std::size_t offset = 0;
    for (int line = 1; line <= std::min(last, lineCount()); ++line) {
        const std::size_t length = text_.find('\n', offset) + 1 - offset;
        if (line >= first) {
            part.text_.append(text_, offset, length);
            part.origins_.push_back(origins_[line - 1]);
        }
        offset += length;
    }
    return part;
}

Location Source::origin(int line) const {
    if (origins_.empty()) return {};
    const Origin& found = origins_[std::clamp(line, 1, lineCount()) - 1];
    return {files_[found.file], found.line};
}

}  // namespace dapple
