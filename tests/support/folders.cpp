#include "support/folders.hpp"

#include <random>

namespace dapple::test {

Path sourceFolder() { return DAPPLE_SOURCE_FOLDER; }
Path programFile() { return DAPPLE_PROGRAM; }

ScratchFolder::ScratchFolder()
    : path_{fs::temp_directory_path() / fmt::format("dapple-test-{:x}", std::random_device{}())} {
    fs::create_directories(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

Path ScratchFolder::write(std::string_view name, std::string_view content) const {
    Path file = path_ / name;
    fs::create_directories(file.parent_path());
    writeFile(file, content);
    return file;
}

}  // namespace dapple::test
