#include "import/zeroing.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "glsl/lexer.hpp"
#include "glsl/types.hpp"

namespace dapple {
namespace {

/// Structs within structs multiply the statements that zero one. Real ones stay far below this.
constexpr std::size_t longestZeroing = 2000;
/// Of all that is added, so that a hostile text cannot fill the memory.
constexpr std::size_t mostZeroing = std::size_t{4} << 20;
/// No search for the end of a declaration goes further, which keeps the work linear.
constexpr std::size_t longestDeclaration = 4096;

struct Declarator {
    std::string_view type;
    std::string_view name;
    bool array = false;
    bool initialised = false;
};

/// Variables declared together, up to their ";".
struct VariableList {
    std::vector<Declarator> variables;
    std::size_t length = 0;
};

enum class Scope { Block, ForHead, Brackets, Members };

std::string_view textAt(TokenSpan tokens, std::size_t index) {
    return index < tokens.size() ? tokens[index].text : "";
}

bool isPrecision(std::string_view word) {
    return word == "lowp" || word == "mediump" || word == "highp";
}

bool isPlainType(std::string_view name) {
    // mat3x2 is no parameter's type, but its square is.
    const auto type = parseType(name.size() == 6 && name[4] == 'x' ? name.substr(0, 4) : name);
    return type && type->base != ParameterType::Texture;
}

TokenSpan withinReach(TokenSpan tokens) {
    return tokens.first(std::min(tokens.size(), longestDeclaration));
}

/// Cuts an array's size off the front of `tokens`. Gives whether there was one.
bool takeArraySize(TokenSpan& tokens) {
    if (textAt(tokens, 0) != "[" || textAt(tokens, 1) == "]") return false;
    tokens = tokens.subspan(std::min(closingBracket(tokens, 0) + 1, tokens.size()));
    return true;
}

/// `tokens` start at the type. Nothing unless all of it is plainly a declaration.
std::optional<VariableList> variableList(TokenSpan tokens) {
    tokens = withinReach(tokens);
    VariableList list;
    while (list.length < tokens.size() && tokens[list.length].text != ";") {
        const Token& token = tokens[list.length++];
        if (token.inDirective != tokens[0].inDirective || token.text == "{") return std::nullopt;
    }
    if (list.length == tokens.size() || list.length < 2) return std::nullopt;
    TokenSpan names = tokens.subspan(1, list.length - 1);
    const bool arrays = takeArraySize(names);
    for (const TokenSpan part : splitAt(names, ",")) {
        if (part.empty() || part[0].kind != TokenKind::Name) return std::nullopt;
        TokenSpan rest = part.subspan(1);
        const bool array = takeArraySize(rest) || arrays;
        if (!rest.empty() && rest[0].text != "=" && rest[0].text != "[") return std::nullopt;
        list.variables.push_back({tokens[0].text, part[0].text, array, !rest.empty()});
    }
    return list;
}

class Zeroer {
public:
    explicit Zeroer(std::string_view text) : tokens_{codeTokens(text)}, rewriter_{text} {}

    std::string result() {
        const std::vector<TokenSpan> directives = directivesIn(tokens_);
        for (const TokenSpan directive : directives) noteMacro(directive);
        auto directive = directives.begin();
        std::string_view before = ";";
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            if (tokens_[i].inDirective) {
                followDirective(*directive);
                i += directive++->size() - 1;
            } else {
                visit(tokens_, i, before);
            }
        }
        // Statements need to know a function from the file's scope, which stray braces hide.
        if (scopes_.empty() && !strayBracket_)
            for (auto& [after, text] : statements_) rewriter_.insertAfter(after, std::move(text));
        return rewriter_.result();
    }

private:
    void noteMacro(TokenSpan directive) {
        if (!isDirective(directive, 0, "define") || directive.size() < 3) return;
        const bool namesType = directive.size() == 4 && isPlain(directive[3].text);
        const auto entry = macros_.try_emplace(directive[2].text, namesType).first;
        entry->second = entry->second && namesType;
        if (contains(directive, "struct")) structWords_.insert(directive[2].text);
    }

    bool isPlain(std::string_view type) const {
        const auto macro = macros_.find(type);
        return isPlainType(type) || (macro != macros_.end() && macro->second);
    }

    /// Each branch of an `#if` starts in the same scope, and a macro's text is code of its own.
    void followDirective(TokenSpan directive) {
        const std::string_view name = textAt(directive, 1);
        if (name.starts_with("if")) branches_.push_back(scopes_.size());
        if (name.starts_with("el") && !branches_.empty())
            scopes_.resize(branches_.back(), Scope::Block);
        if (name == "endif" && !branches_.empty()) branches_.pop_back();
        if (name != "define") return;
        // Outside brackets of its own, a macro might be listing a struct's members.
        std::vector<Scope> outer = std::exchange(scopes_, {Scope::Brackets});
        std::string_view before;
        for (std::size_t i = 3; i < directive.size() && !scopes_.empty(); ++i)
            visit(directive, i, before);
        scopes_ = std::move(outer);
    }

    void visit(TokenSpan tokens, std::size_t index, std::string_view& before) {
        const std::string_view text = tokens[index].text;
        if (isPrecision(text)) return;
        if (text == "{") {
            openBlock(tokens, index);
        } else if (text == "(") {
            scopes_.push_back(before == "for" ? Scope::ForHead : Scope::Brackets);
            zeroOutParameters(tokens.subspan(index));
        } else if (text == "}" || text == ")") {
            strayBracket_ |= scopes_.empty();
            if (!scopes_.empty()) scopes_.pop_back();
        } else if (startsStatement(before) && (isPlain(text) || structs_.contains(text))) {
            zeroVariables(tokens.subspan(index), before);
        }
        before = text;
    }

    bool startsStatement(std::string_view before) const {
        const Scope scope = scopes_.empty() ? Scope::Block : scopes_.back();
        if (scope != Scope::Block) return scope == Scope::ForHead && before == "(";
        return before == ";" || before == "{" || before == "}" || before == ")" || before == ":";
    }

    void openBlock(TokenSpan tokens, std::size_t open) {
        const bool named = structWords_.contains(textAt(tokens, open - 2));
        const bool members = named || structWords_.contains(textAt(tokens, open - 1)) ||
                             (scopes_.empty() && textAt(tokens, open - 1) == ")" &&
                              structWords_.contains(textAt(tokens, open - 4)));
        scopes_.push_back(members ? Scope::Members : Scope::Block);
        const bool uniform =
            textAt(tokens, open - 2) == "uniform" || textAt(tokens, open - 3) == "uniform";
        if (named && !uniform) noteStruct(tokens[open - 1].text, withinReach(tokens.subspan(open)));
    }

    /// A struct that is declared twice, or by the preprocessor, has no members that are certain.
    void noteStruct(std::string_view name, TokenSpan tokens) {
        const auto [entry, isNew] = structs_.try_emplace(name);
        entry->second.clear();
        const std::size_t close = closingBracket(tokens, 0);
        if (!isNew || close == tokens.size() || contains(tokens.first(close), "#")) return;
        std::vector<Declarator> members;
        for (std::size_t i = 1; i < close;) {
            if (isPrecision(tokens[i].text)) ++i;
            const auto list = variableList(tokens.subspan(i));
            if (!list) return;
            for (const Declarator& member : list->variables)
                if (member.type != name) members.push_back(member);
            i += list->length + 1;
        }
        entry->second = std::move(members);
        // As in `struct Ray { ... } ray;`, where the closing brace stands in the type's place.
        if (auto list = variableList(tokens.subspan(close))) {
            for (Declarator& variable : list->variables) variable.type = name;
            addStatements(list->variables, tokens[close + list->length], scopes_.size() == 1);
        }
    }

    void zeroVariables(TokenSpan tokens, std::string_view before) {
        auto list = variableList(tokens);
        if (!list) return;
        std::erase_if(list->variables, [&](const Declarator& variable) {
            if (variable.initialised || macros_.contains(variable.name)) return true;
            if (variable.array || !isPlain(variable.type)) return false;
            rewriter_.insertAfter(variable.name, fmt::format(" = {}(0)", variable.type));
            return true;
        });
        // The other places have no room for a second statement.
        if (before != "(" && before != ")")
            addStatements(list->variables, tokens[list->length], scopes_.empty());
    }

    /// `tokens` start at any "(".
    void zeroOutParameters(TokenSpan tokens) {
        if (scopes_.size() > 2) return;
        tokens = withinReach(tokens);
        const std::size_t close = closingBracket(tokens, 0);
        if (textAt(tokens, close + 1) != "{" || contains(tokens.first(close), "#")) return;
        std::string statements;
        for (TokenSpan parameter : splitAt(tokens.subspan(1, close - 1), ",")) {
            if (textAt(parameter, 0) != "out" || parameter.size() < 3) continue;
            parameter = parameter.subspan(isPrecision(parameter[1].text) ? 2 : 1);
            TokenSpan name = parameter.subspan(1);
            const bool array = takeArraySize(name) || name.size() > 1;
            if (!name.empty() && name[0].kind == TokenKind::Name)
                addZeroing(statements, {parameter[0].text, "", array}, std::string{name[0].text});
        }
        if (spend(statements)) rewriter_.insertAfter(tokens[close + 1].text, statements);
    }

    /// At the file's scope, the statements run as the initialiser of a further variable.
    void addStatements(const std::vector<Declarator>& variables, const Token& after, bool global) {
        std::string text;
        for (const Declarator& variable : variables)
            if (!variable.initialised) addZeroing(text, variable, std::string{variable.name});
        if (!spend(text)) return;
        if (global)
            text = fmt::format(" int dpZero{0}() {{{1} return 0; }} int dpZeroed{0} = dpZero{0}();",
                               statements_.size(), text);
        statements_.emplace_back(after.text, std::move(text));
    }

    void addZeroing(std::string& text, Declarator what, const std::string& place, int depth = 0) {
        if (text.size() > longestZeroing || depth > 8 || spent_ > mostZeroing) return;
        spent_ += place.size();
        if (what.array) {
            text += fmt::format(" for (int dpI{0} = 0; dpI{0} < {1}.length(); ++dpI{0}) {{", depth,
                                place);
            addZeroing(text, {what.type}, fmt::format("{}[dpI{}]", place, depth), depth + 1);
            text += " }";
        } else if (isPlain(what.type)) {
            text += fmt::format(" {} = {}(0);", place, what.type);
        } else if (const auto found = structs_.find(what.type); found != structs_.end()) {
            for (const Declarator& member : found->second)
                addZeroing(text, member, fmt::format("{}.{}", place, member.name), depth + 1);
        }
    }

    bool spend(std::string_view text) {
        return !text.empty() && (spent_ += text.size()) <= mostZeroing;
    }

    Tokens tokens_;
    Rewriter rewriter_;
    std::map<std::string_view, bool> macros_;  ///< True for another name of a plain type.
    std::set<std::string_view> structWords_{"struct", "uniform"};
    std::map<std::string_view, std::vector<Declarator>> structs_;
    std::vector<Scope> scopes_;
    std::vector<std::size_t> branches_;  ///< How many scopes were open at each open `#if`.
    std::vector<std::pair<std::string_view, std::string>> statements_;
    std::size_t spent_ = 0;
    bool strayBracket_ = false;
};

}  // namespace

std::string withVariablesZeroed(std::string_view text) { return Zeroer{text}.result(); }

}  // namespace dapple
