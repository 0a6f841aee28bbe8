// What a GLSL text declares at file scope. It reads past mistakes, which are the compiler's to
// name.
#pragma once

#include <optional>
#include <set>
#include <unordered_map>

#include "glsl/lexer.hpp"

namespace dapple {

enum class DeclarationKind { Variable, Function, Struct, Macro };

struct Declaration {
    DeclarationKind kind = DeclarationKind::Variable;
    Token name;
    std::string_view type;
    std::string_view storage;  ///< "uniform", "in", "out", "const" and so on; empty for none.
    TokenSpan statement;       ///< All of it. Variables declared together share theirs.
    TokenSpan qualifiers;      ///< What stands before the type.
    TokenSpan arraySize;       ///< With its brackets; empty unless it is an array.
    TokenSpan value;           ///< An initialiser, a macro's text or a function's parameters.
};

/// Holds views of the text that it was made from.
class Outline {
public:
    explicit Outline(std::string_view text);
    Outline(const Outline&) = delete;
    Outline& operator=(const Outline&) = delete;

    /// Without comments and preprocessor lines.
    TokenSpan code() const { return code_; }
    const std::vector<TokenSpan>& directives() const { return directives_; }
    const std::vector<Declaration>& declarations() const { return declarations_; }

    const Declaration* find(std::string_view name) const;
    std::vector<Declaration> variables(std::string_view storage) const;
    /// How often `name` is written, in code and in macros.
    std::size_t mentions(std::string_view name) const;
    /// Whether a `for`, `while` or `do` is written anywhere.
    bool hasLoops() const;

private:
    Tokens all_;
    Tokens code_;
    std::vector<TokenSpan> directives_;
    std::vector<Declaration> declarations_;
    std::unordered_map<std::string_view, const Declaration*> firstByName_;
};

/// The N of `layout(location = N)`.
std::optional<int> locationOf(const Declaration& variable);

}  // namespace dapple
