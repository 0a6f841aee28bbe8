// Rewritten shaders that a scene can name, beside all those of the library.
#pragma once

#include <functional>

#include "base/hash.hpp"
#include "scene/shader_source.hpp"

namespace dapple {

class DerivedShaders : public ShaderSource {
public:
    explicit DerivedShaders(ShaderSource& originals) : originals_{originals} {}

    /// The name of what `derive` makes of `original`, or nothing if it makes null. It is called
    /// once for each `purpose`.
    std::optional<std::string> nameFor(const ShaderPtr& original, Hash purpose,
                                       const std::function<ShaderPtr()>& derive);
    /// Forgets those that nameFor has not been asked for since the last sweep.
    void sweep();

    const LoadedShader& surface(const Material& material) override;
    const LoadedShader& effect(const std::string& source) override;

private:
    struct Entry {
        ShaderPtr original;  ///< Held, so that no other shader takes its address.
        LoadedShader loaded;
        bool wanted = true;
    };
    ShaderSource& originals_;
    std::map<std::string, Entry> entries_;
};

}  // namespace dapple
