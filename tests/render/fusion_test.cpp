// However a stack is run, it gives the same picture.
#include <random>

#include "gl/driver.hpp"
#include "render/executor.hpp"
#include "render/fixture.hpp"

namespace dapple::test {
namespace {

class RandomStacks {
public:
    explicit RandomStacks(Library& library) : library_{library} {}

    glm::ivec2 size() {
        const int odd = 2 * below(30) + 3;
        return std::array<glm::ivec2, 5>{
            {{1, 1}, {1, odd}, {odd, 1}, {odd, odd + 4}, {odd + 70, odd}}}
            .at(turn_++ % 5);
    }

    Effect effect() {
        static const std::vector<std::string> names{
            "gaussian",  "bloom",    "sobel", "blur",    "glow",    "greyscale",
            "scanlines", "contrast", "hue",   "tonemap", "vignette"};
        Effect made{names[below(static_cast<int>(names.size()))]};
        for (const Parameter& parameter : library_.effect(made.source).shader->parameters) {
            const Range range = sliderRange(parameter);
            // Few values of what is compiled in, since each is a new program.
            const float value = parameter.constant ? static_cast<float>(1 + below(2))
                                                   : glm::mix(range.min, range.max, share());
            made.settings[parameter.name] = Numbers{value};
        }
        if (below(4) == 0) made.settings["amount"] = Numbers{share()};
        return made;
    }

private:
    int below(int count) { return static_cast<int>(random_() % count); }
    float share() { return static_cast<float>(below(1000)) / 1000; }

    Library& library_;
    std::mt19937 random_{20270102};
    std::size_t turn_ = 0;
};

std::vector<std::string> passesThatRan(const Rendered& rendered) {
    std::vector<std::string> names;
    for (const PassReport& pass : rendered.passes)
        if (pass.ran) names.push_back(pass.name);
    return names;
}

Scene fiveEffects() {
    Scene scene = sceneOf("sphere", "lit");
    scene.stack = {{"gaussian"}, {"bloom"}, {"sobel"}, {"greyscale"}, {"vignette"}};
    return scene;
}

}  // namespace

TEST_CASE_METHOD(Studio, "random stacks agree fused and unfused, on both paths, cached and fresh",
                 "[fusion][paths]") {
    RandomStacks random{library};
    for (int round = 0; round < 10; ++round) {
        const glm::ivec2 size = random.size();
        Scene whole = showing(busyPicture(size, round));
        for (int length = 1; length <= 4; ++length) {
            Scene alone = showing(render(whole, size, {.path = StencilPath::Compute}));
            alone.stack = {whole.stack.emplace_back(random.effect())};
            CAPTURE(round, length, alone.stack[0].source, size.x, size.y);
            const Image cached = render(whole, size, {.path = StencilPath::Compute});
            CHECK(largestDifference(
                      cached,
                      render(alone, size, {.fuse = false, .path = StencilPath::Fragment})) <= 1);
            CHECK(largestDifference(cached, render(alone, size, {.path = StencilPath::Fragment})) <=
                  1);
            const RenderOptions fresh{.plan = {.path = StencilPath::Compute}, .reuse = false};
            CHECK(readPicture(renderer.render(whole, {.size = size}, fresh)) == cached);
        }
    }
}

TEST_CASE_METHOD(Studio, "the stand-ins of a blur give its picture", "[fusion]") {
    const glm::ivec2 size{67, 45};
    Scene scene = showing(busyPicture(size));
    GpuAssets assets{library.assets()};
    ProgramCache programs;
    Executor executor{programs, assets};
    Inspector inspector;
    for (const float sigma : {1.0f, 5.0f, 30.0f}) {
        scene.stack = {{"blur", true, {{"sigma", Numbers{sigma}}}}};
        const Plan plan = planFrame(evaluate(scene, library, {.size = size}, size),
                                    {.tuning = Tuning::StandIn}, inspector);
        REQUIRE(programs.prepare(plan, assets) == Readiness::Ready);
        PastPictures none;
        CHECK(largestDifference(readPicture(executor.run(plan, none, {})), render(scene, size)) <=
              1);
    }
}

TEST_CASE_METHOD(Studio, "stencils run as compute shaders exactly where the driver has them",
                 "[fusion][paths]") {
    const Rendered rendered =
        renderer.render(fiveEffects(), {.size = {9, 9}}, {{.path = StencilPath::Compute}});
    CHECK(std::ranges::count(rendered.passes, "compute", &PassReport::kind) ==
          (gl::currentDriver().compute ? 5 : 0));
}

TEST_CASE_METHOD(Studio, "fused stages are rounded as if each were stored", "[fusion]") {
    const Image input = busyPicture({33, 21});
    Scene scene = showing(input);
    scene.canvas.hdr = GENERATE(false, true);
    scene.stack = {{file("dim.glsl", "vec4 color(vec4 pixel) { return pixel * 0.03; }")},
                   {file("lift.glsl", "vec4 color(vec4 pixel) { return pixel * 31.0; }")},
                   {"sobel"}};
    CHECK(render(scene, input.size) == render(scene, input.size, {.fuse = false}));
}

TEST_CASE_METHOD(Studio, "effects that define the same names fuse, and so does one used twice",
                 "[fusion][paths]") {
    const auto adding = [&](const std::string& name, const std::string& channel,
                            const std::string& step) {
        return file(name, fmt::format(R"(
            #define CHANNEL {}
            #define TWICE(x) (2.0 * (x))
            const float STEP = {};
            struct Gain {{ float gain, r; }};
            uniform float gain = 1.0;
            uniform float r = 0.0;
            float added() {{ Gain both = Gain(gain, r); return TWICE(STEP) * both.gain + both.r; }}
            vec4 color(vec4 pixel) {{ pixel.CHANNEL += added(); return pixel; }})",
                                      channel, step));
    };
    const std::string red = adding("red.glsl", "r", "0.1");
    Scene scene = sceneOf(
        "screen",
        file("black.frag",
             "#define pixel 0\n#define STEP 9\nout vec4 c; void main() { c = vec4(pixel); }"));
    scene.stack = {{red}, {adding("green.glsl", "g", "0.2")}, {red, true, {{"gain", Numbers{3}}}}};
    const Rendered rendered =
        renderer.render(scene, {.size = {5, 5}}, {{.path = StencilPath::Fragment}});
    REQUIRE(passesThatRan(rendered) == std::vector<std::string>{"scene + red + green + red"});
    CHECK(largestDifference(readPicture(rendered).at(2, 2), {0.8, 0.4, 0, 1}) <= 1);
    CHECK(render(scene, {5, 5}, {.path = StencilPath::Compute}) == readPicture(rendered));
}

TEST_CASE_METHOD(Studio, "a stage that keeps a global, discards or loops freely gets fragments",
                 "[fusion]") {
    const std::string body = GENERATE(
        "float calls = 0.0; vec4 stencil() { calls += 1.0; return tap(1, 0) * calls; }",
        "vec4 stencil() { if (gl_FragCoord.x < 0.0) discard; return tap(1, 0); }",
        "uniform int n = 1; vec4 stencil() { int x = 0; while (x < n) ++x; return tap(x, 0); }");
    const Image input = busyPicture({19, 7});
    Scene scene = showing(input);
    scene.stack = {{file("shift.glsl", body)}};
    const Rendered rendered =
        renderer.render(scene, {.size = input.size}, {{.path = StencilPath::Compute}});
    CHECK(rendered.passes.back().kind == "fragment");
    CHECK(readPicture(rendered) ==
          paint(input.size, [&](int x, int y) { return input.at(std::min(x + 1, 18), y); }));
}

TEST_CASE_METHOD(Studio, "an ordinary fragment shader is an effect", "[fusion]") {
    const Image input = busyPicture({16, 9});
    Scene scene = showing(input);
    scene.stack = {{file("mirror.glsl", R"(#version 150
        uniform sampler2D u_RenderedTexture;
        in vec2 fs_UV;
        out vec3 color;
        void main() { color = texture(u_RenderedTexture, vec2(1.0 - fs_UV.x, fs_UV.y)).bgr; })")}};
    const Image expected = paint(input.size, [&](int x, int y) {
        const glm::vec4 pixel = input.at(15 - x, y);
        return glm::vec4{pixel.b, pixel.g, pixel.r, 1};
    });
    CHECK(largestDifference(render(scene, input.size), expected) <= 1);
}

TEST_CASE_METHOD(Studio, "only the passes after a change run again", "[reuse]") {
    Scene scene = fiveEffects();
    const auto ranAt = [&](double time) {
        return passesThatRan(renderer.render(scene, {.time = time, .size = {40, 30}}));
    };
    CHECK(ranAt(0).size() == 6);
    CHECK(ranAt(1).empty());
    for (const float strength : {0.1f, 0.2f, 0.3f}) {
        scene.stack[4].settings["strength"] = Numbers{strength};
        CHECK(ranAt(2) == std::vector<std::string>{"sobel + greyscale + vignette"});
    }
    scene.stack[1].settings["threshold"] = Numbers{0.1f};
    ranAt(2);
    for (const float threshold : {0.2f, 0.3f, 0.4f}) {
        scene.stack[1].settings["threshold"] = Numbers{threshold};
        CHECK(ranAt(2).size() == 3);
    }
}

TEST_CASE_METHOD(Studio, "a frame says whether it depends on time", "[reuse]") {
    CHECK_FALSE(renderer.render(sceneOf("sphere", "dots"), {.size = {8, 8}}).usesTime);
    CHECK(renderer.render(sceneOf("sphere", "wobble"), {.size = {8, 8}}).usesTime);
}

TEST_CASE_METHOD(Studio, "buffer memory does not grow with the stack", "[reuse]") {
    Scene scene = fiveEffects();
    render(scene, {40, 30});
    const std::size_t withFive = renderer.bufferBytes();
    for (int i = 0; i < 45; ++i) scene.stack.push_back({scene.stack[i].source});
    Renderer another{library, library.assets()};
    CHECK(another.render(scene, {.size = {40, 30}}).passes.size() == 51);
    CHECK(another.bufferBytes() == withFive);
}

TEST_CASE_METHOD(Studio, "a frame that nobody sees runs only what persists", "[history]") {
    Scene scene = sceneOf("sphere", "lit");
    scene.stack = {{"trails"}, {"sobel"}};
    const std::vector<std::string> ran =
        passesThatRan(renderer.render(scene, {.size = {9, 9}}, {.unseen = true}));
    CHECK_THAT(ran.back(), mentions("trails") && !mentions("sobel"));
}

TEST_CASE_METHOD(Studio, "a persistent stage advances a step a frame, however time gets there",
                 "[history]") {
    Scene scene = sceneOf("screen", "unlit");
    scene.timeline.framesPerSecond = 10;
    scene.stack = {{file("count.glsl", R"(
        #pragma stage count as=total with=total persistent format=rgba32f
        vec4 count(vec4 pixel) { return saved() + 1.0 / 255.0; })")}};
    for (const int frame : {0, 1, 7, 7, 3, 30})
        CHECK(render(scene, FrameInput{.time = frame / 10.0, .size = {3, 3}}).bytes[0] ==
              frame + 1);
}

}  // namespace dapple::test
