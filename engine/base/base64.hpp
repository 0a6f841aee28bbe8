// Bytes as text, in the standard alphabet of RFC 4648.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace dapple {

std::string toBase64(std::string_view bytes);
/// Nothing for text with a character outside the alphabet.
std::optional<std::string> fromBase64(std::string_view text);

}  // namespace dapple
