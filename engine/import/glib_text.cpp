#include "import/glib_text.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace dapple {
namespace {

constexpr std::string_view glibBrackets = "<>{}[]";
constexpr std::string_view glibDigits = "0123456789";
constexpr std::size_t mostGlibWarnings = 100;

/// Text pasted from a web page has no-break spaces.
void addGlibWords(std::string_view line, int number, std::vector<GlibWord>& command) {
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    for (std::string_view word : words(line))
        while (!word.empty()) {
            const std::size_t end = word.find(noBreakSpace);
            if (end > 0) command.push_back({word.substr(0, end), number});
            word = end == std::string_view::npos ? "" : word.substr(end + noBreakSpace.size());
        }
}

bool hasDecimalComma(std::string_view word) {
    if (word.starts_with('-')) word.remove_prefix(1);
    const std::size_t comma = word.find_first_not_of(glibDigits);
    return comma > 0 && comma < word.size() - 1 && word[comma] == ',' &&
           word.find_last_not_of(glibDigits) == comma;
}

/// The start of `text` that is shaped like a number.
std::string_view numericPrefix(std::string_view text) {
    std::size_t end = 0;
    const auto take = [&](std::string_view among) {
        const bool found = end < text.size() && among.find(text[end]) != std::string_view::npos;
        end += found ? 1 : 0;
        return found;
    };
    const auto takeDigits = [&] {
        const std::size_t start = end;
        end = std::min(text.find_first_not_of(glibDigits, end), text.size());
        return end > start;
    };
    take("+-");
    const bool whole = takeDigits();
    if (const bool fraction = take(".") && takeDigits(); !whole && !fraction) return {};
    const std::size_t mantissa = end;
    if (!take("eE")) return text.substr(0, end);
    take("+-");
    return text.substr(0, takeDigits() ? end : mantissa);
}

float glibNumber(std::string_view text, const GlibWord& word, GlibNotes& notes) {
    const std::string_view prefix = numericPrefix(text);
    const std::string name = lowerCase(text.substr(text.starts_with('-') ? 1 : 0));
    const std::optional<double> number = prefix.empty() ? 0 : parseNumber(prefix);
    if (!number || name == "nan" || name == "inf" || name == "infinity")
        fail(notes.at(word), "'{:.40}' is not a finite number", text);
    if (prefix != text) notes.warn(word, "'{:.40}' is read as {:g}", text, *number);
    return static_cast<float>(*number);
}

}  // namespace

std::vector<std::vector<GlibWord>> glibCommands(std::string_view text) {
    std::vector<std::vector<GlibWord>> commands;
    bool open = false;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        const std::size_t comment = std::min(line.find('#'), line.find("//"));
        std::string_view code = trim(line.substr(0, comment));
        const bool continued = code.ends_with('\\') || (open && line.ends_with('\\'));
        code = code.substr(0, code.find_last_not_of('\\') + 1);
        ++number;
        if (!open && code.empty()) continue;
        if (!open) commands.emplace_back();
        addGlibWords(code, number, commands.back());
        open = continued;
    }
    std::erase_if(commands, [](const auto& command) { return command.empty(); });
    return commands;
}

std::vector<GlibWord> withBracketsApart(GlibWords words) {
    std::vector<GlibWord> parts;
    for (const GlibWord& word : words)
        for (std::string_view rest = word.text; !rest.empty();) {
            const std::size_t length =
                std::clamp<std::size_t>(rest.find_first_of(glibBrackets), 1, rest.size());
            parts.push_back({rest.substr(0, length), word.line});
            rest.remove_prefix(length);
        }
    return parts;
}

void GlibNotes::add(const Problem& problem) {
    if (warnings_.size() < mostGlibWarnings) merge(warnings_, {&problem, 1});
}

Numbers glibNumbers(GlibWords words, std::size_t expected, GlibNotes& notes) {
    std::vector<GlibWord> parts = withBracketsApart(words);
    std::erase_if(parts, [](const GlibWord& word) {
        return word.text.find_first_of(glibBrackets) == 0 || word.text == ",";
    });
    Numbers numbers;
    for (const GlibWord& word : parts) {
        if (parts.size() >= expected && hasDecimalComma(word.text)) {
            std::string mended{word.text};
            std::ranges::replace(mended, ',', '.');
            numbers.push_back(glibNumber(mended, word, notes));
            notes.warn(word, "'{:.40}' is read as {:g}", word.text, numbers.back());
            continue;
        }
        for (const std::string_view text : split(word.text, ','))
            if (!text.empty()) numbers.push_back(glibNumber(text, word, notes));
    }
    return numbers;
}

}  // namespace dapple
