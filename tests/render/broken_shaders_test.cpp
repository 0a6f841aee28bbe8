// Broken shaders, and a renderer that must not keep a window waiting.
#include <condition_variable>
#include <mutex>
#include <utility>

#include "gl/driver.hpp"
#include "render/fixture.hpp"

namespace dapple::test {
namespace {

constexpr glm::ivec2 tinyFrame{6, 6};

Problem onlyError(Problems problems) {
    std::erase_if(problems,
                  [](const Problem& problem) { return problem.severity != Severity::Error; });
    REQUIRE_FALSE(problems.empty());
    return problems[0];
}

/// A renderer as the window has it.
class InteractiveStudio : public Studio {
public:
    Rendered frame(const Scene& scene, glm::ivec2 size = tinyFrame) {
        return interactive_.render(scene, {.size = size});
    }

    Rendered settled(const Scene& scene, glm::ivec2 size = tinyFrame) {
        while (true) {
            Rendered rendered = frame(scene, size);
            if (rendered.progress == 1) return rendered;
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [this] { return std::exchange(woken_, false); });
        }
    }

private:
    void wake() {
        const std::scoped_lock lock(mutex_);
        woken_ = true;
        changed_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    bool woken_ = false;
    OffscreenContext worker_{&context};
    Renderer interactive_{
        library, library.assets(),
        Interactive{[this](const auto& work) { worker_.use(work); }, [this] { wake(); }}};
};

}  // namespace

TEST_CASE_METHOD(Studio, "an error in the third effect of a fused pass names its own line",
                 "[faults]") {
    Scene scene = sceneOf("screen", "unlit", {{"uColor", Numbers{1, 0, 0}}});
    const std::string broken =
        file("broken.glsl",
             "uniform float gain = 1.0;\n\nvec4 color(vec4 pixel) {\n"
             "    for (int i = 0; i < 3; ++i)\n        pixel *= gian;\n    return pixel;\n}\n");
    scene.stack = {{"greyscale"},
                   {"greyscale"},
                   {broken},
                   {file("half.glsl", "vec4 color(vec4 p) { return p / 2.0; }")}};
    const Rendered rendered = renderer.render(scene, {.size = tinyFrame});
    const Problem error = onlyError(rendered.problems);
    CHECK(error.where == Location{broken, 5});
    CHECK_THAT(error.message, mentions("gian"));
    CHECK(largestDifference(readPicture(rendered).at(3, 3), {0.105, 0.105, 0.105, 1}) <= 1);
}

TEST_CASE_METHOD(Studio, "an error in a nested include names that file", "[faults]") {
    const std::string inner =
        file("parts/inner.glsl", "// C:\\folder\\\nfloat inner() {\n    return missing;\n}\n");
    file("parts/outer.glsl",
         "\xEF\xBB\xBF\r\n#include \"inner.glsl\"\r\nfloat outer() { return inner(); }\r\n");
    const std::string surface = file("top.frag",
                                     "#version 330 core\n#include \"parts/outer.glsl\"\nout vec4 "
                                     "c;\nvoid main() { c = vec4(outer()); }");
    const Scene scene = sceneOf("sphere", surface);
    CHECK(onlyError(renderer.render(scene, {.size = tinyFrame}).problems).where ==
          Location{inner, 3});
    CHECK(onlyError(Renderer::checkSurface(library.surface(scene.materials[0]).shader)).where ==
          Location{inner, 3});
}

TEST_CASE_METHOD(Studio, "the last good version draws until a shader is mended", "[faults]") {
    const auto write = [&](const std::string& value) {
        return file("edit.frag", "out vec4 c;\nvoid main() { c = " + value + "; }");
    };
    const Scene scene = sceneOf("screen", write("vec4(0, 1, 0, 1)"));
    const Image good = render(scene, tinyFrame);
    write("vec4(oops)");
    const Rendered broken = renderer.render(scene, {.size = tinyFrame});
    CHECK(onlyError(broken.problems).where.line == 2);
    CHECK(readPicture(broken) == good);
    write("vec4(0, 0, 1, 1)");
    CHECK(render(scene, tinyFrame).at(0, 0) == glm::vec4{0, 0, 1, 1});
}

TEST_CASE_METHOD(Studio, "a uniform that the compiler dropped is reported", "[faults]") {
    Scene scene = sceneOf("screen", "unlit");
    scene.stack = {
        {file("some.glsl",
              "uniform float used = 1.0, spare = 2.0;\nvec4 color(vec4 p) { return p * used; }")},
        {"blur"}};
    render(scene, tinyFrame);
    CHECK(renderer.unusedParameters(library.effect(scene.stack[0].source).shader) ==
          std::set<std::string>{"spare"});
    CHECK(renderer.unusedParameters(library.effect("blur").shader).empty());
}

TEST_CASE_METHOD(Studio, "a size beyond the driver's limit is refused by name", "[faults]") {
    const int limit = gl::currentDriver().maxSide;
    CHECK_THROWS_WITH(render(sceneOf("sphere", "lit"), {limit + 1, 1}),
                      mentions(std::to_string(limit)));
}

TEST_CASE_METHOD(InteractiveStudio, "a new radius is drawn at once, by a stand-in that agrees",
                 "[interactive]") {
    const Image input = busyPicture({31, 17});
    Scene scene = showing(input);
    scene.stack = {{"bloom"}};
    CHECK(frame(scene, input.size).progress < 1);
    settled(scene, input.size);
    scene.stack[0].settings["radius"] = Numbers{3};
    const Rendered standIn = frame(scene, input.size);
    CHECK(standIn.progress < 1);
    CHECK(largestDifference(readPicture(standIn), render(scene, input.size)) <= 1);
    CHECK(readPicture(settled(scene, input.size)) == render(scene, input.size));
}

TEST_CASE_METHOD(InteractiveStudio, "a broken effect is named while the rest of the stack runs",
                 "[interactive]") {
    Scene scene = sceneOf("screen", "unlit", {{"uColor", Numbers{0, 1, 0}}});
    scene.stack = {{file("bad.glsl", "vec4 color(vec4 p) {\n return q;\n}")}, {"greyscale"}};
    const Rendered rendered = settled(scene);
    CHECK(onlyError(rendered.problems).where == Location{scene.stack[0].source, 2});
    CHECK(largestDifference(readPicture(rendered).at(0, 0), {0.72, 0.72, 0.72, 1}) <= 1);
}

}  // namespace dapple::test
