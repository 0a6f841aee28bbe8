// Splits OBJ and MTL text into statements, mending what tinyobjloader would misread.
#pragma once

#include <string>
#include <string_view>

#include "base/problem.hpp"

namespace dapple {

enum class ObjKeyword { Position, TexCoord, Normal, Face, Other };

struct ObjStatement {
    ObjKeyword kind = ObjKeyword::Other;
    std::string_view text;  ///< From the keyword on, with continued lines joined.
    std::string_view keyword;
    /// Without its comment, unless the kind is Other: names such as "Material #2" are common.
    std::string_view rest;
    int line = 0;
};

class ObjLines {
public:
    explicit ObjLines(std::string_view text, int firstLine = 1);

    /// Skips blank lines and comments. The statement's text lasts until the next call.
    bool next(ObjStatement& statement);
    int nextLine() const { return nextLine_; }

private:
    std::string_view takeLine();
    std::string_view mended(std::string_view line, bool join);
    void splitUntidy(std::string_view line, ObjStatement& statement);

    std::string_view text_;
    int nextLine_;
    bool tidy_;  ///< No line has a comment or anything to mend.
    std::string mended_;
};

/// The first place in `text`, which may start in mid-line, where a statement surely ends.
std::optional<std::size_t> endOfWholeStatement(std::string_view text);

std::string_view withoutComment(std::string_view text);

inline bool isObjBlank(char letter) { return letter == ' ' || letter == '\t'; }

/// Takes the first word from `text`; it is empty when there is none.
inline std::string_view takeWord(std::string_view& text) {
    const char* end = text.data() + text.size();
    const char* start = text.data();
    while (start != end && isObjBlank(*start)) ++start;
    const char* stop = start;
    while (stop != end && !isObjBlank(*stop)) ++stop;
    text = {stop, end};
    return {start, stop};
}

/// `word` in quotes, cut short and made printable, for a message.
std::string quotedWord(std::string_view word);

/// What is wrong with a word that is no number.
std::string whyNotANumber(std::string_view word);
/// Whether `word` is one of the ways in which programs print NaN or infinity.
bool isNonFiniteWord(std::string_view word);

/// What to multiply colours by, given the largest value: some programs write 0 to 255.
inline float colorScale(float largest) { return largest > 2 ? 1 / 255.0f : 1; }

}  // namespace dapple
