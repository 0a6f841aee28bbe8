#include "ui/live_window.hpp"

namespace dapple::test {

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
