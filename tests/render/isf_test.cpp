// ISF's conventions, each pinned by the values that a shader sees.
#include "import/open.hpp"
#include "render/fixture.hpp"

namespace dapple::test {
namespace {

std::string isfText(std::string_view header, std::string_view body) {
    return fmt::format("/*{{{}}}*/\nvoid main() {{\n{}\n}}\n", header, body);
}

constexpr std::string_view takesPicture = R"("INPUTS": [{"NAME": "inputImage", "TYPE": "image"}])";

struct IsfStudio : Studio {
    Scene generator(std::string_view header, std::string_view body, Settings settings = {}) {
        return sceneOf("screen", file("a.fs", isfText(header, body)), std::move(settings));
    }
    Scene filtering(const Image& picture, std::string_view header, std::string_view body) {
        Scene scene = showing(picture);
        Problems warnings;
        openInto(scene, file("a.fs", isfText(header, body)), library, warnings);
        return scene;
    }
    /// Unrounded and unclamped, of the pixel (1, 0).
    Numbers valueOf(const Scene& scene, const FrameInput& input = {.size = {4, 2}}) {
        return toNumbers(renderFloats(scene, input, {.rawFloats = true}).at(1, 0));
    }
};

TEST_CASE_METHOD(IsfStudio, "ISF's automatic variables", "[web]") {
    CHECK(valueOf(generator(
              "", "gl_FragColor = vec4(isf_FragNormCoord, gl_FragCoord.x, RENDERSIZE.y);")) ==
          Numbers{0.375, 0.25, 1.5, 2});
    const Scene timed =
        generator("", "gl_FragColor = vec4(TIME, FRAMEINDEX, round(TIMEDELTA * 60.), DATE.y);");
    CHECK(valueOf(timed, {.time = 0.5, .size = {4, 2}, .date = {2024, 3, 9, 0}}) ==
          Numbers{0.5, 30, 1, 3});
    CHECK(valueOf(timed) == Numbers{0, 0, 0, 1});
}

TEST_CASE_METHOD(IsfStudio, "ISF inputs are controls, and audio is silent", "[web]") {
    constexpr std::string_view header = R"("INPUTS": [
        {"NAME": "size", "TYPE": "float", "MIN": .5, "MAX": 8., "LABEL": "Size, [big]",},
        {"NAME": "mode", "TYPE": "long", "VALUES": [10, 20], "LABELS": ["a", "b"], "DEFAULT": 10, "DEFAULT": 20},
        {"NAME": "on", "TYPE": "bool", "DEFAULT": 1.0}, {"NAME": "bang", "TYPE": "event"},
        {"NAME": "at", "TYPE": "point2D", "DEFAULT": [3, 4]},
        {"NAME": "tint", "TYPE": "color", "DEFAULT": [0, 0.25, 0]},
        {"NAME": "fft", "TYPE": "audioFFT"}])";
    constexpr std::string_view body =
        "gl_FragColor = vec4(size, mode, on && !bang ? at.y : 0., tint.g + tint.a + "
        "IMG_THIS_PIXEL(fft).r);";
    const Scene scene = generator(header, body);
    CHECK(valueOf(scene) == Numbers{0.5, 20, 4, 1.25});
    const ShaderPtr shader = library.surface(scene.materials[0]).shader;
    CHECK(shader->parameters[0].range == Range{0.5, 8});
    CHECK(shader->parameters[0].label == "Size, [big]");
    CHECK(shader->parameters[1].choices == std::vector<Choice>{{"a", 10}, {"b", 20}});
    CHECK(shader->parameters[3].momentary);
    CHECK(shader->warnings.at(0).where.line == 7);
    CHECK(valueOf(generator(header, body, {{"size", Numbers{6}}, {"bang", Numbers{1}}})) ==
          Numbers{6, 20, 0, 1.25});
}

TEST_CASE_METHOD(IsfStudio, "in ISF a negative number has whole powers", "[web]") {
    const Numbers powers = valueOf(generator(
        "", "float x = -RENDERSIZE.y; gl_FragColor = vec4(pow(x, 3.), pow(x, 6.0), 0, 1);"));
    CHECK(powers[0] == Approx(-8));
    CHECK(powers[1] == Approx(64));
}

TEST_CASE_METHOD(IsfStudio, "ISF passes have their own sizes", "[web]") {
    const Scene scene =
        generator(R"json("INPUTS": [{"NAME": "width", "TYPE": "float", "DEFAULT": 3}],
        "PASSES": [{"TARGET": "small", "WIDTH": "$WIDTH/$width", "HEIGHT": "floor($HEIGHT/100)"}, {}])json",
                  "gl_FragColor = PASSINDEX == 0 ? RENDERSIZE.xyxy : "
                  "vec4(IMG_THIS_PIXEL(small).xy, IMG_SIZE(small).x, RENDERSIZE.x);");
    CHECK(valueOf(scene, {.size = {20, 10}}) == Numbers{6, 1, 6, 20});
}

TEST_CASE_METHOD(IsfStudio, "ISF buffers last only if they persist, in both versions", "[web]") {
    const auto afterFiveFrames = [&](std::string_view header) {
        const Scene scene =
            generator(header, "gl_FragColor = IMG_NORM_PIXEL(sum, vv_FragNormCoord) + 1.4 / 255.;");
        return std::lround(render(scene, {.time = 4.0 / 60, .size = {4, 2}}).at(1, 0).r * 255);
    };
    CHECK(afterFiveFrames(R"("PASSES": [{"TARGET": "sum"}])") == 1);
    CHECK(afterFiveFrames(R"("PASSES": [{"TARGET": "sum", "persistent": 1}])") == 5);
    CHECK(afterFiveFrames(R"("PASSES": [{"TARGET": "sum", "PERSISTENT": true, "FLOAT": true}])") ==
          7);
    CHECK(afterFiveFrames(R"("PERSISTENT_BUFFERS": ["sum"], "PASSES": [{"TARGET": "sum"}])") == 5);
}

TEST_CASE_METHOD(IsfStudio, "an ISF filter joins the stack, with its vertex stage", "[web]") {
    const Image picture = busyPicture({16, 8});
    const Image shifted =
        paint(picture.size, [&](int x, int y) { return picture.at(std::max(x - 1, 0), y); });
    CHECK(
        largestDifference(
            render(filtering(picture, takesPicture,
                             "gl_FragColor = IMG_PIXEL(inputImage, gl_FragCoord.xy - vec2(1, 0));"),
                   picture.size),
            shifted) == 0);

    file("b.vs",
         "varying vec2 left;\nvoid main() { isf_vertShaderInit(); left = isf_FragNormCoord - "
         "vec2(1, 0) / RENDERSIZE; }");
    const std::string filter =
        file("b.fs", fmt::format("/*{{{}}}*/\nvarying vec2 left;\nvoid main() {{ gl_FragColor = "
                                 "texture2D(inputImage, left); }}",
                                 takesPicture));
    Scene scene = showing(picture);
    scene.stack = {{.source = filter}};
    CHECK(largestDifference(render(scene, picture.size), shifted) == 0);
    const TextureRef texture{scene.picture, Filter::Linear, Wrap::Clamp};
    CHECK(largestDifference(
              render(sceneOf("screen", filter, {{"inputImage", texture}}), picture.size),
              shifted) == 0);
}

TEST_CASE_METHOD(IsfStudio, "an ISF filter works in straight alpha", "[web]") {
    const Image picture = paint({2, 2}, [](int, int) { return glm::vec4{1, 0, 0, 0.4}; });
    Scene scene =
        filtering(picture, takesPicture,
                  "vec4 p = IMG_THIS_PIXEL(inputImage); gl_FragColor = vec4(1. - p.rgb, p.a);");
    scene.views[0].settings["background"] = Numbers{0, 0, 0, 0};
    CHECK(largestDifference(render(scene, picture.size).at(0, 0), {0, 1, 1, 0.4}) == 0);
}

TEST_CASE_METHOD(IsfStudio, "an ISF transition starts from the picture, and pictures are imported",
                 "[web]") {
    const Scene imported = showing(paint({1, 2}, [](int, int y) { return glm::vec4{0, y, 0, 1}; }));
    const std::string header = fmt::format(
        R"("IMPORTED": {{"map": {{"PATH": "{}"}}}}, "INPUTS": [{{"NAME": "endImage", "TYPE": "image"}},
        {{"NAME": "startImage", "TYPE": "image"}}, {{"NAME": "progress", "TYPE": "float"}}])",
        Path{imported.picture}.filename().string());
    Scene scene =
        filtering(paint({1, 2},
                        [](int, int) {
                            return glm::vec4{1, 0, 0, 1};
                        }),
                  header,
                  "gl_FragColor = mix(IMG_THIS_PIXEL(startImage), IMG_THIS_PIXEL(endImage), "
                  "progress); gl_FragColor.b = IMG_THIS_PIXEL(map).g;");
    scene.stack.at(0).settings = {{"progress", Numbers{0.2}},
                                  {"endImage", TextureRef{imported.picture}}};
    CHECK(largestDifference(render(scene, {1, 2}).at(0, 1), {0.8, 0.2, 1, 1}) == 0);
}

TEST_CASE_METHOD(IsfStudio, "a fault in ISF is on the author's line", "[web]") {
    const auto lineOfFault = [&](std::string_view header, std::string_view body) {
        return renderer.render(generator(header, body), {.size = {4, 2}}).problems.at(0).where.line;
    };
    CHECK(lineOfFault("\n\n", "gl_FragColor = oops;") == 5);
    CHECK(lineOfFault("\n\"INPUTS\": [\n{\"NAME\": \"a\", \"TYPE\": \"text\"}]", "") == 3);
    CHECK(lineOfFault("\n\"PASSES\": [{\"TARGET\": \"a; b\"}]", "") == 2);
    CHECK(lineOfFault("\n\n\n\"IMPORTED\": {\"a\": {\"PATH\": \"gone.png\"}}", "") == 4);
}

}  // namespace
}  // namespace dapple::test
