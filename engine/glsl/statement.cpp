#include "glsl/statement.hpp"

#include <algorithm>

namespace dapple {
namespace {

TokenSpan afterFirst(TokenSpan tokens, std::string_view mark) {
    std::size_t index = 0;
    while (index < tokens.size() && tokens[index].text != mark)
        index = (tokens[index].text == "{" ? closingBracket(tokens, index) : index) + 1;
    return tokens.subspan(std::min(index + 1, tokens.size()));
}

}  // namespace

std::string_view leadingText(TokenSpan tokens) { return tokens.empty() ? "" : tokens[0].text; }

bool hasHead(std::string_view keyword) {
    return keyword == "if" || keyword == "for" || keyword == "while" || keyword == "switch";
}

bool isLabel(std::string_view keyword) { return keyword == "case" || keyword == "default"; }

TokenSpan afterBracket(TokenSpan tokens, std::size_t open) {
    return tokens.subspan(std::min(closingBracket(tokens, open) + 1, tokens.size()));
}

TokenSpan afterStatement(TokenSpan tokens, int depth) {
    const std::string_view keyword = leadingText(tokens);
    if (keyword == "{") return afterBracket(tokens, 0);
    if (isLabel(keyword)) return afterFirst(tokens, ":");
    if (depth > deepestStatement || (keyword != "do" && !hasHead(keyword)))
        return afterFirst(tokens, ";");
    if (keyword == "do") return afterFirst(afterStatement(tokens.subspan(1), depth + 1), ";");
    const TokenSpan rest = afterStatement(afterBracket(tokens, 1), depth + 1);
    const bool hasElse = keyword == "if" && leadingText(rest) == "else";
    return hasElse ? afterStatement(rest.subspan(1), depth + 1) : rest;
}

TokenSpan firstStatement(TokenSpan tokens) {
    return tokens.first(tokens.size() - afterStatement(tokens).size());
}

}  // namespace dapple
