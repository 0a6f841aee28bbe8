// Spreads a loop over the processor's cores.
#pragma once

#include <cstddef>
#include <functional>

namespace dapple {

/// Calls `work` with each number below `count`. Of several exceptions it passes on the one for the
/// lowest number, so the same input always gives the same error.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace dapple
