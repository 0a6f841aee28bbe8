#include "inspect/derived_scenes.hpp"

#include <algorithm>

#include "glsl/outline.hpp"
#include "scene/owners.hpp"
#include "scene/properties.hpp"

namespace dapple {
namespace {

/// Gives the name of a shader made from a surface, or nothing.
using Derivation = std::function<std::optional<std::string>(const ShaderPtr&)>;

/// Gives the objects of the views from `firstView` on copies of their materials, with derived
/// surfaces. Earlier views keep the originals, since later ones may read what they draw.
void deriveMaterials(Scene& scene, std::size_t firstView, ShaderSource& shaders,
                     const Derivation& derive) {
    for (View& view : std::span{scene.views}.subspan(firstView)) {
        view.settings["background"] = Numbers{0, 0, 0, 0};
        std::erase_if(view.objects, [&](const Object& object) {
            const Material* material = findMaterial(scene, object.material);
            return material == nullptr || !shaders.surface(*material).shader;
        });
        for (Object& object : view.objects) {
            const Material original = *findMaterial(scene, object.material);
            object.material += "\n(derived)";
            if (!findMaterial(scene, object.material))
                scene.materials.push_back({.name = object.material,
                                           .surface = *derive(shaders.surface(original).shader),
                                           .settings = original.settings});
        }
    }
}

/// Makes the view at `index` the last and the one that draws the picture. Gives the first of the
/// views that draw into the same buffers without clearing them.
std::size_t endWithView(Scene& scene, std::size_t index) {
    std::vector<View>& views = scene.views;
    views.resize(index + 1);
    scene.stack.clear();
    std::size_t first = index;
    while (first > 0 && !views[first].clear && views[first - 1].targets == views[index].targets)
        --first;
    for (View& view : std::span{views}.subspan(first)) view.targets.clear();
    views[first].clear = true;
    return first;
}

Hash hashOfProbe(const Probe& probe) {
    return hashOf(probe.where.file.string(), probe.where.line, probe.expression);
}

std::optional<Scene> sceneProbingSurface(Scene scene, const Probe& probe, DerivedShaders& shaders) {
    const Derivation probed = [&](const ShaderPtr& shader) {
        return shaders.nameFor(shader, hashOfProbe(probe),
                               [&] { return probeShader(*shader, ShaderRole::Surface, probe); });
    };
    const auto runsLine = [&](const Object& object) {
        const Material* material = findMaterial(scene, object.material);
        const ShaderPtr shader = material ? shaders.surface(*material).shader : nullptr;
        return shader && probed(shader);
    };
    for (std::size_t view = scene.picture.empty() ? scene.views.size() : 0; view-- > 0;) {
        if (std::ranges::none_of(scene.views[view].objects, runsLine)) continue;
        deriveMaterials(scene, endWithView(scene, view), shaders, [&](const ShaderPtr& shader) {
            const auto name = probed(shader);
            return name ? name : shaders.nameFor(shader, 0, [&] { return blankSurface(*shader); });
        });
        return scene;
    }
    return std::nullopt;
}

std::optional<Scene> sceneProbingEffect(Scene scene, const Probe& probe, DerivedShaders& shaders) {
    for (std::size_t i = 0; i < scene.stack.size(); ++i) {
        Effect& effect = scene.stack[i];
        const ShaderPtr shader = effect.enabled ? shaders.effect(effect.source).shader : nullptr;
        if (!shader) continue;
        const auto name = shaders.nameFor(shader, hashOfProbe(probe), [&] {
            return probeShader(*shader, ShaderRole::Effect, probe);
        });
        if (!name) continue;
        effect.source = *name;
        if (const std::string& amount = amountParameter().name;
            !findParameter(shader->parameters, amount))
            effect.settings.erase(amount);
        scene.stack.resize(i + 1);
        return scene;
    }
    return std::nullopt;
}

/// The surface's vertex stage with the outputs that the overlay's geometry stage needs. Nothing if
/// later stages move the vertices, or its attributes have places of their own.
std::optional<Source> overlayVertexStage(const StageSources& sources) {
    const Source& vertex = sources.at(ShaderStage::Vertex);
    const Outline outline(vertex.text());
    const std::vector<Declaration> inputs = outline.variables("in");
    const bool placed = std::ranges::any_of(inputs, [](const Declaration& input) {
        return locationOf(input).value_or(0) > 0 && input.name.text != "aNormal" &&
               input.name.text != "aTexCoord";
    });
    if (sources.size() > 2 || placed) return std::nullopt;
    Rewriter rewriter(vertex.text());
    for (const Token& token : outline.code())
        if (token.text == "main") rewriter.replace(token.text, "dpSurfacesMain");
    Source result = vertex.withText(rewriter.result());
    for (const auto& [type, name] : {std::pair{"in vec3", "aNormal"},
                                     {"in vec2", "aTexCoord"},
                                     {"uniform mat3", "uNormalMatrix"}})
        if (!outline.find(name)) result.append(fmt::format("{} {};", type, name));
    result.append(R"(out vec3 overlayNormal;
out vec2 overlayST;
void main() {
    dpSurfacesMain();
    overlayNormal = mat3(uNormalMatrix) * aNormal.xyz;
    overlayST = aTexCoord.st;
})");
    return result;
}

ShaderPtr overlaySurface(const Shader& surface, const Shader& lines) {
    Shader result = surface;
    auto& pass = std::get<ProgramPass>(result.passes.back());
    const std::optional<Source> vertex = overlayVertexStage(pass.sources);
    pass.sources = std::get<ProgramPass>(lines.passes.back()).sources;
    if (vertex) pass.sources[ShaderStage::Vertex] = *vertex;
    result.parameters.insert(result.parameters.end(), lines.parameters.begin(),
                             lines.parameters.end());
    return std::make_shared<Shader>(std::move(result));
}

}  // namespace

Scene probedScene(const Scene& scene, const Probe& probe, DerivedShaders& shaders) {
    std::optional<Scene> probed = sceneProbingSurface(scene, probe, shaders);
    if (!probed) probed = sceneProbingEffect(scene, probe, shaders);
    if (!probed) fail(probe.where, "no fragment shader or effect of the scene runs this line");
    return *probed;
}

Scene overlayScene(const Scene& scene, MeshOverlays overlays, const ShaderPtr& lines,
                   DerivedShaders& shaders) {
    Scene result = scene;
    const std::size_t firstView = endWithView(result, mainView(scene));
    for (View& view : std::span{result.views}.subspan(firstView)) {
        std::erase_if(view.objects, [&](const Object& object) {
            const Primitive primitive = object.mesh.primitive;
            const bool patches = primitive == Primitive::Patches && object.mesh.patchVertices != 3;
            return !scene.picture.empty() || patches;
        });
        for (Object& object : view.objects) {
            object.mesh.primitive = Primitive::Triangles;
            object.overrides["overlaysShown"] =
                toNumbers(glm::vec3{overlays.wireframe, overlays.normals, overlays.grid});
        }
    }
    deriveMaterials(result, firstView, shaders, [&](const ShaderPtr& shader) {
        return shaders.nameFor(shader, std::hash<ShaderPtr>{}(lines),
                               [&] { return overlaySurface(*shader, *lines); });
    });
    result.picture.clear();
    result.canvas.samples = 1;  // The lines smooth their own edges.
    return result;
}

}  // namespace dapple
