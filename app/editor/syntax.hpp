// What each part of a GLSL text is, so that the editor can colour it.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace dapple {

enum class Syntax : unsigned char {
    Plain,
    Keyword,
    Type,
    Function,  ///< A name that is called or defined.
    BuiltIn,   ///< A variable that starts with "gl_".
    Number,
    Symbol,
    Directive,
    Comment,
    Control,  ///< The "[0, 1]" in a uniform's comment.
    Stray,
};

/// One for each byte of `text`.
std::vector<Syntax> classifySyntax(std::string_view text);

/// The offset of the partner of the bracket at `offset`, if one is there and has a partner.
std::optional<std::size_t> partnerBracket(std::string_view text, std::span<const Syntax> syntax,
                                          std::size_t offset);

}  // namespace dapple
