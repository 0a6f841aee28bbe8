// Collects what OpenGL and the sanitizers find in the programs that tests start.
#pragma once

#include "support/folders.hpp"

namespace dapple::test {

/// A test may expect a program to fail, or never look at how it ended. So the findings go to files,
/// and any such file fails the suite. OpenGL is watched in the test program itself too.
class FaultReports {
public:
    FaultReports();

    /// Gives whether there were any.
    bool print() const;

private:
    ScratchFolder folder_;
};

}  // namespace dapple::test
