// Shadertoy's conventions, each pinned by the values that a shader sees.
#include <fmt/ranges.h>

#include "import/open.hpp"
#include "render/fixture.hpp"
#include "scene/json.hpp"

namespace dapple::test {
namespace {

std::string toyCode(std::string_view body, std::string_view before = "") {
    return fmt::format("{}\nvoid mainImage(out vec4 c, in vec2 p) {{\n{}\n}}\n", before, body);
}

std::string toyInput(int channel, std::string_view kind, std::string_view id,
                     std::string_view sampler = "", std::string_view path = "") {
    return fmt::format(
        R"({{"channel": {}, "ctype": "{}", "id": {}, "src": "{}", "sampler": {{{}}}}})", channel,
        kind, id, path, sampler);
}

std::string toyPass(std::string_view type, std::string_view id, std::string code,
                    std::string_view inputs = "") {
    return fmt::format(R"({{"type": "{}", "outputs": [{{"id": {}}}], "inputs": [{}], "code": {}}})",
                       type, id, inputs, printJson(Json::ofText(std::move(code))));
}

std::string toyExport(const std::vector<std::string>& passes) {
    return fmt::format(R"({{"Shader": {{"renderpass": [{}]}}}})", fmt::join(passes, ","));
}

constexpr std::string_view showChannel0 = "c = texelFetch(iChannel0, ivec2(p), 0);";

struct ToyStudio : Studio {
    /// Unrounded and unclamped.
    Image values(const Scene& scene, const FrameInput& input = {.size = {4, 2}}) {
        return renderFloats(scene, input, {.rawFloats = true});
    }
    Scene toy(std::string_view text, std::string_view name = "toy.glsl") {
        return sceneOf("screen", file(name, text));
    }
    glm::vec3 valueOf(std::string_view body, std::string_view before = "",
                      const FrameInput& input = {.size = {4, 2}}) {
        return values(toy(toyCode(body, before)), input).at(0, 0);
    }
    std::string problemsOf(const Scene& scene) {
        std::string text;
        for (const Problem& problem : renderer.render(scene, {.size = {4, 2}}).problems)
            text += describe(problem) + '\n';
        return text;
    }
};

bool isToyValue(glm::vec3 found, glm::vec3 expected) {
    UNSCOPED_INFO(fmt::format("found {} {} {}", found.x, found.y, found.z));
    return found == expected;
}

TEST_CASE_METHOD(ToyStudio, "mainImage gets exact pixel centres from the bottom left", "[web]") {
    const Image image = values(toy(toyCode("c = vec4(p.x, gl_FragCoord.y, iResolution.x, 0);")),
                               {.size = {97, 53}});
    int wrong = 0;
    for (int y = 0; y < 53; ++y)
        for (int x = 0; x < 97; ++x)
            wrong += image.at(x, y) == glm::vec4{x + 0.5, y + 0.5, 97, 1} ? 0 : 1;
    CHECK(wrong == 0);
}

TEST_CASE_METHOD(ToyStudio, "Shadertoy code fills the frame alone, and follows (s,t) on a mesh",
                 "[web]") {
    const std::string code = file("toy.txt", toyCode("c = vec4(p / iResolution.xy, 0, 1);"));
    Scene alone = plainScene(library);
    Problems warnings;
    openInto(alone, code, library, warnings);
    CHECK(alone.views[0].objects[0].mesh.source == "screen");
    const std::string plain =
        file("st.frag", "in vec2 vST; out vec4 c; void main() { c = vec4(vST, 0, 1); }");
    CHECK(largestDifference(render(sceneOf("torus", code), {48, 32}),
                            render(sceneOf("torus", plain), {48, 32})) <= 1);
}

TEST_CASE_METHOD(ToyStudio, "time, date and mouse have the site's meanings", "[web]") {
    const FrameInput input{
        .time = 0.5, .size = {4, 2}, .mouse = {3, 1, 2, -1}, .date = {2024, 3, 9, 7}};
    CHECK(isToyValue(valueOf("c.rgb = vec3(iTime, iFrame, iTimeDelta * iFrameRate);", "", input),
                     {0.5, 30, 1}));
    CHECK(isToyValue(valueOf("c.rgb = iDate.xyz;", "", input), {2024, 2, 9}));
    CHECK(isToyValue(valueOf("c.rgb = iMouse.xzw;", "", input), {3, 2, -1}));
}

TEST_CASE_METHOD(ToyStudio, "WebGL's dialect compiles and means the same", "[web]") {
    CHECK(
        isToyValue(valueOf("c.r = 1.; // comment \\\nc.r = 2.;\nc.\\\ng = 3\\\n4.;"), {1, 34, 0}));
    CHECK(isToyValue(valueOf("float packed = noise1(2.), uTime = 5.; c.rg = vec2(packed, uTime);",
                             "#version 300 es\nfloat noise1(float x) { return x * x; }"),
                     {4, 5, 0}));
    CHECK(isToyValue(valueOf("#if defined(GL_ES) && __VERSION__ == 300\nc.r = iTime;\n#endif",
                             "uniform vec3 iResolution;\n#define iTime (iTime + 2.)"),
                     {2, 0, 0}));
    CHECK(isToyValue(valueOf("float C = gl_FragCoord.x; c = vec4(C);",
                             "#define C(x) x\n#define gl_FragCoord (p * 2.)"),
                     {1, 1, 1}));
    // The bits are those of IEEE 754 halves: 1, -2, 65504 and 2^-24.
    CHECK(isToyValue(valueOf("c.rg = unpackHalf2x16(0x00017bffu);\n"
                             "c.b = float(packHalf2x16(vec2(1.0003, -2)) == 0xc0003c00u);"),
                     {65504, 0x1p-24, 1}));
    CHECK(isToyValue(valueOf("c.r = float(packUnorm2x16(vec2(2, .25)) == 0x4000ffffu &&\n"
                             "            packSnorm2x16(vec2(-1, 1)) == 0x7fff8001u);\n"
                             "c.gb = unpackSnorm2x16(0x7fff8000u) + unpackUnorm2x16(0xffff0000u);"),
                     {1, -1, 2}));
    CHECK(isToyValue(values(toy("#define mainImage(O, U) O.r = U.x")).at(2, 0), {2.5, 0, 0}));
}

TEST_CASE_METHOD(ToyStudio, "variables start at zero each time that they are declared", "[web]") {
    constexpr std::string_view before = R"(#define V vec2
struct Hit { float t[2]; V uv; } last;
float total, table[3];
void addOne(out float x) { x += 1.; })";
    CHECK(isToyValue(valueOf(R"(for (int i; i < 3; i++) {
    V a, b = a + 1.; Hit hit; float few[2], x = 7.;
    addOne(x);
    c.r += (a += b).y + (few[1] += 1.);
    c.g += ++hit.t[1] + x;
    c.b += total++ + table[i] + last.uv.y;
})",
                             before),
                     {6, 6, 3}));
}

TEST_CASE_METHOD(ToyStudio, "buffers run in the export's order, and persist", "[web]") {
    const std::string counter =
        toyPass("buffer", "257", toyCode("c = LAST + 1.;"), toyInput(0, "buffer", "257"));
    const std::string copier =
        toyPass("buffer", "258", toyCode("c = -LAST;"), toyInput(0, "buffer", "257"));
    const std::string common =
        toyPass("common", "0", "#define LAST texelFetch(iChannel0, ivec2(p), 0)");
    const std::string image =
        toyPass("image", "37", toyCode("c.rgb = vec3(LAST.ra, texture(iChannel2, p).r);"),
                toyInput(0, "buffer", "257") + ',' + toyInput(2, "buffer", "258"));
    const FrameInput fifth{.time = 4.0 / 60, .size = {4, 2}};
    CHECK(isToyValue(
        values(toy(toyExport({image, counter, copier, common}), "a.json"), fifth).at(0, 0),
        {5, 5, -5}));
    CHECK(isToyValue(
        values(toy(toyExport({image, copier, counter, common}), "b.json"), fifth).at(0, 0),
        {5, 5, -4}));

    const std::string once =
        toyPass("buffer", "257", toyCode("if (iFrame > 1) discard; c += float(iFrame + 6);"));
    CHECK(isToyValue(values(toy(toyExport({image, once, common}), "c.json"), fifth).at(0, 0),
                     {7, 7, 0}));
}

TEST_CASE_METHOD(ToyStudio, "the site's own export, and a folder of tabs, wire buffers too",
                 "[web]") {
    const std::string site =
        fmt::format(R"([{{"renderpass": [{}, {}]}}])",
                    toyPass("image", R"("4dfGRr")", toyCode(showChannel0),
                            R"({"channel": 0, "type": "buffer", "id": "XsXGR8"})"),
                    toyPass("buffer", R"("XsXGR8")", toyCode("c += 9.;")));
    CHECK(isToyValue(values(toy(site, "site.json")).at(0, 0), {9, 9, 9}));

    file("Common.glsl", "const float two = 2.;");
    file("Buffer A.glsl", toyCode("c += two;"));
    file("Buffer B.glsl", toyCode("c += two * two;"));
    CHECK(isToyValue(values(toy(toyCode(showChannel0), "Image.glsl")).at(0, 0), {2, 2, 2}));
    file("README.md", "### Image\n * **iChannel0**: Buffer B _(linear, clamp, vflipped)_\n");
    CHECK(isToyValue(values(toy(toyCode(showChannel0), "Image.glsl")).at(0, 0), {4, 4, 4}));
}

TEST_CASE_METHOD(ToyStudio, "an input has its filter, wrap and flip", "[web]") {
    const Scene picture = showing(paint({2, 2}, [](int x, int y) {
        return glm::vec4{x, y, 0, 1};
    }));
    const auto sampled = [&](std::string_view sampler, std::string_view place) -> glm::vec3 {
        const std::string path = "/media/a/" + Path{picture.picture}.filename().string();
        const std::string code = toyCode(fmt::format("c = texture(iChannel1, vec2({}));", place));
        return values(toy(toyExport({toyPass("image", "37", code,
                                             toyInput(1, "texture", "1", sampler, path))}),
                          "a.json"))
            .at(0, 0);
    };
    CHECK(
        isToyValue(sampled(R"("filter": "nearest", "wrap": "repeat", "vflip": "true")", "1.4, .6"),
                   {0, 1, 0}));
    CHECK(
        isToyValue(sampled(R"("filter": "nearest", "wrap": "clamp", "vflip": "false")", "1.4, .6"),
                   {1, 0, 0}));
    CHECK(sampled(R"("filter": "linear")", ".5, .5").x == Approx(0.5).margin(0.004));
}

TEST_CASE_METHOD(ToyStudio, "the keyboard has rows for held, pressed and toggled", "[web]") {
    const std::string code =
        toyCode("for (int i = 0; i < 3; i++) c[i] = texelFetch(iChannel3, ivec2(65, i), 0).r;");
    const Scene scene =
        toy(toyExport({toyPass("image", "37", code, toyInput(3, "keyboard", "33"))}), "a.json");
    FrameInput input{.size = {4, 2}};
    input.keyboard.held.set(65);
    input.keyboard.toggled.set(65);
    CHECK(isToyValue(values(scene, input).at(0, 0), {1, 0, 1}));
}

TEST_CASE_METHOD(ToyStudio, "the noise stand-in repeats red in green, as the site's does",
                 "[web]") {
    const std::string code = toyCode(
        "ivec2 q = ivec2(p); c.rg = vec2(texelFetch(iChannel0, q, 0).r, texelFetch(iChannel0, q + "
        "ivec2(37, 17), 0).g);");
    const Scene scene = toy(toyExport({toyPass("image", "37", code,
                                               toyInput(0, "texture", "30", R"("vflip": "false")",
                                                        "/media/a/f735bee5.png"))}),
                            "a.json");
    const Image image = values(scene);
    for (int x = 0; x < 4; ++x) CHECK(image.at(x, 1).r == image.at(x, 1).g);
    CHECK(image.at(0, 0).r != image.at(1, 0).r);
    CHECK(problemsOf(scene).find("stand-in 'static'") != std::string::npos);
}

TEST_CASE_METHOD(ToyStudio, "as an effect, iChannel0 is the picture and uniforms are controls",
                 "[web]") {
    const Image picture = busyPicture({24, 16});
    Scene scene = showing(picture);
    scene.stack = {
        {.source = file("swap.glsl",
                        toyCode("c = texture(iChannel0, p / iChannelResolution[0].xy).bgra * gain;",
                                "uniform float gain = 0.; // [0, 2]")),
         .settings = {{"gain", Numbers{1}}}}};
    const Image expected = paint(picture.size, [&](int x, int y) {
        const glm::vec4 pixel = picture.at(x, y);
        return glm::vec4{pixel.b, pixel.g, pixel.r, 1};
    });
    CHECK(largestDifference(render(scene, picture.size), expected) == 0);
    CHECK(findParameter(library.effect(scene.stack[0].source).shader->parameters, "gain")->range ==
          Range{0, 2});
}

TEST_CASE_METHOD(ToyStudio, "code may read its unknown input as a picture or a cube map", "[web]") {
    Scene scene =
        toy(toyCode("c = texture(iChannel0, vec3(0, 1, 0)) - texture(iChannel0, vec2(.5, .1));"));
    const Scene sky = showing(paint({1, 2}, [](int, int y) { return glm::vec4{y, 0, 1 - y, 1}; }));
    scene.materials[0].settings["iChannel0"] =
        TextureRef{sky.picture, Filter::Nearest, Wrap::Clamp};
    CHECK(isToyValue(values(scene).at(0, 0), {1, 0, -1}));
}

TEST_CASE_METHOD(ToyStudio, "problems name the author's tab and line", "[web]") {
    const auto says = [&](const Scene& scene, std::string_view part) {
        const std::string problems = problemsOf(scene);
        UNSCOPED_INFO(problems);
        return problems.find(part) != std::string::npos;
    };
    CHECK(says(toy(toyCode("float a, \\\nb;\nc = oops;")), "toy.glsl:5: error:"));
    const std::string image =
        toyPass("image", "37", toyCode(std::string{showChannel0} + "c += texture(iChannel1, p);"),
                toyInput(0, "buffer", "258") + ',' + toyInput(1, "mic", "32"));
    const Scene scene = toy(toyExport({image, toyPass("buffer", "258", toyCode("\nc = oops;")),
                                       toyPass("sound", "0", "")}),
                            "a.json");
    CHECK(says(scene, "a.json#Buffer B:4: error:"));
    CHECK(says(scene, "sound pass is not supported"));
    CHECK(says(scene, "microphone input is not supported"));
}

}  // namespace
}  // namespace dapple::test
