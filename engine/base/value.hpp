// What a shader parameter can hold.
#pragma once

#include <glm/glm.hpp>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace dapple {

/// A scalar, vector, matrix or array, flattened. A switch is 0 or 1.
using Numbers = std::vector<float>;

enum class Filter { Mipmap, Linear, Nearest };
enum class Wrap { Repeat, Clamp, Mirror };
enum class TextureKind { Flat, Volume, Cube };

/// Starts the source of a texture that an earlier pass or view draws.
constexpr std::string_view bufferPrefix = "buffer:";
/// Starts the source of a texture that the program makes, such as "generated:noise3".
constexpr std::string_view generatedPrefix = "generated:";

struct TextureRef {
    /// An absolute path; a path under the bundled assets, such as "textures/bricks.png"; one of
    /// the prefixes above and a name; or nothing, for plain white.
    std::string source;
    Filter filter = Filter::Mipmap;
    Wrap wrap = Wrap::Repeat;
    bool flip = false;               ///< Puts the top row, not the bottom one, at t = 0.
    std::vector<std::string> faces;  ///< A cube map's +X -X +Y -Y +Z -Z, in place of `source`.

    bool operator==(const TextureRef&) const = default;
};

using Value = std::variant<Numbers, TextureRef>;
using Values = std::map<std::string, Value, std::less<>>;

template <int Size>
Numbers toNumbers(const glm::vec<Size, float>& vector) {
    return {&vector[0], &vector[0] + Size};
}

/// Components that `numbers` lacks are zero.
template <int Size>
glm::vec<Size, float> toVector(const Numbers& numbers) {
    glm::vec<Size, float> vector{0.0f};
    for (int i = 0; i < Size && i < std::ssize(numbers); ++i) vector[i] = numbers[i];
    return vector;
}

}  // namespace dapple
