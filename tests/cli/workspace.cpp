#include "cli/workspace.hpp"

#include "base/text.hpp"

namespace dapple::test {

const std::string paintSurface = R"(#version 330 core
uniform vec3 uColor = vec3(0.0);  // [color]
uniform float uRed = 0.0;
uniform int uSteps = 0;
uniform bool uInvert = false;
uniform int uMode = 0;  // [plain | all blue]
out vec4 color;
void main() {
    vec3 c = uColor + vec3(uRed, float(uSteps) / 255.0, float(uMode));
    color = vec4(uInvert ? 1.0 - c : c, 1.0);
}
)";

Words Workspace::command(std::string_view line, const Words& more) const {
    Words all{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-C", path().string()};
    all.insert(all.end(), prefix.begin(), prefix.end());
    all.push_back(programFile().string());
    for (const std::string_view word : words(line)) all.emplace_back(word);
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

ProcessResult Workspace::run(std::string_view line, const Words& more) const {
    return Process{command(line, more)}.finish();
}

std::string Workspace::tool(const Words& arguments) const {
    Words all{"env", "-C", path().string()};
    all.insert(all.end(), arguments.begin(), arguments.end());
    const ProcessResult result = Process{all}.finish();
    INFO(arguments.front() << ": " << result.errors);
    REQUIRE(result.status == 0);
    return result.output;
}

ProcessResult Workspace::succeed(std::string_view line, const Words& more) const {
    ProcessResult result = run(line, more);
    INFO(line << '\n' << result.errors);
    REQUIRE(result.status == 0);
    return result;
}

std::string Workspace::refuse(int status, std::string_view line, const Words& more) const {
    const std::set<std::string> before = files();
    const ProcessResult result = run(line, more);
    INFO(line << '\n' << result.errors);
    CHECK(result.status == status);
    CHECK_THAT(result.errors, mentions("error: "));
    CHECK(files() == before);
    return result.errors;
}

Image Workspace::render(std::string_view options) const {
    succeed(fmt::format("render {} -o rendered.png", options));
    return picture("rendered.png");
}

std::set<std::string> Workspace::files() const {
    std::set<std::string> names;
    for (const auto& entry : fs::recursive_directory_iterator(path()))
        names.insert(entry.path().lexically_relative(path()).string());
    return names;
}

glm::ivec4 bytesAt(const Image& image, int x, int y) { return glm::round(image.at(x, y) * 255.0f); }

glm::dvec2 gapBetween(const Image& first, const Image& second) {
    REQUIRE(first.size == second.size);
    int largest = 0;
    double sum = 0;
    for (std::size_t i = 0; i < first.bytes.size(); ++i) {
        const int gap = std::abs(first.bytes[i] - second.bytes[i]);
        largest = std::max(largest, gap);
        sum += gap;
    }
    return {largest, sum / (3.0 * first.size.x * first.size.y)};
}

}  // namespace dapple::test
