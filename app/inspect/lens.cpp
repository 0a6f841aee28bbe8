#include "inspect/lens.hpp"

#include "plan/frame.hpp"
#include "scene/owners.hpp"
#include "scene/properties.hpp"
#include "scene/tracks.hpp"

namespace dapple {
namespace {

Image allFloats(const Rendered& rendered) {
    return readFloats(*rendered.picture, {0, 0}, rendered.picture->desc().size);
}

Rendered uploaded(const Image& image) {
    return {.picture = std::make_shared<gl::Texture>(image), .opaque = false};
}

Sight notYet(const Rendered& rendered) { return {{.progress = rendered.progress}}; }

std::string stageName(const Scene& scene, std::size_t effectCount) {
    return effectCount == 0 ? "the scene" : nameOf(scene, {OwnerKind::Effect, effectCount - 1});
}

}  // namespace

Lens::Lens(Library& library, std::optional<Interactive> interactive)
    : library_{library}, shaders_{library}, interactive_{std::move(interactive)} {}

Rendered Lens::render(const Scene& scene, const FrameInput& input, PlanOptions plan) {
    shaders_.sweep();
    plan.fuse = false;
    plan.path = StencilPath::Fragment;
    const bool feedback = hasFeedback(evaluate(scene, shaders_, input, input.size));
    const auto entry = renderers_
                           .try_emplace(feedback ? plan.effectCount.value_or(0) : 0, shaders_,
                                        library_.assets(), interactive_)
                           .first;
    return entry->second.render(scene, input, {.plan = plan});
}

Sight Lens::stage(const Scene& scene, const FrameInput& input, std::size_t effectCount) {
    return {.shown = render(scene, input, {.effectCount = effectCount}),
            .caption =
                effectCount == 0 ? "Before the effects" : "After " + stageName(scene, effectCount)};
}

Sight Lens::depth(const Scene& scene, const FrameInput& input) {
    const Rendered rendered = render(scene, input, {.channel = Channel::Depth, .rawFloats = true});
    if (rendered.progress < 1) return notYet(rendered);
    Problems shownElsewhere;
    const Values camera = valuesAt(cameraParameters(), scene.views[mainView(scene)].camera,
                                   trackTime(scene.timeline, input.time), shownElsewhere);
    const float background = std::get<Numbers>(camera.at("far"))[0];
    ValuePicture values{allFloats(rendered), [background](glm::vec4 pixel) {
                            return PixelValue{pixel, pixel.x < background ? 1 : 0};
                        }};
    const Range range = rangeOf(values).value_or(Range{});
    const Rendered shown = uploaded(colorize(values, {range.max, range.min}));
    return {shown, std::move(values),
            fmt::format("Depth: white is {:.4g}, black {:.4g}", range.min, range.max)};
}

Sight Lens::normals(const Scene& scene, const FrameInput& input) {
    const Rendered rendered =
        render(scene, input, {.channel = Channel::Normals, .rawFloats = true});
    if (rendered.progress < 1) return notYet(rendered);
    ValuePicture values{allFloats(rendered), [](glm::vec4 pixel) {
                            const glm::vec3 normal = 2.0f * glm::vec3{pixel} - 1.0f;
                            return PixelValue{{normal, 0}, normal == glm::vec3{0} ? 0 : 3};
                        }};
    const Rendered shown = uploaded(colorize(values, {-1, 1}));
    return {shown, std::move(values), "Normals, in eye space"};
}

Sight Lens::probe(const Scene& scene, const FrameInput& input, const Probe& probe) {
    const Rendered rendered =
        render(probedScene(scene, probe, shaders_), input, {.rawFloats = true});
    if (hasErrors(rendered.problems)) throw Failure(rendered.problems);
    if (rendered.progress < 1) return notYet(rendered);
    ValuePicture values{allFloats(rendered), decodeProbe};
    // Values that fit are shown as the colours they are. The range grows to hold any others.
    const Range found = rangeOf(values).value_or(Range{});
    const Range range{std::min(found.min, 0.0f), std::max(found.max, 1.0f)};
    const Rendered shown = uploaded(colorize(values, range));
    return {
        shown, std::move(values),
        fmt::format("{}: black is {:.4g}, white {:.4g}", probe.expression, range.min, range.max)};
}

Sight Lens::nonFinite(const Scene& scene, const FrameInput& input) {
    for (std::size_t count = 0; count <= scene.stack.size(); ++count) {
        if (count > 0 && !scene.stack[count - 1].enabled) continue;
        const Rendered rendered = render(scene, input, {.effectCount = count, .rawFloats = true});
        if (rendered.progress < 1) return notYet(rendered);
        Image floats = allFloats(rendered);
        if (const auto marks = markNonFinite(floats))
            return {uploaded(*marks),
                    ValuePicture{std::move(floats),
                                 [](glm::vec4 pixel) {
                                     return PixelValue{pixel, 4};
                                 }},
                    "NaN or infinity, first made by " + stageName(scene, count)};
    }
    return {.caption = "No NaN or infinity"};
}

Sight Lens::overlays(const Scene& scene, const FrameInput& input, MeshOverlays overlays) {
    const Path file = library_.dataFolder() / "shaders/inspect/overlay.frag";
    const LoadedShader& lines = library_.surface({.surface = file.string()});
    if (!lines.shader) throw Failure(lines.problems);
    const Rendered rendered =
        render(overlayScene(scene, overlays, lines.shader, shaders_), input, {});
    if (rendered.progress < 1 || hasErrors(rendered.problems)) return notYet(rendered);
    return {rendered};
}

}  // namespace dapple
