#include "render/vetted_shaders.hpp"

#include <algorithm>
#include <utility>

namespace dapple {
namespace {

/// The same for every version of one shader.
std::string identityOf(const Shader& shader, std::string_view role) {
    std::string identity = fmt::format("{} {}", role, shader.file.string());
    if (const auto* program = std::get_if<ProgramPass>(&shader.passes.back()))
        for (const auto& [stage, source] : program->sources)
            identity += source.origin(source.lineCount()).file.string();
    return identity;
}

}  // namespace

const LoadedShader& VettedShaders::surface(const Material& material) {
    return vet(source_.surface(material), "surface");
}

const LoadedShader& VettedShaders::effect(const std::string& source) {
    return vet(source_.effect(source), "effect");
}

const LoadedShader& VettedShaders::vet(const LoadedShader& loaded, std::string_view role) {
    const auto verdict = verdicts_.find(loaded.shader);
    if (verdict == verdicts_.end() || verdict->second.allowed) return loaded;
    const auto good = lastGood_.find(identityOf(*loaded.shader, role));
    const bool usable = good != lastGood_.end() && !verdicts_.contains(good->second);
    answer_ = {usable ? good->second : nullptr, loaded.problems};
    merge(answer_.problems, verdict->second.problems);
    refused_ |= verdict->second.runaway;
    return answer_;
}

void VettedShaders::markBroken(const ShaderPtr& shader, Problems problems, bool runaway) {
    verdicts_[shader] = {std::move(problems), runaway};
}

void VettedShaders::markGood(const Frame& frame) {
    for (const ShaderUse& material : frame.materials)
        lastGood_[identityOf(*material.shader, "surface")] = material.shader;
    for (const FrameEffect& effect : frame.effects)
        lastGood_[identityOf(*effect.use.shader, "effect")] = effect.use.shader;
}

void VettedShaders::retryConstants() {
    std::erase_if(verdicts_, [](const auto& entry) {
        const ShaderPtr shader = entry.first.lock();
        return !shader || (!entry.second.runaway &&
                           std::ranges::any_of(shader->parameters, &Parameter::constant));
    });
}

void VettedShaders::allowRunaways() {
    for (auto& [shader, verdict] : verdicts_) verdict.allowed = verdict.runaway;
}

bool VettedShaders::isAllowed(const ShaderPtr& shader) const {
    const auto verdict = verdicts_.find(shader);
    return verdict != verdicts_.end() && verdict->second.allowed;
}

bool VettedShaders::takeRefusal() { return std::exchange(refused_, false); }

}  // namespace dapple
