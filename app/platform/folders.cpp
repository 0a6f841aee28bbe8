#include "platform/folders.hpp"

#include <array>
#include <cstdlib>

namespace dapple {
namespace {

/// A relative path in one of these variables counts as unset, as the XDG specification says.
Path folderFromEnvironment(const char* variable, const Path& otherwise) {
    const char* value = std::getenv(variable);
    return value && Path{value}.is_absolute() ? Path{value} : otherwise;
}

}  // namespace

Path dataFolder() { return DAPPLE_DATA_FOLDER; }

Path fontFile(FontFile font) {
    constexpr std::array files{DAPPLE_TEXT_FONT, DAPPLE_HEADING_FONT, DAPPLE_CODE_FONT,
                               DAPPLE_ICON_FONT};
    return files.at(static_cast<std::size_t>(font));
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
