#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace dapple {

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::vector<std::exception_ptr> errors(count);
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t i = next++; i < count; i = next++) {
            try {
                work(i);
            } catch (...) {
                errors[i] = std::current_exception();
                next = count;
            }
        }
    };
    constexpr std::size_t mostThreads = 8;  // More gain nothing: the rest of a load is serial.
    static const std::size_t cores = std::thread::hardware_concurrency();
    std::vector<std::thread> threads;
    try {
        while (threads.size() + 1 < std::min({count, mostThreads, cores}))
            threads.emplace_back(drain);
    } catch (const std::exception&) {
        // With no memory for another thread, those that have started do the work.
    }
    drain();
    for (std::thread& thread : threads) thread.join();
    for (const std::exception_ptr& error : errors)
        if (error) std::rethrow_exception(error);
}

}  // namespace dapple
