#include "ui/live_window.hpp"

namespace dapple::test {

std::string slowShader(int rounds) {
    return fmt::format(R"(#version 330 core
uniform int rounds = {};  // [0, 60000]
out vec4 result;
void main() {{
    float x = gl_FragCoord.x;
    for (int i = 0; i < rounds; ++i) x = sin(x) + cos(x * 3.0) + exp(fract(x));
    result = vec4(rounds > 0 ? x : 0.2, 0.4, 0.6, 1);
}}
)",
                       rounds);
}

std::string paintingShader(glm::ivec3 bytes) {
    return fmt::format(R"(#version 330 core
out vec4 result;
void main() {{
    vec3 paint = vec3({}, {}, {});
    result = vec4(paint / 255.0, 1);
}}
)",
                       bytes.r, bytes.g, bytes.b);
}

void LiveWindow::awaitPixel(const std::string& expected, glm::vec2 share) {
    hover(widget("picture").at(share));
    awaitValue("pixel", expected);
}

void LiveWindow::awaitValue(const std::string& name, const std::string& expected) const {
    waitUntil(fmt::format("{} to be '{}'", name, expected), [&] {
        const Widgets shown = widgets();
        return shown.contains(name) && shown.at(name).value == expected;
    });
}

}  // namespace dapple::test
