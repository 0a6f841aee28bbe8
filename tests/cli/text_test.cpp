// Every kind of text file, saved as people save them, gives the picture that a clean one gives.
#include "cli/workspace.hpp"

namespace dapple::test {
namespace {

struct TextSample {
    std::string_view name;
    std::string_view remark;  ///< What starts a comment.
    std::string_view text;
};

const std::vector<TextSample> textSamples{
    {"a.dapple", "//", R"({"format": 1, "camera": {"eye": [0.5, 0.25, 2.5]},
"materials": [{"surface": "a.frag", "values": {"uGain": {"expression": "0.25+0.5"}}}],
"objects": [{"mesh": "a.obj"}], "stack": ["tint.glsl", "isf.fs", "toy.glsl"]})"},
    {"a.glib", "#", "Perspective 52.5\nFragment a.frag\nProgram P \\\nuGain <0 0.75 1>\nObj a.obj"},
    {"a.frag", "//", R"(#version 330 core
#include "half.glsl"
uniform float uGain = 0.125; // [0.1, 1.5]
in vec4 vColor; out vec4 c;
void main() { c = vec4(vColor.rgb * uGain + HALF * 0.25, 1); })"},
    {"half.glsl", "//", "#define HALF \\\n0.5"},
    {"tint.glsl", "//", "uniform float k = 0.9;\nvec4 color(vec4 p) { p.r *= k; return p; }"},
    {"isf.fs", "//", R"(/*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"},
{"NAME": "k", "TYPE": "float", "DEFAULT": 0.8}]}*/
void main() { gl_FragColor = IMG_THIS_PIXEL(inputImage) * vec4(1, k, 1, 1); })"},
    {"toy.glsl", "//", R"(void mainImage(out vec4 c, vec2 p) {
c = texture(iChannel0, p / iResolution.xy) * 0.95; })"},
    {"a.obj", "#",
     "mtllib a.mtl\nv -0.5 -0.5 0\nv 1.5 -0.5 0\nv 0 \\\n1.25 0\nusemtl paint\nf 1 2 3"},
    {"a.mtl", "#", "newmtl paint\nKd 0.8 0.4 0.2"},
};

std::string savedOnWindows(const TextSample& sample) {
    std::string text = "\xEF\xBB\xBF";
    for (const char letter : fmt::format("{}\n{} größe 球", sample.text, sample.remark))
        text += letter == '\n' ? "\r\n" : std::string(1, letter == ' ' ? '\t' : letter);
    return text;
}

TEST_CASE_METHOD(Workspace, "untidy files under a decimal comma look like clean ones", "[text]") {
    const std::string odd = "mein Ordner 球 100%s ## [1]/";
    for (const TextSample& sample : textSamples) {
        write(sample.name, sample.text);
        write(odd + std::string{sample.name}, savedOnWindows(sample));
    }
    const Words scenes{"a.dapple", "a.glib"};
    for (const std::string& scene : scenes)
        succeed("render --size 32x32 --samples 1", {scene, "-o", scene + ".png"});
    // The material's red, times the gain and plus an eighth, through two effects.
    CHECK(bytesAt(picture("a.dapple.png"), 14, 14).r ==
          Approx(255 * (0.8 * 0.75 + 0.125) * 0.9 * 0.95).margin(1.5));

    tool({"localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./de_DE"});
    prefix = {"LOCPATH=" + path().string(), "LC_ALL=de_DE"};
    REQUIRE(tool({"env", prefix[0], prefix[1], "locale", "decimal_point"}) == ",\n");
    for (const std::string& scene : scenes) {
        CHECK(succeed("render --size 32x32 --samples 1 -o odd.png", {odd + scene}).errors.empty());
        CHECK(picture("odd.png") == picture(scene + ".png"));
    }
    succeed("render --set uGain=0.625 --save-scene saved.dapple", {odd + "a.dapple"});
    CHECK_THAT(readFile(*this / "saved.dapple"), mentions("0.625") && mentions(odd + "a.obj"));
}

TEST_CASE_METHOD(Workspace, "NaN and infinity are refused by every option", "[text]") {
    const std::string word = GENERATE("nan", "-inf", "1e999");
    for (const char* option :
         {"--size=8x{}", "--scale={}", "--samples={}", "--time={}", "--fps={}", "--frames={}",
          "--timeout={}", "--sweep=uAd=0:{}:2", "--set=camera.eye=0,0,{}", "--key=uAd={}:1",
          "--key=uAd=0:{}", "--expr=uAd={}"}) {
        const ProcessResult result =
            run("render -o a.png", {fmt::format(fmt::runtime(option), word)});
        CAPTURE(option, word);
        CHECK((result.status == 1 || result.status == 2));
        CHECK_THAT(result.errors, mentions(word));
    }
    CHECK(files().empty());
}

}  // namespace
}  // namespace dapple::test
