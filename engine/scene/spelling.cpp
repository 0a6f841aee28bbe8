#include "scene/spelling.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"

namespace dapple {
namespace {

constexpr std::string_view bundledPrefix = "bundled:";

bool hasSourcePrefix(std::string_view text) {
    return text.starts_with(bufferPrefix) || text.starts_with(generatedPrefix) ||
           text.starts_with(bundledPrefix);
}

}  // namespace

const Spellings& spellingsOf(Curve /*any*/) {
    static const Spellings names{"spline", "linear", "step", "ease"};
    return names;
}

const Spellings& spellingsOf(Filter /*any*/) {
    static const Spellings names{"mipmap", "linear", "nearest"};
    return names;
}

const Spellings& spellingsOf(Primitive /*any*/) {
    static const Spellings names{
        "triangles",           "wire",   "points", "lines", "lines-adjacency",
        "triangles-adjacency", "patches"};
    return names;
}

const Spellings& spellingsOf(Repeat /*any*/) {
    static const Spellings names{"once", "loop", "ping-pong"};
    return names;
}

const Spellings& spellingsOf(ShaderStage /*any*/) {
    static const Spellings names{"vertex",   "tessControl", "tessEvaluation",
                                 "geometry", "fragment",    "compute"};
    return names;
}

const Spellings& spellingsOf(Wrap /*any*/) {
    static const Spellings names{"repeat", "clamp", "mirror"};
    return names;
}

void failUnknown(std::string_view noun, std::string_view name, const Spellings& known) {
    std::string hint = suggestion(name, known);
    if (hint.empty() && !known.empty())
        hint = fmt::format("; there are {}", fmt::join(known, ", "));
    fail({}, "unknown {} '{}'{}", noun, name, hint);
}

bool looksLikeFile(std::string_view text) {
    return !hasSourcePrefix(text) && text.find_first_of("./\\") != std::string_view::npos;
}

std::string sourceFromText(std::string text, const Path& folder) {
    if (text.starts_with(bundledPrefix)) return text.substr(bundledPrefix.size());
    if (!looksLikeFile(text)) return text;
    std::ranges::replace(text, '\\', '/');
    return normalPath(folder / text).string();
}

std::string sourceToText(const std::string& source, const Path& folder) {
    if (!Path{source}.is_absolute())
        return looksLikeFile(source) ? std::string{bundledPrefix} + source : source;
    const std::string text = Path{source}.lexically_proximate(normalPath(folder)).generic_string();
    return looksLikeFile(text) ? text : "./" + text;
}

}  // namespace dapple
