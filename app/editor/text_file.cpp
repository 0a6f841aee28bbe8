#include "editor/text_file.hpp"

#include <array>

namespace dapple {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

struct EndedLine {
    std::string_view text;
    std::string_view ending;  ///< Empty for the last line.
};

std::vector<EndedLine> endedLines(std::string_view text) {
    std::vector<EndedLine> lines;
    for (std::size_t end = 0; (end = text.find_first_of("\r\n")) != std::string_view::npos;) {
        const std::size_t length = text.substr(end).starts_with("\r\n") ? 2 : 1;
        lines.push_back({text.substr(0, end), text.substr(end, length)});
        text.remove_prefix(end + length);
    }
    lines.push_back({text, {}});
    return lines;
}

std::string_view usualEnding(const std::vector<EndedLine>& lines) {
    const std::array<std::string_view, 3> endings{"\n", "\r\n", "\r"};
    return *std::ranges::max_element(endings, {}, [&](std::string_view ending) {
        return std::ranges::count(lines, ending, &EndedLine::ending);
    });
}

}  // namespace

TextFile::TextFile(Path file, std::string bytes) : path_{std::move(file)} {
    remember(std::move(bytes));
    if (savedText_.find('\0') != std::string::npos) fail({path_}, "it is not a text file");
    buffer_ = TextBuffer(savedText_);
}

void TextFile::remember(std::string bytes) {
    savedText_ = plainText(bytes, path_);
    savedBytes_ = std::move(bytes);
    conflicts_ = false;
}

void TextFile::refresh() {
    const auto bytes = attempt([&] { return readFile(path_, limits::textBytes); }).value;
    conflicts_ = bytes && *bytes != savedBytes_;
    if (!conflicts_) return;
    const auto text = attempt([&] { return plainText(*bytes, path_); }).value;
    if (!text || (unsaved() && *text != buffer_.text())) return;
    remember(*bytes);
    buffer_.assign(savedText_);
}

void TextFile::takeTheirs() {
    keepMine();
    buffer_.assign(savedText_);
}

void TextFile::keepMine() { remember(readFile(path_, limits::textBytes)); }

bool TextFile::save() {
    refresh();
    if (conflicts_) return false;
    std::string bytes = encoded();
    writeFile(path_, bytes);
    remember(std::move(bytes));
    return true;
}

// In a file of mixed endings, the lines above the first change and below the last keep their own.
std::string TextFile::encoded() const {
    std::string bytes{savedBytes_.starts_with(byteOrderMark) ? byteOrderMark : ""};
    const std::vector<EndedLine> old =
        endedLines(std::string_view{savedBytes_}.substr(bytes.size()));
    std::vector<EndedLine> lines = endedLines(buffer_.text());
    const std::string_view usual = usualEnding(old);
    for (EndedLine& line : lines) line.ending = line.ending.empty() ? "" : usual;
    const auto keepEndings = [](auto line, auto end, auto oldLine, auto oldEnd) {
        for (; line != end && oldLine != oldEnd && line->text == oldLine->text; ++line, ++oldLine)
            if (!line->ending.empty() && !oldLine->ending.empty()) line->ending = oldLine->ending;
    };
    keepEndings(lines.rbegin(), lines.rend(), old.rbegin(), old.rend());
    keepEndings(lines.begin(), lines.end(), old.begin(), old.end());
    for (const EndedLine& line : lines) bytes.append(line.text).append(line.ending);
    return bytes;
}

}  // namespace dapple
