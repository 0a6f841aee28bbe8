#include "import/web_shader.hpp"

#include "editor/shader_files.hpp"
#include "import/zeroing.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

namespace dapple::test {
namespace {

constexpr std::string_view sampleToy = R"(#define V vec2
struct S { float a[2]; V b; } s;
uniform float gain = 1.; // [0, 2]
void mainImage(out vec4 c, vec2 p) { S t; float x, \
y[2]; for (int i; i < 2; i++) c += texture(iChannel0, p); }
)";

constexpr std::string_view sampleExport = R"({"Shader": {"info": {"name": "n"}, "renderpass": [
{"type": "image", "code": "void mainImage(out vec4 c, vec2 p) {\n c = texture(iChannel0, p); }",
 "inputs": [{"channel": 0, "ctype": "buffer", "id": 257, "sampler": {"filter": "linear"}}]},
{"type": "buffer", "outputs": [{"id": 257}], "code": "void mainImage(out vec4 c, vec2 p) {}"}]}})";

constexpr std::string_view sampleIsf = R"(/*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"},
{"NAME": "n", "TYPE": "long", "VALUES": [1, 2], "LABELS": ["a"], "MIN": 1, "MAX": 2}],
"PASSES": [{"TARGET": "t", "WIDTH": "$WIDTH/$n", "PERSISTENT": true}, {"TARGET": "u"}]}*/
void main() { gl_FragColor = IMG_THIS_PIXEL(inputImage); }
)";

Result<std::optional<Shader>> readWebText(const std::string& text, ShaderRole role) {
    const Path file = normalPath("/no such folder/a");
    FileReader files{std::make_shared<Overlay>(Overlay{{file, text}})};
    return attempt([&] { return readWebShader(file, role, file.parent_path(), files); });
}

TEST_CASE("a shader's format is told from its content", "[web]") {
    CHECK(webFormatOf(sampleToy) == WebFormat::ShadertoyCode);
    CHECK(webFormatOf(sampleExport) == WebFormat::ShadertoyExport);
    CHECK(webFormatOf(sampleIsf) == WebFormat::Isf);
    CHECK(webFormatOf("// a\n/* {} */ void mainImage() { iResolution; } void main() {}") ==
          WebFormat::Isf);
    CHECK_FALSE(webFormatOf("// was mainImage\nvec4 color(vec4 pixel) { return pixel; }"));
    CHECK_FALSE(webFormatOf("uniform vec3 iResolution; void mainImage() {} void main() {}"));
    CHECK_FALSE(webFormatOf(R"({"format": 1})"));
}

TEST_CASE("only what is surely an uninitialised variable is zeroed", "[web]") {
    CHECK(withVariablesZeroed("highp vec2 a, b = f(1, c), d;") ==
          "highp vec2 a = vec2(0), b = f(1, c), d = vec2(0);");
    CHECK(withVariablesZeroed("#define L for (int i; i < 2; i++)") ==
          "#define L for (int i = int(0); i < 2; i++)");
    CHECK(withVariablesZeroed("void f(out mat2x3 m) {}") ==
          "void f(out mat2x3 m) { m = mat2x3(0);}");
    for (const std::string_view text :
         {"uniform float a; const float b = 1.; in vec2 c; float f(float x, vec2 y);",
          "struct S { float a; vec2 b; }; uniform B { float c; } d;",
          "#define S struct\nS T { int a; };",
          "#define FIELDS float a; float b;\n#define ARGS vec3 p, float t",
          "#define A a = 1.\nfloat A;", "MEMBERS(float a; float b;)",
          "float a\n#if X\n= 1.\n#endif\n;", "#define END }\nvoid f() { END ; float a[2];"})
        CHECK(withVariablesZeroed(text) == text);
}

TEST_CASE("a web shader past a limit is refused", "[web]") {
    std::string passes;
    for (std::size_t i = 0; i < limits::passes; ++i) passes += "{},";
    const auto many = readWebText(
        fmt::format(R"(/*{{"PASSES": [{}{{}}]}}*/ void main() {{}})", passes), ShaderRole::Effect);
    CHECK(many.problems.at(0).message == R"("PASSES" has 65 entries; the limit is 64)");
    const auto large = readWebText(fmt::format(R"(/*{{"PASSES": [{}]}}*/ void main() {{{}}})",
                                               passes, std::string(70'000, ' ')),
                                   ShaderRole::Effect);
    CHECK(large.problems.at(0).message == "its passes together are larger than the limit of 4 MiB");
}

TEST_CASE("a copy of an export is a folder of tabs with the same order and wiring", "[web]") {
    const ScratchFolder folder;
    const Path file = folder.write("a.json", R"json({"renderpass": [
{"type": "common", "code": "#define M void mainImage(out vec4 c, vec2 p)"},
{"type": "image", "code": "M {}", "inputs": [
 {"channel": 1, "type": "buffer", "id": 258, "sampler": {"filter": "nearest", "wrap": "repeat"}},
 {"channel": 2, "type": "texture", "filepath": "/a/b.png", "sampler": {"filter": "mipmap", "vflip": "false"}}]},
{"type": "buffer", "outputs": [{"id": 258}], "code": "M {}"},
{"type": "buffer", "outputs": [{"id": 257}], "code": "M {}"}]})json");
    Library library{sourceFolder()};
    const Path copy = copyShader(EntryKind::Surface, file, folder.path(), library).at(file);
    CHECK(copy == folder / "a-copy/Image.glsl");
    FileReader files;
    const ShadertoyTabs tabs = readSeveralTabs(copy, {}, files).value();
    CHECK(tabs.common.text().starts_with("#define M"));
    CHECK(tabs.passes.at(0).name == "Buffer B");
    const std::map<int, ShadertoyInput>& inputs = tabs.passes.at(2).inputs;
    CHECK(inputs.at(1).what == "Buffer B");
    CHECK(inputs.at(1).sampling == TextureRef{"", Filter::Nearest, Wrap::Repeat, false});
    CHECK(inputs.at(2).what == "/a/b.png");
    CHECK(inputs.at(2).sampling == TextureRef{"", Filter::Mipmap, Wrap::Clamp, true});
}

TEST_CASE("a lone sound pass is refused by name", "[web]") {
    CHECK_THAT(readWebText("vec2 mainSound(int i, float t) {}", ShaderRole::Surface)
                   .problems.at(0)
                   .message,
               mentions("sound pass"));
}

TEST_CASE("an added folder lists its web shaders without loading them", "[web]") {
    const ScratchFolder folder;
    folder.write("zz-filter.fs", sampleIsf);
    folder.write("zz-toy.glsl", sampleToy);
    folder.write("zz-filter.vs", "");
    Library library{sourceFolder()};
    library.addFolder(folder.path());
    for (const EntryKind kind : {EntryKind::Surface, EntryKind::Effect}) {
        const std::vector<LibraryEntry>& entries = library.entries(kind);
        CHECK(entries.back().name == "zz-toy");
        CHECK(std::ranges::count(entries, "zz-filter", &LibraryEntry::name) == 1);
    }
    CHECK(library.dependencies().empty());
}

}  // namespace
}  // namespace dapple::test
