#include "ui/plain_scene.hpp"

#include "support/catch.hpp"

namespace dapple::test {

DriverOptions plainScene(const ScratchFolder& home) {
    home.write("flat.frag", R"(#version 330 core
uniform vec3 tint = vec3(1, 0.5, 0);  // [color]
uniform float level = 0.4;            // [0, 1, key H J] 100% of ## the light
uniform bool invert = false;          // [key Space]
uniform int channel = 0;              // [all | red | green]
uniform sampler2D paper;
out vec4 result;
void main() {
    vec3 lit = tint * level * texture(paper, vec2(0.5)).rgb;
    if (channel > 0) lit = vec3(lit[channel - 1]);
    result = vec4(invert ? 1.0 - lit : lit, 1);
}
)");
    home.write("lift.glsl", R"(uniform float by = 0.2;  // [0, 0.5]
vec4 color(vec4 pixel) { return vec4(pixel.rgb + by, pixel.a); }
)");
    home.write("halve.glsl", "vec4 color(vec4 pixel) { return vec4(pixel.rgb / 2.0, pixel.a); }\n");
    home.write("plain.dapple", R"({"format": 1,
        "materials": [{"name": "paint", "surface": "flat.frag"}],
        "objects": [{"name": "sheet", "mesh": "screen", "material": "paint"}],
        "stack": [{"effect": "lift.glsl"}, {"effect": "halve.glsl"}]})");
    return {.arguments = {"plain.dapple"}};
}

bool middleIs(const Image& image, glm::vec3 expected) {
    const glm::vec3 found = image.at(image.size.x / 2, image.size.y / 2);
    UNSCOPED_INFO(fmt::format("the middle is {} {} {}", found.r, found.g, found.b));
    return glm::all(glm::lessThan(glm::abs(found - expected), glm::vec3{1.6f / 255}));
}

}  // namespace dapple::test
