#include "base/base64.hpp"

namespace dapple {
namespace {

constexpr std::string_view base64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string toBase64(std::string_view bytes) {
    std::string text;
    unsigned waiting = 0;
    int bits = 0;
    for (const char byte : bytes) {
        waiting = waiting << 8 | static_cast<unsigned char>(byte);
        for (bits += 8; bits >= 6; bits -= 6) text += base64Digits[waiting >> (bits - 6) & 63];
    }
    if (bits > 0) text += base64Digits[waiting << (6 - bits) & 63];
    text.append((4 - text.size() % 4) % 4, '=');
    return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
    std::string bytes;
    std::size_t waiting = 0;
    int bits = 0;
    for (const char digit : text.substr(0, text.find_last_not_of('=') + 1)) {
        const std::size_t value = base64Digits.find(digit);
        if (value == std::string_view::npos) return std::nullopt;
        waiting = waiting << 6 | value;
        for (bits += 6; bits >= 8; bits -= 8) bytes += static_cast<char>(waiting >> (bits - 8));
    }
    return bytes;
}

}  // namespace dapple
