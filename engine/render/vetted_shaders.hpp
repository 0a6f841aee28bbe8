// Stands between a scene and its shaders, and swaps each broken one for its last good version.
#pragma once

#include "plan/frame.hpp"

namespace dapple {

class VettedShaders : public ShaderSource {
public:
    explicit VettedShaders(ShaderSource& source) : source_{source} {}

    /// What these return lasts until the next call of either.
    const LoadedShader& surface(const Material& material) override;
    const LoadedShader& effect(const std::string& source) override;

    void markBroken(const ShaderPtr& shader, Problems problems, bool runaway = false);
    /// Remembers the shaders of a frame that was drawn.
    void markGood(const Frame& frame);
    /// Gives another chance to the shaders that only the value of a `const` may have broken.
    void retryConstants();
    void allowRunaways();
    bool isAllowed(const ShaderPtr& shader) const;
    /// Whether a runaway has been swapped out since the last call.
    bool takeRefusal();

private:
    struct Verdict {
        Problems problems;
        bool runaway = false;
        bool allowed = false;
    };
    const LoadedShader& vet(const LoadedShader& loaded, std::string_view role);

    ShaderSource& source_;
    std::map<std::weak_ptr<const Shader>, Verdict, std::owner_less<>> verdicts_;
    std::map<std::string, ShaderPtr> lastGood_;
    LoadedShader answer_;
    bool refused_ = false;
};

}  // namespace dapple
