// Turns any file that a user brings into a scene, or into a change to one.
#pragma once

#include "import/library.hpp"

namespace dapple {

/// One sphere with the `dots` surface and an empty stack: what options start from.
Scene plainScene(Library& library);

/// The file itself, or that of the bundled scene of this name.
Path fileToOpen(const std::string& fileOrName, Library& library);

/// Opens a file, or a bundled scene by name. A scene, a captured PNG or a `.glib` replaces
/// `scene`, and gives true; a surface, mesh or picture takes its place in it, and an effect joins
/// its stack. On failure `scene` is left as it was.
bool openInto(Scene& scene, const std::string& fileOrName, Library& library, Problems& warnings);

/// Gives every object of the main view the mesh `nameOrFile`, or adds an object for it.
void showMesh(Scene& scene, const std::string& nameOrFile, Library& library);
/// Gives every object of the main view the surface `nameOrFile`.
void showSurface(Scene& scene, const std::string& nameOrFile, Library& library);
/// Puts the picture `file` in place of the views.
void showPicture(Scene& scene, const Path& file, Library& library);

/// Gives `material` the surface `source`, with the starting values and tracks of the
/// `.dapple` file beside it, if there is one.
void chooseSurface(Material& material, const std::string& source, Library& library);

}  // namespace dapple
