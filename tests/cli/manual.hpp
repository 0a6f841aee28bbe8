// The pages of the manual and their examples, and a reader's folder to try those in.
#pragma once

#include "cli/workspace.hpp"

namespace dapple::test {

/// A fenced block. One that opens with "```glsl spots.frag" is a file that later examples may use.
struct Example {
    int line = 0;
    std::string language;
    std::string file;
    std::string text;
};

/// The README and every page under docs/.
std::vector<Path> manualPages();
std::vector<Example> examplesOf(const Path& page);

/// Holds a small file for each that the manual expects its reader to have, such as `bunny.obj`.
class ReadersFolder : public Workspace {
public:
    ReadersFolder();

    enum class Size { Small, AsWritten };
    /// Runs a line of the shell. There, what would open the window writes a picture instead.
    ProcessResult shell(const std::string& command, Size size) const;
};

}  // namespace dapple::test
