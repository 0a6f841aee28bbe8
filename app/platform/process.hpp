// Runs another program, with no shell in between, so that arguments stay text.
#pragma once

#include <cstdio>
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
    /// The first argument is the program, which is looked for on the PATH. Fails if it cannot
    /// start.
    explicit Process(std::vector<std::string> arguments);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    /// Kills it, unless it has finished.
    ~Process();

    /// Feeds its standard input. Gives false once it has stopped reading.
    bool write(std::string_view bytes) const;
    /// Closes its input and waits for it to end. Call it once.
    ProcessResult finish();

    /// Another thread may call these, to end a `write` or a `finish` that waits.
    void interrupt() const;
    void kill() const;

private:
    using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

    File output_;
    File errors_;
    int input_ = -1;
    int id_ = 0;
};

/// Kills every Process and waits for them. For a program about to exit: no other starts afterwards.
void abandonProcesses();

}  // namespace dapple
