#include "platform/external_editor.hpp"

#include <spawn.h>
#include <sys/wait.h>

#include <cstdlib>
#include <cstring>

#include "base/text.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it.

namespace dapple {
namespace {

constexpr std::string_view editorAdvice = "set DAPPLE_EDITOR to your editor's command";

std::vector<std::string> editorCommand() {
    const char* chosen = std::getenv("DAPPLE_EDITOR");
    std::error_code ignored;
    if (chosen && fs::is_regular_file(chosen, ignored)) return {chosen};
    if (const auto parts = words(chosen ? chosen : ""); !parts.empty())
        return {parts.begin(), parts.end()};
#ifdef __APPLE__
    return {"open", "-t"};
#else
    return {"xdg-open"};
#endif
}

}  // namespace

ExternalEditor::ExternalEditor(const Path& file) {
    std::vector<std::string> command = editorCommand();
    program_ = command.front();
    command.push_back(file.string());
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& argument : command) arguments.push_back(argument.data());
    arguments.push_back(nullptr);

    // In a process group of its own, it survives a Ctrl+C that is meant for Dapple.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error =
        posix_spawnp(&id_, program_.c_str(), nullptr, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    if (error != 0)
        fail({}, "cannot start {}: {}; {}", program_, std::strerror(error), editorAdvice);
}

bool ExternalEditor::ended() {
    int status = 0;
    if (id_ != 0 && waitpid(id_, &status, WNOHANG) != 0) id_ = 0;
    if (status != 0) fail({}, "{} could not open the file; {}", program_, editorAdvice);
    return id_ == 0;
}

}  // namespace dapple
