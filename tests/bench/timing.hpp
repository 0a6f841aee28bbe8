// What the benchmarks of the window share.
#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace dapple::test {

template <class Work>
double millisecondsFor(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

inline double medianOf(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

}  // namespace dapple::test
