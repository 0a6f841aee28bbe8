// Short messages that tell the user what happened, and then go away.
#pragma once

#include <functional>

#include "base/problem.hpp"

namespace dapple {

enum class Tone { Plain, Warning, Error };

struct Notice {
    std::string text;
    Tone tone = Tone::Plain;
    std::optional<double> until;  ///< Set when it is first shown.
};

class Notices {
public:
    void tell(std::string text, Tone tone = Tone::Plain);
    void report(std::span<const Problem> problems);
    /// Runs `work`, and reports a Failure, a fault of the file system or a lack of memory: none is
    /// a reason to close the window on unsaved work. Gives whether it succeeded.
    bool guard(const std::function<void()>& work);

    /// Drops those whose time is up and gives the rest, oldest first.
    const std::vector<Notice>& current(double now);
    void dismiss(std::size_t index);

private:
    std::vector<Notice> notices_;
};

}  // namespace dapple
