// Tells what a file is when it is not what Dapple hoped for.
#pragma once

#include <optional>
#include <string_view>

namespace dapple {

/// Such as "a WebP picture" or "a web page", for a kind of file that Dapple does not read.
std::optional<std::string_view> foreignFormat(std::string_view bytes);

}  // namespace dapple
