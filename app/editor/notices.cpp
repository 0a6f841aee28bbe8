#include "editor/notices.hpp"

namespace dapple {

void Notices::tell(std::string text, Tone tone) {
    constexpr std::size_t mostShown = 4;
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
    notices_.push_back({std::move(text), tone});
    if (notices_.size() > mostShown) dismiss(0);
}

void Notices::report(std::span<const Problem> problems) {
    for (const Problem& problem : problems)
        tell(describe(problem), problem.severity == Severity::Error ? Tone::Error : Tone::Warning);
}

bool Notices::guard(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Failure& failure) {
        report(failure.problems());
    } catch (const fs::filesystem_error& error) {
        report(Problems{{{error.path1()}, error.code().message()}});
    } catch (const std::bad_alloc&) {
        report(Problems{{{}, std::string{outOfMemory}}});
    }
    return false;
}

const std::vector<Notice>& Notices::current(double now) {
    for (Notice& notice : notices_)
        if (!notice.until) notice.until = now + (notice.tone == Tone::Plain ? 4 : 12);
    std::erase_if(notices_, [&](const Notice& notice) { return notice.until <= now; });
    return notices_;
}

void Notices::dismiss(std::size_t index) {
    if (index < notices_.size()) notices_.erase(notices_.begin() + static_cast<int>(index));
}

}  // namespace dapple
