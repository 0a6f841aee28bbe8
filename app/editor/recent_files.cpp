#include "editor/recent_files.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

namespace dapple {
namespace {

constexpr std::size_t mostRecentFiles = 10;

}  // namespace

std::vector<Path> recentFiles(const Path& list) {
    const std::string text = attempt([&] { return FileReader{}.text(list); }).value.value_or("");
    std::vector<Path> files;
    for (const std::string_view line : split(text, '\n'))
        if (Path{line}.is_absolute() && files.size() < mostRecentFiles) files.emplace_back(line);
    return files;
}

void rememberFile(const Path& list, const Path& file) {
    std::string text = file.string() + '\n';
    for (const Path& older : recentFiles(list))
        if (older != file) text += older.string() + '\n';
    writeFile(list, text);
}

}  // namespace dapple
