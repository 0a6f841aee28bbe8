#include "import/png_scene.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/base64.hpp"
#include "import/preload.hpp"
#include "scene/scene_file.hpp"
#include "scene/sources.hpp"

namespace dapple {
namespace {

const std::string sceneKeyword = "dapple:scene";
/// Followed by a number. The text is the file's relative path, a line break and its base64.
const std::string fileKeyword = "dapple:file:";

Path sharedFolder(const Path& first, const Path& second) {
    const auto end = std::ranges::mismatch(first, second).in1;
    Path shared;
    for (auto part = first.begin(); part != end; ++part) shared /= *part;
    return shared;
}

bool liesIn(const Path& file, const Path& folder) { return sharedFolder(file, folder) == folder; }

Path homeFolder() {
    const char* home = std::getenv("HOME");
    if (!home) home = std::getenv("USERPROFILE");
    return home ? (Path{home} / "x").lexically_normal().parent_path() : Path{};
}

/// A path that starts from such a folder is as good as absolute, or holds the user's name.
bool givesAway(const Path& folder) {
    return !folder.has_relative_path() || (folder != homeFolder() && liesIn(homeFolder(), folder));
}

/// Where a file is looked for when it is not beside the PNG.
std::vector<Path> searchFolders(const Library& library) {
    std::vector<Path> folders{library.dataFolder()};
    for (Path folder = fs::current_path(); !givesAway(folder); folder = folder.parent_path())
        folders.push_back(folder);
    if (!givesAway(homeFolder())) folders.push_back(homeFolder());
    return folders;
}

Path discreetPath(const Path& file, const Path& pngFolder, const Library& library) {
    if (!givesAway(sharedFolder(file, pngFolder))) return file.lexically_relative(pngFolder);
    for (const Path& folder : searchFolders(library))
        if (liesIn(file, folder)) return file.lexically_relative(folder);
    return file.filename();
}

/// A library of its own reads the scene, so that nothing else the user had open comes along.
std::set<Path> filesToEmbed(const Scene& scene, const Library& library) {
    Library own{library.dataFolder()};
    own.addOverlay(library.overlay());
    Scene whole = scene;
    for (Effect& effect : whole.stack) effect.enabled = true;
    preload(whole, own);
    const std::set<Path> named = pathsOf(scene);
    std::set<Path> files = own.dependencies();
    FileReader reader = own.reader();
    std::erase_if(files, [&](const Path& file) {
        const bool bundled =
            liesIn(file, own.dataFolder() / "shaders") || liesIn(file, own.dataFolder() / "assets");
        return !reader.exists(file) || (bundled && !named.contains(file));
    });
    return files;
}

/// Gives whether there were any.
bool mountFiles(const Path& png, const PngTexts& texts, Library& library) {
    Overlay files;
    for (const auto& [keyword, text] : texts) {
        if (!keyword.starts_with(fileKeyword)) continue;
        const std::string name = text.substr(0, text.find('\n'));
        const Path file = normalPath(png / name);
        const std::optional<std::string> content =
            fromBase64(std::string_view{text}.substr(std::min(name.size() + 1, text.size())));
        if (!content || file == png || !liesIn(file, png))
            fail({png}, "the embedded file '{}' is damaged", name);
        files[file] = *content;
    }
    if (!files.empty()) library.addOverlay(files);
    return !files.empty();
}

}  // namespace

SceneStamp::SceneStamp(const Scene& scene, const Path& png, const Library& library,
                       bool embedSources)
    : png_{normalPath(png)} {
    for (const Path& file : pathsOf(scene))
        storedPaths_[file] = discreetPath(file, png_.parent_path(), library);
    if (!embedSources) return;

    // The files keep their places relative to each other, so that includes still find theirs.
    const std::set<Path> files = filesToEmbed(scene, library);
    if (files.empty()) return;
    const Path root = sharedFolder(files.begin()->parent_path(), files.rbegin()->parent_path());
    FileReader reader = library.reader();
    std::size_t bytes = 0;
    for (const Path& file : files) {
        const std::string content = reader.bytes(file);
        bytes += content.size();
        if (bytes > limits::embeddedBytes)
            fail({file}, "the files to embed exceed the limit of {} MiB",
                 limits::embeddedBytes >> 20);
        storedPaths_[file] = file.lexically_relative(root);
        const std::string keyword = fileKeyword + std::to_string(embedded_.size());
        embedded_[keyword] = storedPaths_[file].generic_string() + '\n' + toBase64(content);
    }
}

PngTexts SceneStamp::texts(Scene scene) const {
    changePaths(scene, [&](const Path& file) {
        return normalPath(png_.parent_path() / storedPaths_.at(file));
    });
    PngTexts texts = embedded_;
    texts[sceneKeyword] = printScene(scene, png_);
    return texts;
}

bool holdsScene(std::string_view pngBytes) { return pngTexts(pngBytes).contains(sceneKeyword); }

Scene loadPngScene(const Path& png, Library& library) {
    const Path file = normalPath(png);
    FileReader files = library.reader();
    PngTexts texts = pngTexts(files.bytes(png));
    Scene scene = parseScene(texts[sceneKeyword], png);
    std::vector<Path> folders = searchFolders(library);
    folders.insert(folders.begin(), file.parent_path());
    if (mountFiles(file, texts, library)) folders = {file};
    files = library.reader();
    changePaths(scene, [&](const Path& path) {
        const Path stored = path.lexically_relative(file.parent_path());
        for (const Path& folder : folders)
            if (files.exists(folder / stored)) return normalPath(folder / stored);
        return path;
    });
    return scene;
}

void mountEmbeddedFiles(const Scene& scene, Library& library) {
    for (const Path& file : pathsOf(scene)) {
        FileReader files = library.reader();
        if (files.exists(file)) continue;
        for (Path above = file.parent_path(); above.has_relative_path();
             above = above.parent_path())
            if (extensionOf(above) == ".png" && files.exists(above))
                mountFiles(above, pngTexts(files.bytes(above)), library);
    }
}

}  // namespace dapple
