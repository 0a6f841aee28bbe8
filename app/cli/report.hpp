// Pieces of the JSON that commands print for scripts.
#pragma once

#include "scene/json.hpp"

namespace dapple {

/// In text that is not UTF-8, such as an old file's name, every byte beyond ASCII becomes "?".
Json reportText(std::string_view text);
Json reportProblems(std::span<const Problem> problems);

}  // namespace dapple
