#include "plan/frame.hpp"

#include <algorithm>
#include <cmath>

#include "glsl/builtins.hpp"
#include "plan/camera.hpp"
#include "plan/internal_shaders.hpp"
#include "scene/owners.hpp"
#include "scene/properties.hpp"
#include "scene/tracks.hpp"

namespace dapple {
namespace {

void scaleLengths(Values& values, std::span<const Parameter> parameters, float scale) {
    for (const Parameter& parameter : parameters) {
        if (!parameter.pixels) continue;
        for (float& length : std::get<Numbers>(values.at(parameter.name))) {
            const float scaled = length * scale;
            const bool whole = parameter.type == ParameterType::Int && length >= 1;
            length = whole ? std::max(std::round(scaled), 1.0f) : scaled;
        }
    }
}

class FrameBuilder {
public:
    FrameBuilder(const Scene& scene, ShaderSource& shaders, const FrameInput& input)
        : scene_{scene},
          shaders_{shaders},
          input_{input},
          time_{trackTime(scene.timeline, input.time)} {}

    Frame build(glm::ivec2 pictureSize) {
        frame_.size = input_.size;
        frame_.samples = scene_.canvas.samples;
        frame_.hdr = scene_.canvas.hdr;
        frame_.globals = globals();
        if (scene_.picture.empty())
            for (const View& view : scene_.views) addView(view);
        else
            addPicture(pictureSize);
        frame_.opaque = backgroundOf(scene_.views[mainView(scene_)]).a >= 1;
        for (std::size_t i = 0; i < scene_.stack.size(); ++i) addEffect(i);
        return std::move(frame_);
    }

private:
    Values valuesOf(std::span<const Parameter> parameters, const Settings& settings) {
        Values values = valuesAt(parameters, settings, time_, frame_.problems);
        scaleLengths(values, parameters, input_.pixelScale);
        return values;
    }

    glm::vec4 backgroundOf(const View& view) {
        return toVector<4>(
            std::get<Numbers>(valuesOf(viewParameters(), view.settings).at("background")));
    }

    Values globals() {
        const auto rate = static_cast<float>(scene_.timeline.framesPerSecond);
        return {
            {"uTime", Numbers{static_cast<float>(input_.time)}},
            {"uFrameIndex",
             Numbers{static_cast<float>(frameIndexAt(scene_.timeline, input_.time))}},
            {"uFrameRate", Numbers{rate}},
            {"uTimeDelta", Numbers{1 / rate}},
            {"uDate", toNumbers(input_.date)},
            {"uMouse", toNumbers(input_.mouse)},
            {"uPixelScale", Numbers{input_.pixelScale}},
            {"uLightPosition", valuesOf(lightParameters(), scene_.light).at("position")},
            {"uKeyboard", TextureRef{std::string{keyboardTexture}, Filter::Nearest, Wrap::Clamp}},
            {"Noise2", TextureRef{"generated:noise2", Filter::Linear}},
            {"Noise3", TextureRef{"generated:noise3", Filter::Linear}},
        };
    }

    std::size_t materialIndex(const std::string& name) {
        const auto [found, isNew] = materials_.try_emplace(name, frame_.materials.size());
        if (!isNew) return found->second;
        ShaderUse use{missingSurface(), {}, "material " + name};
        if (const Material* material = byName_[name]) {
            const LoadedShader& loaded = shaders_.surface(*material);
            merge(frame_.problems, loaded.problems);
            if (loaded.shader) use.shader = loaded.shader;
            use.values = valuesOf(use.shader->parameters, material->settings);
        } else {
            frame_.problems.push_back({{}, fmt::format("no material is named '{}'", name)});
        }
        frame_.materials.push_back(std::move(use));
        return found->second;
    }

    FrameObject objectAt(const Object& object) {
        const Values values = valuesOf(objectParameters(), object.settings);
        FrameObject result{.material = materialIndex(object.material),
                           .mesh = object.mesh,
                           .model = modelMatrix(values) * object.placement,
                           .color = std::get<Numbers>(values.at("color")),
                           .lineWidth = std::get<Numbers>(values.at("lineWidth"))[0],
                           .pointSize = std::get<Numbers>(values.at("pointSize"))[0]};
        for (const Parameter& parameter : frame_.materials[result.material].shader->parameters)
            if (object.overrides.contains(parameter.name))
                result.overrides.merge(valuesOf({&parameter, 1}, object.overrides));
        return result;
    }

    void addView(const View& view) {
        const Values camera = valuesOf(cameraParameters(), view.camera);
        const glm::ivec2 size =
            view.targets.empty() || view.targetSize.x < 1 ? input_.size : view.targetSize;
        FrameView result{.size = size,
                         .view = viewMatrix(camera),
                         .projection = projectionMatrix(camera, size),
                         .anchor = anchorMatrix(camera),
                         .background = backgroundOf(view),
                         .farDistance = std::get<Numbers>(camera.at("far"))[0],
                         .targets = view.targets,
                         .clear = view.clear};
        for (const Object& object : view.objects) result.objects.push_back(objectAt(object));
        frame_.views.push_back(std::move(result));
    }

    void addPicture(glm::ivec2 pictureSize) {
        const glm::vec4 background = backgroundOf(scene_.views[mainView(scene_)]);
        const Filter filter = pictureSize == input_.size ? Filter::Nearest : Filter::Mipmap;
        frame_.materials.push_back({pictureSurface(),
                                    {{"picture", TextureRef{scene_.picture, filter, Wrap::Clamp}},
                                     {"background", toNumbers(background)}}});
        frame_.views.push_back({.size = input_.size,
                                .background = background,
                                .objects = {FrameObject{.mesh = {std::string{screenMesh}}}}});
    }

    void addEffect(std::size_t position) {
        const Effect& effect = scene_.stack[position];
        if (!effect.enabled) return;
        const LoadedShader& loaded = shaders_.effect(effect.source);
        merge(frame_.problems, loaded.problems);
        if (!loaded.shader) return;
        const Parameters& parameters = loaded.shader->parameters;
        FrameEffect result{.use = {loaded.shader, valuesOf(parameters, effect.settings),
                                   nameOf(scene_, {OwnerKind::Effect, position})},
                           .position = position};
        if (const Parameter& amount = amountParameter(); !findParameter(parameters, amount.name))
            result.amount =
                std::get<Numbers>(valuesOf({&amount, 1}, effect.settings).at(amount.name))[0];
        frame_.effects.push_back(std::move(result));
    }

    const Scene& scene_;
    ShaderSource& shaders_;
    const FrameInput& input_;
    TrackTime time_;
    Frame frame_;
    std::map<std::string_view, const Material*> byName_ = materialsByName(scene_);
    std::map<std::string, std::size_t> materials_;
};

}  // namespace

int frameIndexAt(const Timeline& timeline, double time) {
    // The nudge keeps i / rate in frame i, whichever way the division rounded.
    return static_cast<int>(std::clamp(time * timeline.framesPerSecond + 1e-4, 0.0, 2e9));
}

Frame evaluate(const Scene& scene, ShaderSource& shaders, const FrameInput& input,
               glm::ivec2 pictureSize) {
    return FrameBuilder{scene, shaders, input}.build(pictureSize);
}

bool hasFeedback(const Frame& frame) {
    const auto persists = [](const ShaderUse& use) {
        return std::ranges::any_of(use.shader->buffers, &Buffer::persistent);
    };
    return std::ranges::any_of(frame.materials, persists) ||
           std::ranges::any_of(frame.effects, persists, &FrameEffect::use);
}

}  // namespace dapple
