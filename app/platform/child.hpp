// Starts another program, with no shell in between, so that arguments stay text.
#pragma once

#include <array>
#include <future>
#include <string>
#include <vector>

namespace dapple {

/// The descriptors of its input, output and errors. For -1 it gets the null device.
using ChildStreams = std::array<int, 3>;

/// It does not get the terminal's Ctrl+C, and it may outlive this value and the program.
class Child {
public:
    /// The first argument is the program, which is looked for on the PATH. Fails if it cannot
    /// start.
    Child(std::vector<std::string> arguments, ChildStreams streams);

    bool ended() const;
    /// Waits for the end. As a shell reports it: 128 and the number, after a signal.
    int status() const { return status_.get(); }
    void signal(int number) const;

private:
    int id_ = 0;
    std::shared_future<int> status_;
};

}  // namespace dapple
