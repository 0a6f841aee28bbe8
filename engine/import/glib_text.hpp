// Splits a glman scene into commands and numbers, reading untidy ones as their authors meant.
#pragma once

#include "base/problem.hpp"
#include "base/value.hpp"

namespace dapple {

struct GlibWord {
    std::string_view text;  ///< A view of the scene's text.
    int line = 1;
};

using GlibWords = std::span<const GlibWord>;

/// The words of each command, its name first. Blanks separate them; comments are gone.
std::vector<std::vector<GlibWord>> glibCommands(std::string_view text);
/// The same words with each bracket standing alone.
std::vector<GlibWord> withBracketsApart(GlibWords words);

/// Where the faults of one scene are blamed, and its warnings collected.
class GlibNotes {
public:
    GlibNotes(Path file, Problems& warnings) : file_{std::move(file)}, warnings_{warnings} {}

    Path folder() const { return file_.parent_path(); }
    Location at(const GlibWord& word) const { return {file_, word.line}; }

    template <class... Args>
    void warn(const GlibWord& word, fmt::format_string<Args...> text, Args&&... args) {
        add(warning(at(word), text, std::forward<Args>(args)...));
    }

private:
    void add(const Problem& problem);

    Path file_;
    Problems& warnings_;
};

/// The numbers among `words`, whose brackets are passed over. A comma separates numbers, unless it
/// stands between digits and there are `expected` numbers without it. Fails on NaN and infinity.
Numbers glibNumbers(GlibWords words, std::size_t expected, GlibNotes& notes);

}  // namespace dapple
