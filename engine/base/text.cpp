#include "base/text.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace dapple {
namespace {

constexpr std::string_view blanks = " \t\r\n";

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(trim(text.substr(start, end - start)));
        start = end + 1;
    }
    return parts;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> parts;
    for (text = trim(text); !text.empty(); text = trim(text.substr(parts.back().size())))
        parts.push_back(text.substr(0, text.find_first_of(blanks)));
    return parts;
}

std::string lowerCase(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    return lower;
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double number = 0;
    const char* end = text.data() + text.size();
    // The standard library of macOS has no from_chars for doubles.
    const auto [stop, error] = fast_float::from_chars(text.data(), end, number);
    const bool fits = std::abs(number) <= std::numeric_limits<float>::max();
    return error == std::errc{} && stop == end && fits ? std::optional{number} : std::nullopt;
}

std::string suggestion(std::string_view name, std::span<const std::string> known) {
    constexpr std::size_t longestName = 100;  // Comparing takes the product of two lengths.
    if (name.size() > longestName) return {};
    const std::string* nearest = nullptr;
    std::size_t best = std::max<std::size_t>(name.size() / 2, 2) + 1;
    for (const std::string& candidate : known) {
        if (candidate.size() >= name.size() + best) continue;
        const std::size_t distance = editDistance(lowerCase(name), lowerCase(candidate));
        if (distance < best) {
            best = distance;
            nearest = &candidate;
        }
    }
    return nearest ? "; did you mean '" + *nearest + "'?" : "";
}

}  // namespace dapple
