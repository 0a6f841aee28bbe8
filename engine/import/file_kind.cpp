#include "import/file_kind.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "assets/foreign_format.hpp"
#include "base/text.hpp"
#include "glsl/reader.hpp"
#include "import/png_scene.hpp"
#include "import/web_shader.hpp"

namespace dapple {
namespace {

bool isAmong(std::string_view extension, std::string_view list) {
    return std::ranges::count(words(list), extension) > 0;
}

}  // namespace

FileKind kindOfFile(const Path& file, FileReader& files) {
    requireFile(file, files);
    const std::string extension = extensionOf(file);
    if (extension == ".dapple") return FileKind::Scene;
    if (extension == ".glib") return FileKind::Glib;
    if (extension == ".obj") return FileKind::Mesh;
    if (extension == ".png" && holdsScene(files.bytes(file))) return FileKind::Capture;
    // The decoder names the formats that it cannot read, and says how to convert them.
    if (std::ranges::count(pictureExtensions(), extension) > 0 ||
        isAmong(extension, ".webp .tif .tiff .ppm .pgm"))
        return FileKind::Picture;
    if (const auto role = webShaderRole(file, files))
        return role == ShaderRole::Effect ? FileKind::Effect : FileKind::Surface;
    if (extension == ".json")
        fail({file}, R"(this JSON is no Shadertoy export: it has no "renderpass")");
    if (isAmong(extension, ".glsl .fs") || stageOfFile(file))
        return hasEffectStages(files.text(file, limits::expandedShaderBytes)) ? FileKind::Effect
                                                                              : FileKind::Surface;
    const auto format = foreignFormat(files.slice(file, 0, 64));
    fail({file},
         "Dapple does not open {}; it opens scenes (.dapple, .glib), shaders (.frag, .glsl, "
         "Shadertoy, ISF), meshes (.obj) and pictures ({})",
         format.value_or("this kind of file"), fmt::join(pictureExtensions(), ", "));
}

const std::vector<std::string>& pictureExtensions() {
    static const std::vector<std::string> extensions{".png", ".jpg", ".jpeg", ".bmp",
                                                     ".tga", ".gif", ".hdr"};
    return extensions;
}

void requireFile(const Path& file, FileReader& files) {
    if (files.exists(file)) return;
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) fail({file}, "this is a folder, not a file");
    std::vector<std::string> neighbours;
    for (const auto& entry : fs::directory_iterator(normalPath(file).parent_path(), ignored))
        neighbours.push_back(entry.path().filename().string());
    fail({file}, "there is no such file{}", suggestion(file.filename().string(), neighbours));
}

}  // namespace dapple
