#include "import/library.hpp"

#include "base/base64.hpp"
#include "import/open.hpp"
#include "import/png_scene.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

namespace dapple {
namespace {

std::string surfaceWith(std::string_view declarations) {
    return fmt::format("#version 330 core\n{}\nout vec4 c;\nvoid main() {{ c = vec4(1); }}\n",
                       declarations);
}

TEST_CASE("a shader is kept until one of its files changes", "[library]") {
    const test::ScratchFolder folder;
    const Path included = folder.write("part.glsl", "uniform float a;\n");
    const Material material{.surface =
                                folder.write("s.frag", surfaceWith("#include \"part.glsl\""))};
    Library library{test::sourceFolder()};
    const ShaderPtr first = library.surface(material).shader;
    REQUIRE(first);
    CHECK(library.dependencies().contains(included));
    library.reload(folder / "other.glsl");
    CHECK(library.surface(material).shader == first);

    library.setOverlay(included, "uniform float b;\n");
    CHECK(library.surface(material).shader->parameters.at(0).name == "b");
    library.setOverlay(included, std::nullopt);
    const ShaderPtr lastGood = library.surface(material).shader;
    CHECK(lastGood->parameters.at(0).name == "a");

    fs::remove(included);
    library.reload(included);
    CHECK(library.surface(material).shader == lastGood);
    CHECK(hasErrors(library.surface(material).problems));
}

TEST_CASE("a user's folder is listed beside the bundled shaders", "[library]") {
    const test::ScratchFolder folder;
    const Path own = folder.write("dots.frag", surfaceWith(""));
    Library library{test::sourceFolder()};
    library.addFolder(folder.path());
    CHECK(library.resolve(EntryKind::Surface, "dots") == "dots");
    CHECK(library.resolve(EntryKind::Surface, own) == own);
    CHECK_THROWS_WITH(library.resolve(EntryKind::Surface, "dost"), mentions("did you mean 'dots'"));
    library.reload(folder.write("zebra.frag", surfaceWith("")));
    CHECK(library.resolve(EntryKind::Surface, "zebra") == folder / "zebra.frag");
}

TEST_CASE("a file takes its own place in the scene", "[library]") {
    const test::ScratchFolder folder;
    Library library{test::sourceFolder()};
    Scene scene = plainScene(library);
    Problems warnings;
    const auto open = [&](std::string_view name, std::string_view content) {
        return openInto(scene, folder.write(name, content), library, warnings);
    };
    folder.write("s.dapple", R"({"format":1,"materials":[{"surface":"s.frag","values":{"a":3}}]})");
    CHECK_FALSE(open("s.frag", surfaceWith("uniform float a;")));
    CHECK_FALSE(open("M.OBJ", ""));
    CHECK_FALSE(open("e.glsl", "vec4 color(vec4 pixel) { return pixel; }"));
    CHECK(scene.materials.at(0).settings == Settings{{"a", Numbers{3}}});
    CHECK(scene.views[0].objects.at(0).mesh.source == folder / "M.OBJ");
    CHECK(scene.stack.at(0).source == folder / "e.glsl");

    const Scene before = scene;
    CHECK_THROWS_WITH(open("notes.txt", ""), mentions("does not open this kind"));
    CHECK_THROWS_WITH(open("photo.heic", "....ftypheic"), mentions("does not open a HEIC picture"));
    CHECK_THROWS_WITH(open("binary.frag", {"\x7F\0\1", 3}), mentions("not a text file"));
    CHECK_THROWS_WITH(open("bad.dapple", "{"), mentions("bad.dapple:1"));
    CHECK(scene == before);
    CHECK(open("empty.dapple", R"({"format": 1})"));
    CHECK(scene == Scene{});
}

TEST_CASE("base64 follows RFC 4648", "[library]") {
    const std::map<std::string, std::string> examples{
        {"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foobar", "Zm9vYmFy"}, {"\xFF\xFE\x80", "//6A"}};
    for (const auto& [bytes, text] : examples) {
        CHECK(toBase64(bytes) == text);
        CHECK(fromBase64(text) == bytes);
    }
    CHECK_FALSE(fromBase64("Zm 9v"));
}

TEST_CASE("a PNG's embedded file cannot stand in for one outside it", "[library]") {
    const test::ScratchFolder folder;
    const std::string name = GENERATE("../mine.frag", "/mine.frag", "a/../../mine.frag");
    const Path png = folder.write(
        "shot.png", encodePng(Image::blank({1, 1}), {{"dapple:scene", R"({"format": 1})"},
                                                     {"dapple:file:0", name + "\nZm8="}}));
    Library library{test::sourceFolder()};
    CHECK_THROWS_WITH(loadPngScene(png, library), mentions("is damaged"));
    CHECK(library.overlay().empty());
}

}  // namespace
}  // namespace dapple
