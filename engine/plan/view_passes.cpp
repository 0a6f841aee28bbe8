#include "plan/view_passes.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace dapple {
namespace {

bool isScreen(const FrameObject& object) {
    return object.mesh.source == screenMesh && object.mesh.primitive == Primitive::Triangles;
}

/// Such a view needs no clear, no depth test and no antialiasing.
bool isCovered(Planning& planning, const FrameView& view) {
    if (view.objects.size() != 1 || !isScreen(view.objects[0])) return false;
    const ShaderPtr& shader = planning.frame.materials[view.objects[0].material].shader;
    return planning.inspector.program(shader, shader->passes.size() - 1).coversScreen;
}

/// An anchored camera's move away from its anchor goes into the projection.
void setViewMatrices(Draw& draw, const glm::mat4& model, const FrameView& view) {
    if (!view.anchor || view.anchor == view.view)
        return setMatrices(draw, model, view.view, view.projection, view.size);
    setMatrices(draw, model, *view.anchor, view.projection * view.view * glm::inverse(*view.anchor),
                view.size);
    // Depth is still measured from the camera itself.
    Draw unanchored{.recipe = draw.recipe};
    setMatrices(unanchored, model, view.view, view.projection, view.size);
    if (const auto found = unanchored.values.find("dpUnproject"); found != unanchored.values.end())
        draw.values[found->first] = found->second;
}

void addDraws(Planning& planning, const SceneDrawing& scene, const FrameView& view,
              ProgramRecipe program, Pass& pass) {
    for (const FrameObject& object : view.objects) {
        const ShaderUse& use = planning.frame.materials[object.material];
        BufferNames buffers = scene.materialBuffers[object.material];
        buffers.insert(scene.viewBuffers.begin(), scene.viewBuffers.end());
        program.shader = use.shader;
        program.pass = use.shader->passes.size() - 1;
        Draw draw = programDraw(planning, use, program, buffers, object.overrides);
        draw.mesh = object.mesh;
        draw.color = object.color;
        draw.lineWidth = object.lineWidth;
        const CodeFacts& facts = planning.inspector.program(use.shader, program.pass);
        if (facts.geometryInput &&
            !(facts.geometryInput == Primitive::Wire && object.mesh.primitive == Primitive::Lines))
            draw.mesh->primitive = *facts.geometryInput;
        draw.rigid = facts.rigid;
        draw.solid = facts.solid;
        draw.pointSize = facts.sizesPoints ? 0 : std::max(object.pointSize, 1.0f);
        if (object.mesh.source == screenMesh)
            setScreenMatrices(draw, view.size);
        else
            setViewMatrices(draw, object.model, view);
        pass.draws.push_back(std::move(draw));
    }
}

BufferNames planSurfaceBuffers(Planning& planning, const ShaderUse& use) {
    BufferNames buffers;
    addPastBuffers(planning, use, buffers);
    for (std::size_t i = 0; i + 1 < use.shader->passes.size(); ++i)
        planning.plan.passes.push_back(fillingPass(planning, use, i, buffers));
    return buffers;
}

Pass picturePass(Planning& planning, const SceneDrawing& scene) {
    const FrameView& first = *scene.views[0];
    const Alpha alpha = planning.alpha(Alpha::Premultiply);
    Pass pass{.name = "scene", .scene = true};
    pass.outputs = {planning.add(
        {.size = first.size, .format = planning.format(), .opaque = alpha == Alpha::Opaque})};
    for (const FrameView* view : scene.views)
        addDraws(planning, scene, *view,
                 {.output = ProgramOutput::Picture, .alpha = alpha, .format = planning.format()},
                 pass);
    if (scene.views.size() == 1 && isCovered(planning, first)) {
        pass.draws[0].recipe.program->untinted = pass.draws[0].color == Numbers{1, 1, 1, 1};
        return pass;
    }
    const float cover = planning.frame.opaque ? 1 : std::clamp(first.background.a, 0.0f, 1.0f);
    pass.clear = glm::vec4{glm::vec3{first.background} * cover, cover};
    pass.depthTest = true;
    pass.samples = planning.settings.options.rawFloats ? 1 : planning.frame.samples;
    return pass;
}

Pass targetPass(Planning& planning, const SceneDrawing& scene, std::span<const FrameView> views) {
    Pass pass{.name = fmt::format("scene ({})", fmt::join(views[0].targets, ", ")),
              .scene = true,
              .clear = views[0].background,
              .depthTest = true};
    for (std::size_t i = 0; i < views[0].targets.size(); ++i)
        pass.outputs.push_back(planning.add({views[0].size, planning.format()}));
    for (const FrameView& view : views) addDraws(planning, scene, view, {}, pass);
    return pass;
}

/// The views at the start of `views` that share their targets and their depth.
std::span<const FrameView> firstRun(std::span<const FrameView> views) {
    std::size_t length = 1;
    while (length < views.size() && !views[length].clear &&
           views[length].targets == views[0].targets)
        ++length;
    return views.first(length);
}

void planRun(Planning& planning, SceneDrawing& scene, std::span<const FrameView> views) {
    const bool drawsPicture = views[0].targets.empty();
    if (drawsPicture) scene.views.clear();
    for (const FrameView& view : views)
        if (drawsPicture) scene.views.push_back(&view);
    Pass pass = drawsPicture ? picturePass(planning, scene) : targetPass(planning, scene, views);
    const std::vector<std::string> names =
        drawsPicture ? std::vector<std::string>{""} : views[0].targets;
    const auto earlier = scene.viewBuffers.find(names[0]);
    if (!views[0].clear && pass.clear && earlier != scene.viewBuffers.end() &&
        planning.plan.pictures[earlier->second].size == views[0].size)
        pass.drawsOver = earlier->second;
    for (std::size_t i = 0; i < names.size(); ++i) scene.viewBuffers[names[i]] = pass.outputs[i];
    planning.plan.passes.push_back(std::move(pass));
}

}  // namespace

SceneDrawing planViews(Planning& planning) {
    SceneDrawing scene;
    for (const ShaderUse& use : planning.frame.materials)
        scene.materialBuffers.push_back(planSurfaceBuffers(planning, use));
    for (std::span<const FrameView> rest = planning.frame.views; !rest.empty();) {
        const std::span<const FrameView> run = firstRun(rest);
        planRun(planning, scene, run);
        rest = rest.subspan(run.size());
    }
    scene.picture = scene.views.empty() ? planning.add({planning.frame.size, planning.format()})
                                        : scene.viewBuffers.at("");
    return scene;
}

PictureId planGeometry(Planning& planning, const SceneDrawing& scene) {
    const PictureId geometry = planning.add({planning.frame.size, BufferFormat::Rgba32F});
    if (scene.views.empty()) return geometry;
    Pass pass{.name = "depth and normals",
              .scene = true,
              .outputs = {geometry},
              .clear = glm::vec4{0, 0, 0, scene.views[0]->farDistance},
              .depthTest = true};
    for (const FrameView* view : scene.views)
        addDraws(planning, scene, *view, {.output = ProgramOutput::Geometry}, pass);
    planning.plan.passes.push_back(std::move(pass));
    return geometry;
}

}  // namespace dapple
