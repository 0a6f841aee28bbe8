#include "cli/workspace.hpp"

namespace dapple::test {
namespace {

TEST_CASE("render --probe prints a value for each pixel", "[probe]") {
    const Workspace work;
    work.write("a.frag", R"(#version 330 core
out vec4 result;
void main() {
    vec2 place = gl_FragCoord.xy - 2.0;
    if (place.x > 0.0)
        place *= 100.0;
    result = vec4(1);
})");
    const std::string render = "render a.frag --mesh screen --size 4x4 ";
    CHECK(work.succeed(render + "--probe a.frag:4:place --at 0,0 --at 3,3").output ==
          "-1.5 1.5\n1.5 -1.5\n");
    CHECK(
        work.succeed(render + "--at 3,0 --probe", {"a.frag:6:place.y > 0.0 ? 0.1 : 2.0"}).output ==
        "0.1\n");
    work.succeed(render + "--probe a.frag:4:place.x -o x.png");
    CHECK(bytesAt(work.picture("x.png"), 1, 0) == glm::ivec4{85, 85, 85, 255});

    CHECK_THAT(work.refuse(1, render + "--probe a.frag:6:place --at 0,0"),
               mentions("does not run"));
    CHECK_THAT(work.refuse(1, render + "--probe a.frag:4:plaice --at 0,0"),
               mentions("a.frag:4: error:") && mentions("plaice"));
    CHECK_THAT(work.refuse(1, render + "--probe a.frag:4:place --at 4,0"), mentions("outside"));
    CHECK_THAT(work.refuse(1, render + "--probe a.frag:40:place --at 0,0"), mentions("a.frag:40"));
    CHECK_THAT(work.refuse(2, render + "--probe a.frag:place --at 0,0"), mentions("FILE:LINE"));
    CHECK_THAT(work.refuse(2, render + "--at 0,0"), mentions("--probe"));
}

TEST_CASE("a bundled shader is probed by its name", "[probe]") {
    CHECK(Workspace{}
              .succeed("render --surface unlit --size 8x8 --probe unlit.frag:1:uColor.r --at 4,4")
              .output == "1\n");
}

}  // namespace
}  // namespace dapple::test
