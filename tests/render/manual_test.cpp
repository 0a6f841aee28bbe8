// The shaders that the manual shows.
#include "glsl/reader.hpp"
#include "render/fixture.hpp"

namespace dapple::test {

TEST_CASE_METHOD(Studio, "each whole shader in the manual compiles and draws", "[manual]") {
    // A whole shader opens with its summary; an excerpt does not.
    constexpr std::string_view opening = "```glsl\n//";
    const std::string page = readFile(sourceFolder() / "docs/shaders.md");
    int count = 0;
    for (std::size_t at = page.find(opening); at != std::string::npos;
         at = page.find(opening, at + 1)) {
        const std::size_t start = page.find('\n', at) + 1;
        const std::string text = page.substr(start, page.find("```", start) - start);
        Scene scene = sceneOf("sphere", "lit");
        const Image plain = render(scene, {32, 32});
        const std::string name = std::to_string(++count);
        if (hasEffectStages(text))
            scene.stack = {{file(name + ".glsl", text)}};
        else
            scene.materials[0].surface = file(name + ".frag", text);
        CAPTURE(text);
        CHECK(largestDifference(render(scene, {32, 32}), plain) > 5);
    }
    CHECK(count == 3);
}

}  // namespace dapple::test
