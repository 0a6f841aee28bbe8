// The scene that a captured PNG remembers, and the files that it may carry.
#pragma once

#include "assets/image_file.hpp"
#include "import/library.hpp"

namespace dapple {

/// Writes scenes as the texts of PNGs in one folder. No text tells where that folder is.
class SceneStamp {
public:
    /// With `embedSources`, the texts also hold each file that `scene` needs and Dapple lacks.
    SceneStamp(const Scene& scene, const Path& png, const Library& library, bool embedSources);

    /// `scene` may differ from the constructor's in anything but its files.
    PngTexts texts(Scene scene) const;

private:
    Path png_;
    std::map<Path, Path> storedPaths_;
    PngTexts embedded_;
};

bool holdsScene(std::string_view pngBytes);

/// Embedded files appear in the library's overlay as if the PNG were a folder. No file can exist
/// there on disk, so none is ever written, and none can stand in for one of the user's.
Scene loadPngScene(const Path& png, Library& library);

/// Does the same for a scene that was saved with paths that lead into such a PNG.
void mountEmbeddedFiles(const Scene& scene, Library& library);

}  // namespace dapple
