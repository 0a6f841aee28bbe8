// Starts the user's own text editor, which lives on after Dapple has closed.
#pragma once

#include <memory>

#include "base/problem.hpp"

namespace dapple {

class Child;

class ExternalEditor {
public:
    /// Runs the command in DAPPLE_EDITOR, or else what the desktop opens such a file with. Fails if
    /// it cannot start.
    explicit ExternalEditor(const Path& file);

    /// Whether the program has ended. Fails, once, if it ended with an error.
    bool ended();

private:
    std::string program_;
    std::shared_ptr<Child> child_;  ///< Until its end has been told.
};

}  // namespace dapple
