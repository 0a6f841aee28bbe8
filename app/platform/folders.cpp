#include "platform/folders.hpp"

#include <uv.h>

#include <array>
#include <cstdlib>

#include "base/files.hpp"

namespace dapple {
namespace {

/// A relative path in one of these variables counts as unset, as the XDG specification says.
Path folderFromEnvironment(const char* variable, const Path& otherwise) {
    const char* value = std::getenv(variable);
    return value && Path{value}.is_absolute() ? Path{value} : otherwise;
}

/// With links resolved, so that a link to the program may lie anywhere.
Path programFolder() {
    std::array<char, 4096> text{};
    std::size_t length = text.size();
    if (const int error = uv_exepath(text.data(), &length); error != 0)
        fail({}, "cannot tell where the program is: {}", uv_strerror(error));
    return Path{text.data()}.parent_path();
}

struct BundledFolders {
    Path data;
    Path fonts;
};

BundledFolders findBundledFolders() {
    const Path program = programFolder();
    if (const Path note = program / "dapple-checkout.txt"; fs::exists(note))
        return {normalPath(readFile(note)), program / "fonts"};
    const Path data = normalPath(program / DAPPLE_DATA_FROM_PROGRAM);
    if (!fs::exists(data / "shaders"))
        fail({data},
             "Dapple's shaders are not here; move the whole installed folder, or link to "
             "the program, rather than copy the program alone");
    return {data, data / "fonts"};
}

const BundledFolders& bundledFolders() {
    static const BundledFolders folders = findBundledFolders();
    return folders;
}

}  // namespace

Path dataFolder() { return bundledFolders().data; }

Path fontFile(FontFile font) {
    constexpr std::array names{"Inter-Regular.otf", "Inter-SemiBold.otf",
                               "JetBrainsMono-Regular.otf", "forkawesome-webfont.otf"};
    return bundledFolders().fonts / names.at(static_cast<std::size_t>(font));
}

Path homeFolder() {
    return folderFromEnvironment("HOME", folderFromEnvironment("USERPROFILE", "/"));
}

Path userFolder(UserFolder kind) {
#if defined(_WIN32)
    const char* variable = kind == UserFolder::State ? "LOCALAPPDATA" : "APPDATA";
    return folderFromEnvironment(variable, homeFolder()) / "Dapple";
#elif defined(__APPLE__)
    const Path folder = homeFolder() / "Library/Application Support/Dapple";
    return kind == UserFolder::State ? folder / "State" : folder;
#else
    constexpr std::array variables{"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME"};
    constexpr std::array usual{".config", ".local/state", ".local/share"};
    const auto index = static_cast<std::size_t>(kind);
    return folderFromEnvironment(variables.at(index), homeFolder() / usual.at(index)) / "dapple";
#endif
}

Path madeFolder(const Path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) fail({folder}, "cannot create the folder: {}", error.message());
    return folder;
}

}  // namespace dapple
