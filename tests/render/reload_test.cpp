#include <malloc.h>

#include "gl/driver.hpp"
#include "render/fixture.hpp"

namespace dapple {
namespace {

using test::Studio;

std::string tintSurface(const std::string& red) {
    return fmt::format(
        "#version 330 core\nout vec4 result;\nvoid main() {{ result = vec4({}, 0, 0, 1); }}\n",
        red);
}

TEST_CASE_METHOD(Studio, "an error in the third effect of a fused pass has its own line",
                 "[reload]") {
    const auto adding = [](const std::string& amount) {
        return fmt::format(
            "// Adds to red.\n#include \"outer.glsl\"\nvec4 color(vec4 pixel) {{\n"
            "    return pixel + vec4({} * unit(), 0, 0, 0);\n}}\n",
            amount);
    };
    file("outer.glsl", "\n#include \"inner.glsl\"\n");
    file("inner.glsl", "\n\nfloat unit() { return 1.0 / 255.0; }\n");
    Scene scene = test::sceneOf("screen", file("a.frag", tintSurface("0.0")));
    for (const char* amount : {"1.0", "2.0", "4.0"})
        scene.stack.push_back({file(fmt::format("add{}.glsl", amount[0]), adding(amount))});
    const auto firstProblem = [&](int red) {
        const Rendered rendered =
            renderer.render(scene, {.size = {4, 4}}, {{.path = StencilPath::Fragment}});
        CHECK(readPicture(rendered).bytes[0] == red);
        CHECK(rendered.passes.size() == 1);
        return rendered.problems.empty() ? Location{} : rendered.problems[0].where;
    };
    CHECK(firstProblem(7) == Location{});
    file("add4.glsl", adding("eight"));
    CHECK(firstProblem(7) == Location{folder / "add4.glsl", 4});
    file("add4.glsl", adding("8.0"));
    CHECK(firstProblem(11) == Location{});
    file("inner.glsl", "\n\nfloat unit() { return step; }\n");
    CHECK(firstProblem(11) == Location{folder / "inner.glsl", 3});
}

TEST_CASE_METHOD(Studio, "a save that changes nothing compiles nothing", "[reload]") {
    const Scene scene = test::sceneOf("screen", file("a.frag", tintSurface("0.5")));
    CHECK(renderer.render(scene, {.size = {4, 4}}).changed);
    file("a.frag", "\xEF\xBB\xBF" + tintSurface("0.5"));
    CHECK_FALSE(renderer.render(scene, {.size = {4, 4}}).changed);
}

TEST_CASE_METHOD(Studio, "1,000 reloads leak no objects and no memory", "[reload]") {
    const Scene scene = test::sceneOf("screen", file("a.frag", tintSurface("0.0")));
    // Every text is new and every third is broken. Comments keep most of them in the driver's
    // cache of compiled code, which makes the test quick.
    const auto reload = [&](int first, int count) {
        for (int i = first; i < first + count; ++i) {
            const bool broken = i % 3 == 2;
            file("a.frag", tintSurface(broken ? "oops" : fmt::format("{}.0 / 255.0", i % 3 * 100)) +
                               fmt::format("// {}\n", i));
            const Rendered rendered = renderer.render(scene, {.size = {4, 4}});
            REQUIRE(hasErrors(rendered.problems) == broken);
            REQUIRE(readPicture(rendered).bytes[0] == (i % 3 == 0 ? 0 : 100));
        }
    };
    const auto bytesInUse = [] { return static_cast<std::int64_t>(mallinfo2().uordblks); };
    reload(0, 300);  // Fills the caches.
    const std::int64_t objects = gl::liveObjects();
    const std::int64_t bytes = bytesInUse();
    reload(300, 1002);
    CHECK(gl::liveObjects() == objects);
    CHECK(bytesInUse() - bytes < 200'000);
}

}  // namespace
}  // namespace dapple
