// Fingerprints, to tell whether work has been done before. They are never stored.
#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>

#include "base/mesh_ref.hpp"
#include "base/value.hpp"

namespace dapple {

using Hash = std::uint64_t;

class Hasher {
public:
    template <class... Parts>
    Hasher& add(const Parts&... parts) {
        (addOne(parts), ...);
        return *this;
    }
    Hash hash() const { return hash_; }

private:
    void addOne(std::string_view text) {
        hash_ = (hash_ ^ std::hash<std::string_view>{}(text)) * 0x9E3779B97F4A7C15U;
        hash_ ^= hash_ >> 32;
    }
    template <class T>
    requires std::is_arithmetic_v<T> || std::is_enum_v<T>
    void addOne(T number) {
        addOne(std::string_view{reinterpret_cast<const char*>(&number), sizeof number});
    }
    void addOne(glm::ivec2 size) { add(size.x, size.y); }
    void addOne(const Numbers& numbers) {
        addOne(std::string_view{reinterpret_cast<const char*>(numbers.data()),
                                numbers.size() * sizeof(float)});
    }
    void addOne(const TextureRef& texture) {
        add(texture.source, texture.filter, texture.wrap, texture.flip);
        for (const std::string& face : texture.faces) addOne(face);
    }
    void addOne(const MeshRef& mesh) {
        add(mesh.source, mesh.arguments, mesh.fit, mesh.primitive, mesh.patchVertices,
            mesh.materials);
    }

    Hash hash_ = 1;
};

template <class... Parts>
Hash hashOf(const Parts&... parts) {
    return Hasher{}.add(parts...).hash();
}

}  // namespace dapple
