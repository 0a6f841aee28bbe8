#include "glsl/types.hpp"

namespace dapple {

std::optional<GlslType> parseType(std::string_view name) {
    using enum ParameterType;
    static const auto types = [] {
        std::map<std::string, GlslType, std::less<>> all{
            {"float", {Float}},
            {"int", {Int}},
            {"uint", {Int}},
            {"bool", {Bool}},
            {"sampler2D", {Texture}},
            {"sampler3D", {.base = Texture, .textureKind = TextureKind::Volume}},
            {"samplerCube", {.base = Texture, .textureKind = TextureKind::Cube}}};
        for (int size = 2; size <= 4; ++size) {
            all[fmt::format("vec{}", size)] = {Float, size};
            all[fmt::format("ivec{}", size)] = all[fmt::format("uvec{}", size)] = {Int, size};
            all[fmt::format("bvec{}", size)] = {Bool, size};
            all[fmt::format("mat{}", size)] = {Float, size, size};
        }
        return all;
    }();
    const auto found = types.find(name);
    return found == types.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace dapple
