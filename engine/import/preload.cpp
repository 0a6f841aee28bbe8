#include "import/preload.hpp"

#include "scene/owners.hpp"
#include "scene/tracks.hpp"

namespace dapple {
namespace {

class Preloader {
public:
    explicit Preloader(Library& library) : library_{library} {}

    void picture(const TextureRef& texture, TextureKind kind = TextureKind::Flat) {
        // What the program makes is made only if a compiled shader turns out to read it.
        if (texture.source.starts_with(bufferPrefix) || texture.source.starts_with(generatedPrefix))
            return;
        merge(problems, library_.assets().picture(texture, kind).problems);
    }

    void shader(const LoadedShader& loaded, const Settings& settings) {
        merge(problems, loaded.problems);
        if (!loaded.shader) return;
        for (const Parameter& parameter : loaded.shader->parameters)
            if (parameter.type == ParameterType::Texture)
                picture(std::get<TextureRef>(valueAt(parameter, settings, {})),
                        parameter.textureKind);
        for (const ShaderPass& pass : loaded.shader->passes)
            if (const auto* program = std::get_if<ProgramPass>(&pass)) fixedPictures(*program);
    }

    void object(const Object& object, const Material* material) {
        const Asset<MeshData> mesh = library_.assets().mesh(object.mesh);
        merge(problems, mesh.problems);
        for (const MeshPart& part : mesh.data->parts)
            library_.assets().picture({.source = part.texture.string()});
        if (!material) return;
        Settings settings = object.overrides;
        settings.insert(material->settings.begin(), material->settings.end());
        shader(library_.surface(*material), settings);
    }

    Problems problems;

private:
    /// Only the compiler knows these samplers' kinds, so their faults are left to the renderer.
    void fixedPictures(const ProgramPass& pass) {
        for (const auto& [name, value] : pass.values)
            if (const auto* texture = std::get_if<TextureRef>(&value))
                if (Path{texture->source}.is_absolute()) library_.assets().picture(*texture);
    }

    Library& library_;
};

}  // namespace

Problems preload(const Scene& scene, Library& library) {
    Preloader loader{library};
    if (!scene.picture.empty()) {
        loader.picture({.source = scene.picture});
    } else {
        auto materials = materialsByName(scene);
        for (const View& view : scene.views)
            for (const Object& object : view.objects)
                loader.object(object, materials[object.material]);
    }
    for (const Effect& effect : scene.stack)
        if (effect.enabled) loader.shader(library.effect(effect.source), effect.settings);
    return loader.problems;
}

}  // namespace dapple
