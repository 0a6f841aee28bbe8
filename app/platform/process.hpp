// Runs another program to its end, feeding it and keeping what it prints.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace dapple {

struct ProcessResult {
    int status = 0;  ///< As a shell reports it: 128 and the number, after a signal.
    std::string output;
    std::string errors;
};

class Process {
public:
    /// The first argument is the program, which is looked for on the PATH; no shell reads them.
    /// Fails if it cannot start.
    explicit Process(std::vector<std::string> arguments);
    /// Kills it, unless it has finished.
    ~Process();

    /// Feeds its standard input. Gives false once it has stopped reading.
    bool write(std::string_view bytes) const;
    /// Closes its input and waits for it to end.
    ProcessResult finish();

    /// Another thread may call these, to end a `write` or a `finish` that waits.
    void interrupt() const;
    void kill() const;

private:
    int awaitEnd() const;

    struct State;
    std::unique_ptr<State> state_;
};

/// Kills every Process and waits for them. For a program about to exit: no other starts or
/// finishes afterwards.
void abandonProcesses();

}  // namespace dapple
