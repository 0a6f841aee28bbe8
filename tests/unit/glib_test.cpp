#include "import/glib.hpp"

#include <bit>
#include <random>

#include "assets/primitives.hpp"
#include "assets/shapefile.hpp"
#include "base/text.hpp"
#include "scene/scene_file.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

namespace dapple::test {
namespace {

const std::string glibStages = "Vertex a.vert\nFragment a.frag\n";

struct GlibFolder : ScratchFolder {
    GlibFolder() {
        write("a.vert", "uniform float uA, uB, Timer, uTime, Scale;\nvoid main() {}");
        write("a.frag",
              "uniform int uN; uniform bool uOn; uniform vec4 uColor; uniform vec3 uAt;\n"
              "uniform sampler2D uFlat; uniform samplerCube uCube; uniform sampler3D Noise3;\n"
              "void main() { uFlat; uCube; Noise3; }");
    }

    Scene read(const std::string& text) {
        warnings.clear();
        FileReader files{std::make_shared<Overlay>(Overlay{{*this / "s.glib", text}})};
        return readGlib(*this / "s.glib", path(), files, warnings);
    }

    std::string said() const {
        std::string text;
        for (const Problem& problem : warnings) text += describe(problem) + '\n';
        return text;
    }

    Problems warnings;
};

TEST_CASE_METHOD(GlibFolder, "a program's line gives values and controls", "[glib]") {
    const Scene scene = read(glibStages +
                             "Timer 4\nProgram P uA <.01 .05 .5> uN 3 uOn <true> uColor {1 .5 0} "
                             "uAt {0 0 10} uTime 2\nSphere\n");
    CHECK(said().empty());
    const Material& material = scene.materials.at(0);
    CHECK(material.settings == Settings{{"uA", Numbers{0.05f}},
                                        {"uN", Numbers{3}},
                                        {"uOn", Numbers{1}},
                                        {"uColor", Numbers{1, 0.5f, 0, 1}},
                                        {"uAt", Numbers{0, 0, 10}},
                                        {"uTime", Numbers{2}},
                                        {"Timer", Formula{{"fract(t / 4)"}}}});
    CHECK(material.files.controls ==
          std::map<std::string, std::string>{
              {"uA", "[0.01, 0.5]"}, {"uColor", "[color]"}, {"uAt", "[-20, 20]"}, {"uTime", ""}});
    CHECK(scene.views.at(0).objects.at(0).mesh.arguments == Numbers{1, 60, 60});
}

TEST_CASE_METHOD(GlibFolder, "untidy scenes read as the tidy one does", "[glib]") {
    const Scene tidy = read(glibStages + "Program P uA <0 0.9 1> Scale 2\nSphere 2\n");
    const auto [text, warning] = GENERATE(table<std::string, std::string>({
        {"program P \\ \r\n\tuA < 0. .9 1. >\\\r\nScale 2 \\\r\n\r\nSPHERE 2. # a ball", ""},
        {"Program P uA <0,0.9,1> \\\n # uB 1 \\\n Scale 2 // two\nSphere 2", ""},
        {"Program P uA <0, 0.9, 1> \\ # a slider\n Scale 2\n\xC2\xA0Sphere 2", ""},
        {"Program P uA <0 0.9. 1> Scale 2\nSphere 2", "s.glib:3: warning: '0.9.' is read as 0.9"},
        {"Program P uA <0 0,9 1> Scale 2\nSphere 2", "'0,9' is read as 0.9"},
        {"Program P uA <1 0.9 0> Scale 2 \\\nSphere 2", "s.glib:4: warning: the line before"},
        {"Program P Scale 2\nuA <0 0.9 1>\nSphere 2", "'uA' is read as a uniform"},
        {"Program P uA <0 0.9 1 Scale 2\nSphere 2", ""},
        {"Program P uA <0 0.9 1> uAA 1 Scale 2\nSphere 2", "'uAA'; did you mean 'uA'?"},
        {"Program P uA <0 0.9 1> Scale 2\nSpere\nSphere 2",
         "s.glib:4: warning: unknown command 'Spere'; did you mean 'Sphere'?"},
        {"Vertex A.VERT\nProgram P uA <0 0.9 1> Scale 2\nSphere 2", "differs in case"},
        {"Vertex .\\a.vert\nFragment a\nProgram P uA <0 0.9 1> Scale 2\nSphere 2", ""},
    }));
    CAPTURE(text);
    CHECK(read("\xEF\xBB\xBF" + glibStages + text) == tidy);
    CHECK(warnings.size() == (warning.empty() ? 0 : 1));
    CHECK_THAT(said(), mentions(warning));
}

TEST_CASE_METHOD(GlibFolder, "the last transform listed acts first", "[glib]") {
    const Scene scene = read(
        "Translate 1 0 0\nPushMatrix\nRotate 90 0 0 1\nScale 2\nBox\nPopMatrix\nBox\n"
        "LookAt 0 0 9 0 0 0 0 1 0\nBox");
    const std::vector<Object>& first = scene.views.at(0).objects;
    const glm::vec4 x{1, 0, 0, 1};
    CHECK(glm::distance(first.at(0).placement * x, glm::vec4{1, 2, 0, 1}) < 1e-6f);
    CHECK(first.at(1).placement * x == glm::vec4{2, 0, 0, 1});
    CHECK(scene.views.at(1).objects.at(0).placement * x == x);
    CHECK_FALSE(scene.views[1].clear);
}

TEST_CASE_METHOD(GlibFolder, "textures belong to the draw", "[glib]") {
    const Scene scene = read(glibStages +
                             "Noise3D 128\nProgram P uFlat 6 uCube 6\nTexture2D 6 one.bmp\nBox\n"
                             "Clamp\nTexture2D 6 two.bmp\nBox\nCubeMap 6 a b c d e f\nRepeat");
    const auto texture = [](const Settings& settings, const char* name) {
        return std::get<TextureRef>(settings.at(name));
    };
    const Settings& shared = scene.materials.at(0).settings;
    const std::vector<Object>& objects = scene.views.at(0).objects;
    CHECK(texture(shared, "uFlat").source == (*this / "one.bmp").string());
    CHECK(texture(shared, "uCube").faces.at(5) == (*this / "f").string());
    CHECK(texture(shared, "Noise3").source == "generated:noise3:128");
    CHECK(objects.at(0).overrides.empty());
    CHECK(objects.at(1).overrides == Settings{{"uFlat", TextureRef{(*this / "two.bmp").string(),
                                                                   Filter::Linear, Wrap::Clamp}}});
}

TEST_CASE_METHOD(GlibFolder, "a scene past a limit is refused with its line", "[glib]") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"Sphere nan", "not a finite number"},
        {"Translate 1e99 0 0", "not a finite number"},
        {"Sphere 1 100000 100000", "limit of 20000000 triangles"},
        {"PointCloud 1e9 1e9 1e9", "limit of 20000000 triangles"},
        {"Texture2D 6 99999 1", "sides are 1 to 16384"},
        {"Texture2D -1 a.bmp", "a texture unit is"},
        {"CubeMap 6 a.bmp", "six files"},
        {"NumPatchVertices 0", "a patch has 1 to 32"},
    }));
    const auto result = attempt([&, line = text] { return read("\n" + line); });
    REQUIRE_FALSE(result.value);
    CHECK_THAT(describe(result.problems.at(0)), mentions("s.glib:2: error") && mentions(cause));
}

TEST_CASE("a quad's (s,t) run as on the cube map's face that it would be", "[glib]") {
    // The corner at (0, 0), from the table of faces in the OpenGL specification with t upward.
    const auto [shape, offset, corner] = GENERATE(table<std::string, float, std::string>({
        {"glman-quad-yz", 5.0f, "5 -2 2"},
        {"glman-quad-yz", -5.0f, "-5 -2 -2"},
        {"glman-quad-xz", 5.0f, "-2 5 2"},
        {"glman-quad-xz", -5.0f, "-2 -5 -2"},
        {"glman-quad-xy", 5.0f, "-2 -2 5"},
        {"glman-quad-xy", -5.0f, "2 -2 -5"},
    }));
    const MeshData mesh = makePrimitive(shape, {offset, 2, 1, 1});
    const Vertex& first = *std::ranges::find(mesh.vertices, glm::vec2{0}, &Vertex::texCoord);
    CHECK(fmt::format("{:g} {:g} {:g}", first.position.x, first.position.y, first.position.z) ==
          corner);
    CHECK(first.normal.x + first.normal.y + first.normal.z == Approx(1));
}

TEST_CASE("glman's solids keep their own coordinates", "[glib]") {
    const Bounds cone = makePrimitive("glman-cone", {2, 3}).bounds;
    CHECK(cone.min == glm::dvec3{-2, 0, -2});
    CHECK(cone.max == glm::dvec3{2, 3, 2});
    CHECK(makePrimitive("glman-wire-box").indices.size() == std::size_t{2} * 12);
    CHECK(makePrimitive("glman-soccerball").indices.size() == std::size_t{3} * (12 * 5 + 20 * 6));
    CHECK(makePrimitive("glman-soccerball", {1, 11}).indices.size() == std::size_t{3} * 5);
    CHECK(makePrimitive("glman-soccerball", {1, 12}).indices.size() == std::size_t{3} * 6);
    const MeshData cloud = makePrimitive("glman-jitter-cloud", {2, 3, 4});
    CHECK(cloud.indices.size() == 24);
    for (const Vertex& vertex : cloud.vertices) CHECK(vertex.position.z == 2 * vertex.texDepth - 1);
}

TEST_CASE("a shapefile's parts are separate lines, and a cut one is refused", "[glib]") {
    std::string bytes{"\0\0\x27\x0A", 4};
    bytes.resize(107);
    bytes += static_cast<char>((44 + 2 * 4 + 4 * 16) / 2);
    const auto add = [&](std::uint64_t value, int size) {
        for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
    };
    for (const int whole : {3, 0, 0, 0, 0, 0, 0, 0, 0, 2, 4, 0, 2}) add(whole, 4);
    for (const double number : {0., 0., 1., 0., 5., 6., 7., 8.})
        add(std::bit_cast<std::uint64_t>(number), 8);
    const MeshData mesh = decodeShapefile(bytes, "a.shp");
    CHECK(mesh.indices == std::vector<std::uint32_t>{0, 1, 2, 3});
    CHECK(mesh.bounds.max == glm::dvec3{7, 8, 0});
    for (std::size_t size = 0; size < bytes.size(); ++size)
        REQUIRE_THROWS_AS(decodeShapefile(bytes.substr(0, size), "a.shp"), Failure);
}

TEST_CASE_METHOD(GlibFolder, "any jumble of commands is refused or survives a save", "[glib]") {
    const std::vector<std::string_view> commands = words(
        "Program Program Vertex Fragment Geometry LookAt Ortho Perspective Background Clear Color "
        "Translate Rotate Scale PushMatrix PopMatrix Sphere WireTorus QuadXY Soccerball Obj ObjAdj "
        "Texture2D Texture3D CubeMap Noise3D RenderToTexture Timer GSTAP glBegin glVertex glEnd "
        "Triangles NumPatchVertices WindowSize MessageBox LineWidth Clamp uA");
    const std::vector<std::string_view> arguments = words(
        "1 1 2 6 6 8 0 .5 -3. 1e30 0.9. 0,5 1,2,3 < > { } [ ] <0 1> <true> uA uOn uColor uFlat "
        "uCube Noise3 a.vert a.frag gl_patches gl_quads \\ # // \" é");
    std::mt19937 random{8};
    int readable = 0;
    for (int round = 0; round < 400; ++round) {
        std::string text = glibStages;
        for (int line = 0; line < 10; ++line) {
            text += commands[random() % commands.size()];
            for (unsigned count = random() % 10; count > 0; --count)
                text += fmt::format(" {}", arguments[random() % arguments.size()]);
            text += '\n';
        }
        CAPTURE(text);
        const Result<Scene> scene = attempt([&] { return read(text); });
        if (!scene.value) {
            REQUIRE(scene.problems.at(0).where.line > 0);
            continue;
        }
        ++readable;
        const Path saved = *this / "s.dapple";
        REQUIRE(parseScene(printScene(*scene.value, saved), saved) == *scene.value);
    }
    CHECK(readable > 100);
}

}  // namespace
}  // namespace dapple::test
