// Small operations on UTF-8 text. None depends on the locale.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dapple {

std::string_view trim(std::string_view text);
/// The trimmed parts between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The parts between runs of blanks.
std::vector<std::string_view> words(std::string_view text);
/// Changes ASCII letters only.
std::string lowerCase(std::string_view text);

/// The whole of `text` as a number that a float can hold: never NaN or infinite.
std::optional<double> parseNumber(std::string_view text);

/// "; did you mean 'x'?" for the nearest of `known`, or nothing when none is near.
std::string suggestion(std::string_view name, std::span<const std::string> known);

}  // namespace dapple
