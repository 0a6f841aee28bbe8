#include "platform/external_editor.hpp"

#include <cstdlib>

#include "base/text.hpp"
#include "platform/child.hpp"

namespace dapple {
namespace {

constexpr std::string_view editorAdvice = "set DAPPLE_EDITOR to your editor's command";

std::vector<std::string> editorCommand() {
    const char* chosen = std::getenv("DAPPLE_EDITOR");
    std::error_code ignored;
    if (chosen && fs::is_regular_file(chosen, ignored)) return {chosen};
    if (const auto parts = words(chosen ? chosen : ""); !parts.empty())
        return {parts.begin(), parts.end()};
#if defined(_WIN32)
    return {"notepad"};
#elif defined(__APPLE__)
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
    const Result<Child> started = attempt([&] { return Child{command, {-1, 1, 2}}; });
    if (!started.value) fail({}, "{}; {}", started.problems.front().message, editorAdvice);
    child_ = std::make_shared<Child>(*started.value);
}

bool ExternalEditor::ended() {
    if (child_ && !child_->ended()) return false;
    const std::shared_ptr<Child> child = std::move(child_);
    if (child && child->status() != 0)
        fail({}, "{} could not open the file; {}", program_, editorAdvice);
    return true;
}

}  // namespace dapple
