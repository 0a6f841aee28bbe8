// Reads the numbers in binary files without ever leaving the file.
#pragma once

#include <cstdint>
#include <string_view>

namespace dapple {

enum class ByteOrder { Little, Big };

/// The unsigned number in `count` bytes, at most four. Bytes past the end read as zero.
inline std::uint32_t numberAt(std::string_view bytes, std::size_t offset, std::size_t count,
                              ByteOrder order = ByteOrder::Little) {
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t at = offset + (order == ByteOrder::Big ? i : count - 1 - i);
        number = number << 8 | (at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U);
    }
    return number;
}

/// What follows `offset`, which is nothing if that is past the end.
inline std::string_view bytesFrom(std::string_view bytes, std::size_t offset) {
    return offset < bytes.size() ? bytes.substr(offset) : std::string_view{};
}

}  // namespace dapple
