#include "scene/sources.hpp"

namespace dapple {

void changePaths(Scene& scene, const std::function<Path(const Path&)>& change) {
    const auto visit = [&](std::string& source) {
        if (Path{source}.is_absolute()) source = change(source).string();
    };
    const auto visitTextures = [&](Settings& settings) {
        for (auto& [name, setting] : settings) {
            auto* texture = std::get_if<TextureRef>(&setting);
            if (!texture) continue;
            visit(texture->source);
            for (std::string& face : texture->faces) visit(face);
        }
    };
    visit(scene.picture);
    for (Material& material : scene.materials) {
        visit(material.surface);
        for (auto& [stage, file] : material.files.stages) file = change(file);
        visitTextures(material.settings);
    }
    for (View& view : scene.views)
        for (Object& object : view.objects) {
            visit(object.mesh.source);
            visitTextures(object.overrides);
        }
    for (Effect& effect : scene.stack) {
        visit(effect.source);
        visitTextures(effect.settings);
    }
}

std::set<Path> pathsOf(Scene scene) {
    std::set<Path> paths;
    changePaths(scene, [&](const Path& file) { return *paths.insert(file).first; });
    return paths;
}

}  // namespace dapple
