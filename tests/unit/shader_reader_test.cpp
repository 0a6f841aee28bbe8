// Reading surface and effect files, as far as that needs no compiler.
#include "glsl/reader.hpp"
#include "glsl/unroll.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

namespace dapple::test {
namespace {

Shader effectWith(const std::string& declarations) {
    return parseEffect("test", declarations + "\nvec4 color(vec4 pixel) { return pixel; }");
}

Parameter declared(const std::string& line) { return effectWith(line).parameters.at(0); }

Numbers defaultOf(const std::string& line) {
    return std::get<Numbers>(effectWith(line).parameters.back().initial);
}

Shader effectFile(const Path& file) {
    FileReader files;
    return readEffect(file, sourceFolder() / "shaders", files);
}

std::size_t occurrences(const std::string& text, std::string_view token) {
    return std::ranges::count(codeTokens(text), token, &Token::text);
}

}  // namespace

TEST_CASE("a uniform's comment gives its control", "[reader]") {
    const Parameter sigma = declared("uniform float sigma = 9.0;  // [0.1, 64, log, px] Width");
    CHECK(sigma.range == Range{0.1f, 64});
    CHECK((sigma.logarithmic && sigma.pixels && !sigma.constant));
    CHECK(sigma.help == "Width");
    CHECK(declared("uniform vec3 ink = vec3(1); // [color]").color);
    CHECK(declared("uniform int mode = 0; // [darken | fog | per channel]").choices.at(2) ==
          Choice{"per channel", 2});
    CHECK(declared("uniform bool on = true; /* [key Space] */").keys ==
          std::vector<std::string>{"Space"});
    CHECK(declared("uniform float bare;").range == std::nullopt);
    CHECK(sliderRange(declared("uniform float far = 30.0;")) == Range{0, 100});
    CHECK(effectWith("uniform float uTime; uniform sampler3D Noise3;").parameters.empty());
    CHECK(effectWith("// uniform float old;\nuniform float a, b = 2.0;").parameters.size() == 2);
}

TEST_CASE("defaults are worked out as GLSL would", "[reader]") {
    CHECK(defaultOf("uniform vec3 v = vec3(1, .5, -0.25f);") == Numbers{1, 0.5f, -0.25f});
    CHECK(defaultOf("uniform vec4 v = vec4(vec2(2), 3., 4e0) / 2.0;") == Numbers{1, 1, 1.5f, 2});
    CHECK(defaultOf("uniform float v = 7 / 2 - -1;") == Numbers{4});
    CHECK(defaultOf("const float K = 3;\n#define H 0.5\nuniform float v = K / 2 * (H + 1.0);") ==
          Numbers{2.25f});
    CHECK(defaultOf("uniform mat2 v = mat2(3);") == Numbers{3, 0, 0, 3});
    CHECK(defaultOf("uniform float v[3] = float[](1., 2., 3.);") == Numbers{1, 2, 3});
    CHECK(defaultOf("uniform vec2 v = normalize(vec2(3, 4));") == Numbers{0.6f, 0.8f});
    CHECK(effectWith("uniform mat2 v = mat2(0, 1, -1, 0) * mat2(2.0);").parameters.empty());
    CHECK(effectWith("uniform float v = unknown(1.0);").warnings.size() == 1);
}

TEST_CASE("mistakes that need no compiler get a plain message and a line", "[reader]") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"uniform float a; // [0, 1", "never closes"},
        {"uniform float a; // [1, 0]", "the smaller first"},
        {"uniform float a; // [0,5, 1,5]", "two numbers"},
        {"uniform float a; // [0, 1, lgo]", "'lgo' means nothing"},
        {"float a =\xC2\xA0"
         "1.0;",
         "column 10 has a no-break space"},
        {"float a = \xE2\x88\x92"
         "1.0;",
         "non-ASCII character '\xE2\x88\x92'"},
        {"float a = 90\xB0;", "column 13 has the byte 0xb0"},
        {"#include \"nowhere.glsl\"", "cannot find the include 'nowhere.glsl'"},
        {"#include \"effect.glsl\"", "cycle: effect.glsl -> effect.glsl"},
        {"#pragma stage colour", "needs a function like vec4 colour(vec4 pixel)"},
        {"vec4 stencil() { return tap(1, 0); }", "both 'color' and 'stencil'"},
        {"#pragma stage color size=2", "unknown option 'size=2'"},
        {"#pragma stage color shrink=radius", "unknown name 'radius'"},
        {"float open() { if (true) {", "a bracket in 'open' is never closed"},
    }));
    const ScratchFolder folder;
    const Path file = folder.write(
        "effect.glsl", "// caf\xC3\xA9\n" + text + "\nvec4 color(vec4 pixel) { return pixel; }\n");
    const auto result = attempt([&] { return effectFile(file); });
    REQUIRE(result.problems.size() == 1);
    CHECK_THAT(result.problems[0].message, mentions(message));
    CHECK(result.problems[0].where == Location{file, 2});
}

TEST_CASE("includes past the limit of depth are refused", "[reader]") {
    const ScratchFolder folder;
    for (int i = 0; i < 40; ++i)
        folder.write(fmt::format("{}.glsl", i), fmt::format("#include \"{}.glsl\"\n", i + 1));
    CHECK_THROWS_WITH(effectFile(folder / "0.glsl"), mentions("deeper than the limit"));
}

TEST_CASE("an input that nothing writes is named", "[reader]") {
    const ScratchFolder folder;
    const Path fragment = folder.write(
        "a.frag",
        "in vec2 vST;\nin float vHeight;\nout vec4 c;\nvoid main() { c = vec4(vST, vHeight, 1); }");
    const auto warnings = [&] {
        FileReader files;
        return readSurface(surfaceFilesBeside(fragment, files), sourceFolder() / "shaders", files)
            .warnings;
    };
    REQUIRE(warnings().size() == 1);
    CHECK(warnings()[0].where == Location{fragment, 2});
    folder.write("a.vert", "out float vHeight;\nvoid main() { vHeight = 1.0; }");
    REQUIRE(warnings().size() == 1);
    CHECK_THAT(warnings()[0].message, mentions("nothing writes the input 'vST'"));
    folder.write("a.vert",
                 "in float aHeight; out float vHeight; out vec2 vST;\n"
                 "void main() { vHeight = aHeight; vST = vec2(0); }");
    REQUIRE(warnings().size() == 1);
    CHECK_THAT(warnings()[0].message, mentions("nothing writes the input 'aHeight'"));
}

TEST_CASE("loops with known bounds are unrolled, and no others", "[reader]") {
    const auto calls = [](const std::string& loop) {
        const std::string text = "const int N = 3;\nvoid f(int n) {\n" + loop + "\n}\n";
        const std::string unrolled = unrollLoops(text, {{"radius", {{2}, true}}});
        CHECK(std::ranges::count(unrolled, '\n') == std::ranges::count(text, '\n'));
        return occurrences(unrolled, "g");
    };
    CHECK(calls("for (int i = -radius; i <= radius; ++i)\n g(i);") == 5);
    CHECK(calls("for (int i = 2 * N; i > 0; i -= 2) { g(i); }") == 3);
    CHECK(calls("for (int i = 0; i < N; i++) for (int j = 0; j <= i; j++) if (n > 0) g(j); else "
                "n++;") == 6);
    CHECK(calls("for (int i = 0; i < n; ++i) g(i);") == 1);
    CHECK(calls("int N = n; for (int i = 0; i < N; ++i) g(i);") == 1);
    CHECK(calls("for (int i = 0; i < 4; ++i) { g(i); if (n > i) break; }") == 1);
    CHECK(calls("for (int i = 0; i < 4; ++i) { g(i); i += n; }") == 1);
    CHECK(calls("for (int i = 0; i < 100000; ++i) g(i);") == 1);
}

}  // namespace dapple::test
