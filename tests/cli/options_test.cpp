// The options that build a scene, and what is said about wrong ones.
#include "cli/workspace.hpp"

namespace dapple::test {
namespace {

const std::string paintOptions = "--mesh screen --surface paint.frag --size 4x4 ";
const std::string gainEffect =
    "uniform float gain = 1.0;\nvec4 color(vec4 p) { return vec4(p.rgb * gain, p.a); }\n";

TEST_CASE_METHOD(Workspace, "values, keys and expressions reach the pixels", "[options]") {
    write("paint.frag", paintSurface);
    write("gain.glsl", gainEffect);
    const auto [options, expected] = GENERATE(table<std::string, glm::ivec3>({
        {"--set uColor=1,0.2,0", {255, 51, 0}},
        {"--set paint.uColor=#102030 --set uSteps=4", {16, 36, 48}},
        {"--set uInvert=on --set uMode=all-blue", {255, 255, 0}},
        {"--set uMode=1 --set object.uRed=0.4", {102, 0, 255}},
        // Two keys make a smoothstep, which is 5/32 at a quarter of the way.
        {"--key uRed=4:1,0:0 --time 1", {40, 0, 0}},
        {"--key uColor=0:0,1,0:linear,5:1,0,0 --time 1", {51, 204, 0}},
        {"--expr uRed=0.4*sin(pi*t) --time 0.5", {102, 0, 0}},
        {"--key uRed=0:1 --set uRed=0.2", {51, 0, 0}},
        {"--set uRed=1 --effect gain.glsl --set gain=0.2 --no-fuse", {51, 0, 0}},
        {"--set uRed=1 --effect gain.glsl --effect gain.glsl --set gain#2.gain=0.4", {102, 0, 0}},
        {"--set uRed=2 --effect gain.glsl --set gain=0.2 --hdr", {102, 0, 0}},
    }));
    INFO(options);
    CHECK(bytesAt(render(paintOptions + options), 1, 2) == glm::ivec4{expected, 255});
}

TEST_CASE_METHOD(Workspace, "bad input is named and writes nothing", "[options]") {
    write("paint.frag", paintSurface);
    write("gain.glsl", gainEffect);
    write("broken.glsl", "vec4 color(vec4 p) {\n    return q;\n}\n");
    const auto [options, message] = GENERATE(table<std::string, std::string>({
        {"--mesh sphear", "did you mean 'sphere'"},
        {"--mesh gone.obj", "gone.obj: error: there is no such file"},
        {"--surface pain.frag", "did you mean 'paint.frag'"},
        {"--effect blom", "did you mean 'bloom'"},
        {"--effect broken.glsl", "broken.glsl:2: error: "},
        {"--set uColour=1,0,0", "did you mean 'uColor'"},
        {"--set camra.eye=0,0,1", "did you mean 'camera'"},
        {"--set camera.eyes=0,0,1", "did you mean 'camera.eye'"},
        {"--set position=0,0,1", "object.position, light.position"},
        {"--effect gain.glsl --effect gain.glsl --set gain=1", "gain.gain, gain#2.gain"},
        {"--set uColor=1,0", "takes 3 numbers, not 2"},
        {"--set uRed=0,5", "decimals take a point"},
        {"--set uRed=nan", "not a finite number"},
        {"--set uRed=1e39", "not a finite number"},
        {"--set uSteps=1.5", "not a whole number"},
        {"--effect gaussian --set radius=-3", "not a length from 0"},
        {"--set uInvert=2", "not true, false"},
        {"--set uMode=2", "plain (0), all blue (1)"},
        {"--set uRed.filter=nearest", "not a texture"},
        {"--surface unlit --set uTexture=gone.png", "gone.png"},
        {"--key uRed=0.5", "TIME:VALUE"},
        {"--key uRed=0:1:wavy", "spline, linear, step, ease"},
        {"--expr uRed=sin(x)", "unknown name 'x'"},
        {"--sweep uColor=0:1:3", "takes 3 numbers"},
        {"--caption uRad", "did you mean 'uRed'"},
        {"--size 100000x10", "limit of"},
        {"--frames 3", "need a number in the name"},
    }));
    CHECK_THAT(refuse(1, "render -o out.png " + paintOptions + options), mentions(message));
}

TEST_CASE_METHOD(Workspace, "wrong usage has status 2", "[options]") {
    const auto [line, message] = GENERATE(table<std::string, std::string>({
        {"render", "-o picture.png"},
        {"rendr -o a.png", "did you mean 'render'"},
        {"render -o a.png --efect bloom", "did you mean '--effect'"},
        {"render -o a.png --size 100", "like 1920x1080"},
        {"render -o a.png --size 0x10", "--size"},
        {"render -o a.png --time inf", "--time"},
        {"render -o a.png --fps 0", "--fps"},
        {"render -o a.png --set uAd", "NAME=VALUE"},
        {"render -o a.png --mesh", "--mesh"},
        {"check", "name a file"},
        {"compare a.png", "two pictures"},
        {"list more", "unexpected 'more'"},
    }));
    CHECK_THAT(refuse(2, line), mentions(message));
}

TEST_CASE_METHOD(Workspace, "help and version go to standard output", "[options]") {
    CHECK_THAT(succeed("--help").output, mentions("dapple render") && mentions("--effect"));
    CHECK_THAT(succeed("render --help").output, mentions("--sweep"));
    CHECK_THAT(succeed("--version").output, mentions("dapple "));
}

TEST_CASE_METHOD(Workspace, "a missing OpenGL or display is named", "[options]") {
    CHECK_THAT(refuse(1, "--mesh torus"), mentions("cannot open a window"));
    prefix = {"__EGL_VENDOR_LIBRARY_FILENAMES=none.json"};
    CHECK_THAT(refuse(1, "render -o a.png"), mentions("OpenGL 3.3"));
}

TEST_CASE_METHOD(Workspace, "pictures keep their size, their way up and their texels",
                 "[options]") {
    tool({"convert", "-size", "3x1", "xc:red", "xc:blue", "-append", "flag.png"});
    const Image flag = render("flag.png");
    CHECK(flag.size == glm::ivec2{3, 2});
    CHECK(bytesAt(flag, 0, 1) == glm::ivec4{255, 0, 0, 255});
    CHECK_THAT(tool({"convert", "rendered.png", "-crop", "1x1+0+0", "txt:"}), mentions("#FF0000"));
    const Image textured = render(
        "--mesh screen --surface unlit --size 8x8 --set uTexture.filter=nearest "
        "--set uTexture=flag.png");
    CHECK(bytesAt(textured, 4, 3) == glm::ivec4{0, 0, 255, 255});
    CHECK(bytesAt(textured, 4, 4) == glm::ivec4{255, 0, 0, 255});
}

TEST_CASE_METHOD(Workspace, "a lone shader is drawn where it makes sense", "[options]") {
    write("paint.frag", paintSurface);
    write("ramp.frag",
          "#version 330 core\nout vec4 c;\nvoid main() { c = vec4(gl_FragCoord.y / 255.0); }\n");
    const Image onSphere = render("paint.frag --set uRed=1 --set background=0,1,0 --size 32x32");
    CHECK(bytesAt(onSphere, 16, 16) == glm::ivec4{255, 0, 0, 255});
    CHECK(bytesAt(onSphere, 0, 0) == glm::ivec4{0, 255, 0, 255});
    CHECK(std::abs(bytesAt(render("ramp.frag --size 32x32"), 0, 31).r - 31.5) < 1);
    CHECK(render("").size == glm::ivec2{1280, 720});
}

TEST_CASE_METHOD(Workspace, "a saved scene renders the same after its folder moves", "[options]") {
    write("work/shaders/paint.frag", paintSurface);
    succeed(
        "render work/shaders/paint.frag --mesh torus --key uRed=0:0,2:1 --time 1.5 --size 40x30 "
        "--effect vignette --set camera.eye=0,2,2 --save-scene work/a.dapple -o first.png");
    fs::rename(*this / "work", *this / "moved");
    CHECK(render("moved/a.dapple") == picture("first.png"));
    CHECK(render("moved/a.dapple --time 0") != picture("first.png"));
}

TEST_CASE_METHOD(Workspace, "what is missing is named, and kept through a save", "[options]") {
    write("a.dapple", R"({"format": 1,
        "materials": [{"surface": "gone.frag", "values": {"uOld": 4}},
                      {"surface": "lit", "values": {"uTexture": "gone.png", "uDropped": 5}}],
        "objects": [{"mesh": "gone.obj", "material": "gone"}, {"material": "lit"}]})");
    const std::string errors = refuse(1, "render a.dapple -o a.png");
    const std::string warnings = succeed("render a.dapple --save-scene b.dapple").errors;
    const std::string saved = readFile(*this / "b.dapple");
    for (const std::string& text : {errors, warnings, saved})
        CHECK_THAT(text, mentions("gone.frag") && mentions("gone.png") && mentions("gone.obj"));
    CHECK_THAT(saved, mentions(R"("uOld": 4)") && mentions(R"("uDropped": 5)"));
}

}  // namespace
}  // namespace dapple::test
