#include "support/saving.hpp"

#include <fstream>
#include <thread>

namespace dapple::test {
namespace {

using namespace std::chrono_literals;

void writeInPlace(const Path& file, const std::string& content) {
    std::ofstream(file, std::ios::binary) << content;
}

void saveLikeVim(const Path& file, const std::string& content) {
    const Path backup = file.string() + "~";
    writeInPlace(file.parent_path() / "4913", "");
    fs::remove(file.parent_path() / "4913");
    fs::rename(file, backup);
    writeInPlace(file, content);
    fs::remove(backup);
}

void saveLikeEmacs(const Path& file, const std::string& content) {
    const Path lock = file.parent_path() / (".#" + file.filename().string());
    fs::create_symlink("user@host.1", lock);
    fs::rename(file, file.string() + "~");
    writeInPlace(file, content);
    fs::remove(lock);
}

void saveLikeSed(const Path& file, const std::string& content) {
    writeInPlace(file.parent_path() / "sedAbc123", content);
    fs::rename(file.parent_path() / "sedAbc123", file);
}

void saveLikeGit(const Path& file, const std::string& content) {
    fs::remove(file);
    writeInPlace(file, content);
}

void saveWithNewFolder(const Path& file, const std::string& content) {
    fs::remove_all(file.parent_path());
    std::this_thread::sleep_for(20ms);
    fs::create_directory(file.parent_path());
    writeInPlace(file, content);
}

void saveByRedirection(const Path& file, const std::string& content) {
    std::ofstream stream(file, std::ios::binary);
    std::this_thread::sleep_for(20ms);
    stream << content;
}

void saveWithOlderTime(const Path& file, const std::string& content) {
    const fs::file_time_type before = fs::last_write_time(file);
    writeInPlace(file, content);
    fs::last_write_time(file, before - 1h);
}

void saveTwice(const Path& file, const std::string& content) {
    writeInPlace(file, std::string(content.size(), ' '));
    writeInPlace(file, content);
}

}  // namespace

std::vector<WayOfSaving> waysOfSaving() {
    return {{"in place, as VS Code does", writeInPlace},
            {"vim", saveLikeVim},
            {"emacs", saveLikeEmacs},
            {"sed -i", saveLikeSed},
            {"git checkout", saveLikeGit},
            {"git checkout that removes the folder", saveWithNewFolder},
            {"a shell's redirection", saveByRedirection},
            {"cp -p", saveWithOlderTime},
            {"two saves of one size at once", saveTwice}};
}

}  // namespace dapple::test
