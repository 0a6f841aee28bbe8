#include "inspect/lens.hpp"

#include "import/open.hpp"
#include "render/fixture.hpp"

namespace dapple {
namespace {

class LensFixture : public test::Studio {
public:
    void useSurface(std::string_view text, const std::string& mesh = "screen") {
        showSurface(scene, folder.write("a.frag", text).string(), library);
        showMesh(scene, mesh, library);
    }
    void addEffect(std::string_view name, std::string_view text) {
        scene.stack.push_back({folder.write(name, text).string()});
    }
    std::string probed(std::string_view name, int line, const std::string& expression,
                       glm::ivec2 pixel = {2, 1}) {
        return exactText(
            lens.probe(scene, input, {{folder / name, line}, expression}).values->at(pixel));
    }

    Scene scene = plainScene(library);
    FrameInput input{.size = {8, 8}};
    Lens lens{library};
};

constexpr std::string_view rampSurface = R"(#version 330 core
out vec4 result;
void main() { result = vec4(gl_FragCoord.xy, 0, 1); })";

TEST_CASE_METHOD(LensFixture, "a probe reads each kind of statement and type", "[probe]") {
    folder.write("lib.glsl",
                 "float twice(float x) { return 2.0 * x; }\n"
                 "float unused(float y) { return y; }\n");
    useSurface(R"(#version 330 core
#include "lib.glsl"
uniform float uScale = -4.0;
layout(location = 0) out vec3 result;
void main() {
    float x = gl_FragCoord.x;
    x = x * x;
    int sum = 0;
    for (int i = 1; i <= 3; ++i)
        if (i == 2) sum += 10;
        else
            sum += i;
    switch (sum) {
        case 14:
            x = twice(x +
                      1.0);
            break;
        default: x = 0.0;
    }
    do { x -= 1.0; } while (x > 13.0);

    if (x > 100.0) return;
    result += vec3(x, 0, 0);
})");
    const auto [line, expression, expected] = GENERATE(table<int, std::string, std::string>({
        {3, "uScale", "-4"},
        {6, "vec4(x, -x, 1e20, 0)", "2.5 -2.5 1e+20 0"},
        {7, "x", "6.25"},
        {7, "x * x", "6.25"},
        {8, "ivec4(sum)", "0 0 0 0"},
        {9, "ivec2(i, sum)", "3 11"},
        {10, "bvec3(i == 3, false, true)", "1 0 1"},
        {12, "uint(sum)", "14"},
        {16, "x", "14.5"},
        {18, "x", ""},
        {21, "x", "12.5"},
        {22, "x > 100.0", "0"},
    }));
    CAPTURE(line, expression);
    CHECK(probed("a.frag", line, expression) == expected);
    if (line != 3) return;
    CHECK(probed("lib.glsl", 1, "x") == "7.25");
    CHECK(probed("a.frag", 6, "vec2(sqrt(-x), 1.0 / (x - 2.5))") == "nan inf");
    CHECK_THROWS_WITH(probed("lib.glsl", 2, "y"), mentions("runs this line"));
    CHECK_THROWS_WITH(probed("a.frag", 6, "sum"), mentions("a.frag:6: error:"));
    CHECK_THROWS_WITH(probed("a.frag", 6, "x); discard; (x"), mentions("cannot probe"));
}

TEST_CASE_METHOD(LensFixture, "the background and other materials have no probed value",
                 "[probe]") {
    useSurface(rampSurface, "sphere");
    input.size = {32, 32};
    scene.materials.push_back({.name = "other", .surface = "unlit"});
    scene.views[0].objects.push_back(
        {.name = "front",
         .material = "other",
         .settings = {{"position", Numbers{0.4f, 0, 1.2f}}, {"scale", Numbers{0.2f, 0.2f, 0.2f}}}});
    CHECK(probed("a.frag", 3, "result.xy", {10, 16}) == "10.5 16.5");
    CHECK(probed("a.frag", 3, "result.xy", {23, 16}).empty());
    CHECK(probed("a.frag", 3, "result.xy", {0, 0}).empty());
}

TEST_CASE_METHOD(LensFixture, "a probe reads the stages of effects", "[probe]") {
    useSurface(rampSurface);
    addEffect("first.glsl", "vec4 color(vec4 pixel) { return -pixel; }");
    addEffect("stages.glsl", R"(#pragma stage shift
#pragma stage small shrink=2
float right() { float red = tap(1, 0).r; return red; }
vec4 shift() { return vec4(right()); }
vec4 small(vec2 uv) {
    return vec4(7);
})");
    addEffect("whole.glsl", R"(#version 330 core
uniform sampler2D picture;
in vec2 uv;
out vec4 result;
void main() {
    result = texture(picture, uv) * 3.0;
})");
    scene.stack[1].settings["amount"] = Numbers{0.5f};
    CHECK(probed("first.glsl", 1, "pixel.rg") == "2.5 1.5");
    CHECK(probed("stages.glsl", 3, "red") == "-3.5");
    CHECK(probed("stages.glsl", 6, "vec2(3, -5)") == "3 -5");
    CHECK(probed("whole.glsl", 6, "result.r") == "6.75");
}

TEST_CASE_METHOD(LensFixture, "a probe leaves feedback running", "[probe]") {
    useSurface(rampSurface);
    addEffect("count.glsl", R"(#pragma stage count as=total with=total persistent format=rgba32f
vec4 count(vec4 pixel) {
    float before = saved().r;
    return vec4(before + 1.0);
})");
    input.time = 5 / scene.timeline.framesPerSecond;
    CHECK(probed("count.glsl", 3, "before") == "5");
}

TEST_CASE_METHOD(LensFixture, "a probe reads an earlier pass of a surface", "[probe]") {
    folder.write("Buffer A.glsl", R"(void mainImage(out vec4 color, in vec2 place) {
    float before = texelFetch(iChannel0, ivec2(place), 0).r;
    color = vec4(before + place.x);
})");
    const Path image = folder.write("Image.glsl", R"(void mainImage(out vec4 color, in vec2 place) {
    color = texelFetch(iChannel0, ivec2(place), 0);
})");
    showSurface(scene, image.string(), library);
    showMesh(scene, "screen", library);
    input.time = 4 / scene.timeline.framesPerSecond;
    CHECK(probed("Buffer A.glsl", 2, "before") == "10");
    CHECK(probed("Image.glsl", 2, "color.r") == "12.5");
}

TEST_CASE_METHOD(LensFixture, "the first stage with a NaN is named", "[lens]") {
    useSurface(rampSurface);
    addEffect("harmless.glsl", "vec4 color(vec4 pixel) { return pixel - 1.5; }");
    CHECK_FALSE(lens.nonFinite(scene, input).shown.picture);
    addEffect("root.glsl",
              "vec4 color(vec4 pixel) { return vec4(sqrt(pixel.x), 1.0 / pixel.y, 0, 1); }");
    addEffect("hide.glsl", "vec4 color(vec4 pixel) { return vec4(1); }");
    const Sight sight = lens.nonFinite(scene, input);
    CHECK_THAT(sight.caption, mentions("root"));
    const Image marks = readPicture(sight.shown);
    CHECK(marks.at(0, 4) == glm::vec4{1, 0, 1, 1});
    CHECK(marks.at(4, 1) == glm::vec4{1, 230 / 255.0f, 0, 1});
    CHECK(marks.at(4, 4).a == 0);
}

TEST_CASE_METHOD(LensFixture, "depth and normals are those of the unit sphere", "[lens]") {
    input.size = {33, 33};
    const Sight depth = lens.depth(scene, input);
    CHECK(depth.values->at({16, 16}).components.x == Approx(2).margin(0.01));
    CHECK(depth.values->at({0, 0}).count == 0);
    const Sight normals = lens.normals(scene, input);
    CHECK(normals.values->at({16, 16}).components.z == Approx(1).margin(0.01));
    CHECK(normals.values->at({0, 0}).count == 0);
}

TEST_CASE_METHOD(LensFixture, "overlays follow the surface's own vertex stage", "[lens]") {
    folder.write("a.vert",
                 "#version 330 core\nin vec4 aPosition;\n"
                 "void main() { gl_Position = vec4(aPosition.xy * 0.5, 0, 1); }");
    useSurface(rampSurface);
    input.size = {200, 200};
    // The sheet covers pixels 50 to 150, so s = 0.3 is at x = 80 and t = 0.6 at y = 110.
    const Image grid = readPicture(lens.overlays(scene, input, {.grid = true}).shown);
    CHECK(grid.at(80, 105).a > 0.5f);
    CHECK(grid.at(80, 105).r > grid.at(80, 105).g);
    CHECK(grid.at(85, 110).g > grid.at(85, 110).r);
    CHECK(grid.at(85, 105).a == 0);
    CHECK(grid.at(20, 105).a == 0);
    const Image wire = readPicture(lens.overlays(scene, input, {.wireframe = true}).shown);
    CHECK(wire.at(50, 105).a > 0.2f);
    CHECK(wire.at(80, 105).a == 0);
}

TEST_CASE("a probe's place may have colons on both sides", "[probe]") {
    CHECK(parseProbe(R"(C:\a:b.frag:12: x ? 1:2)") == Probe{{R"(C:\a:b.frag)", 12}, "x ? 1:2"});
    for (const char* text : {"a.frag", "a.frag:0:x", "a.frag:12", ":3:x"})
        CHECK_THROWS(parseProbe(text));
}

}  // namespace
}  // namespace dapple
