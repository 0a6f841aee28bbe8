#include "assets/obj_lines.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace dapple {
namespace {

ObjKeyword kindOf(std::string_view keyword) {
    if (keyword == "f") return ObjKeyword::Face;
    if (keyword == "v") return ObjKeyword::Position;
    if (keyword == "vt") return ObjKeyword::TexCoord;
    return keyword == "vn" ? ObjKeyword::Normal : ObjKeyword::Other;
}

bool isContinued(std::string_view line) {
    while (!line.empty() && isObjBlank(line.back())) line.remove_suffix(1);
    return line.ends_with('\\');
}

void splitStatement(std::string_view text, ObjStatement& statement) {
    statement.rest = text;
    statement.keyword = takeWord(statement.rest);
    statement.kind = kindOf(statement.keyword);
    statement.text = {statement.keyword.data(), text.data() + text.size()};
}

void splitWithoutComment(std::string_view text, ObjStatement& statement) {
    splitStatement(text, statement);
    if (statement.kind != ObjKeyword::Other) splitStatement(withoutComment(text), statement);
}

}  // namespace

ObjLines::ObjLines(std::string_view text, int firstLine)
    : text_{text},
      nextLine_{firstLine},
      tidy_{std::ranges::none_of(std::string_view{"#\\\xC2\xEF"}, [text](char mark) {
          return text.find(mark) != std::string_view::npos;
      })} {}

std::string_view ObjLines::takeLine() {
    const std::string_view line = text_.substr(0, text_.find('\n'));
    text_.remove_prefix(std::min(line.size() + 1, text_.size()));
    ++nextLine_;
    return line;
}

std::string_view ObjLines::mended(std::string_view line, bool join) {
    mended_ = line;
    while (join && isContinued(mended_)) {
        mended_.resize(mended_.rfind('\\'));
        mended_ += ' ';
        const std::string_view more = withoutComment(takeLine());
        mended_ += more;
        join = isContinued(more);
    }
    // Text pasted from a web page has no-break spaces, and joined files have marks in the middle.
    for (const std::string_view blank : {"\xC2\xA0", "\xEF\xBB\xBF"})
        for (std::size_t at = 0; (at = mended_.find(blank, at)) != std::string::npos;)
            mended_.replace(at, blank.size(), blank.size(), ' ');
    return mended_;
}

void ObjLines::splitUntidy(std::string_view line, ObjStatement& statement) {
    const bool oddBlanks = line.find('\xC2') != std::string_view::npos || line.starts_with('\xEF');
    splitWithoutComment(oddBlanks ? mended(line, false) : line, statement);
    // Only numbers are continued: after a name, a backslash is more often part of a path.
    if (statement.kind != ObjKeyword::Other && isContinued(statement.rest))
        splitWithoutComment(mended(std::string{statement.text}, true), statement);
}

bool ObjLines::next(ObjStatement& statement) {
    while (!text_.empty()) {
        statement.line = nextLine_;
        if (tidy_)
            splitStatement(takeLine(), statement);
        else
            splitUntidy(takeLine(), statement);
        if (!statement.keyword.empty() && !statement.keyword.starts_with('#')) return true;
    }
    return false;
}

std::optional<std::size_t> endOfWholeStatement(std::string_view text) {
    for (std::size_t start = text.find('\n'); start != std::string_view::npos;) {
        const std::size_t end = text.find('\n', start + 1);
        if (end != std::string_view::npos && text.find('\\', start) > end) return end + 1;
        start = end;
    }
    return std::nullopt;
}

std::string_view withoutComment(std::string_view text) {
    std::size_t mark = text.find('#');
    // Microsoft's C library prints NaN as "-1.#IND".
    while (mark != std::string_view::npos && text.substr(0, mark).ends_with("1."))
        mark = text.find('#', mark + 1);
    return text.substr(0, mark);
}

std::string quotedWord(std::string_view word) {
    constexpr std::size_t longest = 40;
    std::string shown = "'";
    for (const unsigned char letter : word.substr(0, longest))
        shown += letter >= ' ' && letter <= '~' ? std::string(1, letter)
                                                : fmt::format("\\x{:02X}", letter);
    return shown + (word.size() > longest ? "...'" : "'");
}

bool isNonFiniteWord(std::string_view word) {
    if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
    const std::string start = lowerCase(word.substr(0, 3));
    return start == "nan" || start == "inf" || start == "1.#";
}

std::string whyNotANumber(std::string_view word) {
    if (isNonFiniteWord(word)) return quotedWord(word) + " is not a finite number";
    std::string pointed{word};
    std::ranges::replace(pointed, ',', '.');
    if (!word.ends_with(',') && pointed != word && parseNumber(pointed))
        return quotedWord(word) + " has a decimal comma; export the file with decimal points";
    return quotedWord(word) + " is not a number";
}

}  // namespace dapple
