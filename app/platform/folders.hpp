// Where the program finds its data and keeps the user's.
#pragma once

#include "base/problem.hpp"

namespace dapple {

/// Holds the bundled shaders/ and assets/: the checkout for a program in its build folder, and
/// otherwise share/dapple, wherever the installation has been moved.
Path dataFolder();

enum class FontFile { Text, Heading, Code, Icons };

Path fontFile(FontFile font);

Path homeFolder();

enum class UserFolder {
    Config,  ///< Settings.
    State,   ///< Recent files and recovery.
    Data,    ///< The user's own shaders.
};

/// Dapple's own folder in the platform's place for such files. It may not exist yet.
Path userFolder(UserFolder kind);

/// Creates `folder` and those above it, and gives it back. Fails with the cause.
Path madeFolder(const Path& folder);

}  // namespace dapple
