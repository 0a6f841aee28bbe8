// Times a save until its pixels are in the real window, against the driver's own compile and first
// draw of the same shader. Every version is new to the driver's cache.
#include <random>
#include <thread>

#include "bench/timing.hpp"
#include "gl/driver.hpp"
#include "gl/framebuffer.hpp"
#include "gl/mesh.hpp"
#include "gl/program.hpp"
#include "platform/headless_context.hpp"
#include "support/catch.hpp"
#include "ui/driver.hpp"

namespace {

using namespace dapple;
using namespace dapple::test;
using namespace std::chrono_literals;

constexpr int rounds = 15;
constexpr std::string_view vertexText =
    "#version 330 core\nin vec4 aPosition;\nvoid main() { gl_Position = aPosition; }\n";

/// A noise pattern in green, with `red` as a byte that tells the versions apart.
std::string fragmentText(int red) {
    return fmt::format(R"(#version 330 core
out vec4 result;
float hash(vec2 p) {{ return fract(sin(dot(p, vec2(12.9898, 78.233))) * 43758.{}); }}
float noise(vec2 p) {{
    vec2 i = floor(p), f = smoothstep(0.0, 1.0, fract(p));
    return mix(mix(hash(i), hash(i + vec2(1, 0)), f.x),
               mix(hash(i + vec2(0, 1)), hash(i + 1.0), f.x), f.y);
}}
void main() {{
    vec2 p = gl_FragCoord.xy / {}.0;
    result = vec4({}.0 / 255.0, 0.6 * noise(p) + 0.4 * noise(3.0 * p), 0, 1);
}}
)",
                       std::random_device{}() % 100, 20 + std::random_device{}() % 100'000, red);
}

double driversOwnTime(const std::string& fragment, const gl::Framebuffer& target,
                      const gl::Mesh& mesh) {
    return millisecondsFor([&] {
        const gl::Program program(
            {{gl::Stage::Vertex, vertexText}, {gl::Stage::Fragment, fragment}});
        program.use();
        target.bind();
        mesh.draw(mesh.parts()[0]);
        gl::finish();
    });
}

TEST_CASE("save to pixels") {
    const ScratchFolder home;
    const Path file = home.write("a.frag", fragmentText(0));
    Driver window(home, {.arguments = {"a.frag", "--mesh", "screen"}});
    const Widget picture = window.widget("picture");
    window.hover(picture.at());

    const HeadlessContext context;
    const gl::Texture texture{gl::TargetDesc{picture.size}};
    const gl::Framebuffer target{texture};
    const gl::Mesh mesh = gl::Mesh::covering();
    std::vector<double> saves;
    std::vector<double> compiles;
    for (int red = 1; red <= rounds; ++red) {
        compiles.push_back(driversOwnTime(fragmentText(red), target, mesh));
        std::this_thread::sleep_for(100ms);
        const std::string text = fragmentText(red);
        saves.push_back(millisecondsFor([&] {
            writeFile(file, text);
            // The window writes the pixel under the pointer once the frame is on the screen.
            window.waitUntil("the new pixels", [&] {
                return window.value("pixel").starts_with(fmt::format("{} ", red));
            });
        }));
        std::this_thread::sleep_for(100ms);
    }
    fmt::print("{}, {}x{}, medians of {}\n", gl::currentDriver().renderer, picture.size.x,
               picture.size.y, rounds);
    fmt::print("save to pixels          {:6.1f} ms\ncompile and first draw  {:6.1f} ms\n",
               medianOf(saves), medianOf(compiles));
    fmt::print("added by Dapple         {:6.1f} ms (the goal is at most 25)\n",
               medianOf(saves) - medianOf(compiles));
}

}  // namespace
