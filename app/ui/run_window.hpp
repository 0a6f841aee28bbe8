// The window's entry point.
#pragma once

#include "import/library.hpp"
#include "plan/options.hpp"

namespace dapple {

struct WindowStart {
    Scene scene;
    Path sceneFile;  ///< The `.dapple` file that Save writes; empty for any other source.
    Problems warnings;
    PlanOptions plan;
    Path importedFile;  ///< A `.glib` to reload when it changes.
    std::string name;   ///< What to call a scene that has no file, if anything.
};

/// Returns when the user closes the window. Fails if there is no display or no OpenGL 3.3.
void runWindow(Library& library, WindowStart start);

}  // namespace dapple
