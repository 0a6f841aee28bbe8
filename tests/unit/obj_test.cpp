#include <random>

#include "assets/obj_file.hpp"
#include "assets/primitives.hpp"
#include "base/text.hpp"
#include "mesh_checks.hpp"
#include "support/folders.hpp"

namespace dapple::test {
namespace {

const std::string squareVertices = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

Path objCases() { return sourceFolder() / "tests/data/obj"; }

ObjFile objCase(std::string_view name) {
    FileReader files;
    return loadObj(objCases() / name, files);
}

/// With `materials` as m.mtl, and an empty "wood 1.png", beside it.
ObjFile objOf(const std::string& text, const std::string& materials = "") {
    const Path folder = normalPath("/no such folder");
    FileReader files{std::make_shared<Overlay>(Overlay{
        {folder / "m.obj", text}, {folder / "m.mtl", materials}, {folder / "wood 1.png", ""}})};
    return loadObj(folder / "m.obj", files, {.fit = false});
}

std::string warningsOfObj(const ObjFile& obj) {
    std::string all;
    for (const Problem& problem : obj.mesh.warnings) all += describe(problem) + "\n";
    return all;
}

/// Positions and faces only, with three vertices of its own for each face.
std::string bareObj(const MeshData& mesh) {
    std::string text;
    for (const MeshTriangle& triangle : trianglesOf(mesh)) {
        for (const Vertex& corner : triangle.corners)
            text += fmt::format("v {} {} {}\n", corner.position.x, corner.position.y,
                                corner.position.z);
        text += "f -3 -2 -1\n";
    }
    return text;
}

/// "error naming index 9, line 6" asks for both; what is in brackets is an aside.
void checkObjError(std::string_view name, std::string_view wanted) {
    const auto result = attempt([&] { return objCase(name); });
    REQUIRE(result.problems.size() == 1);
    const Problem& problem = result.problems.front();
    CHECK(problem.where.file == objCases() / name);
    for (const std::string_view part : split(wanted.substr(0, wanted.find('(')), ',')) {
        if (part.starts_with("line "))
            CHECK(problem.where.line == parseNumber(part.substr(5)));
        else
            CHECK_THAT(problem.message, mentions(std::string{part}));
    }
}

/// A strip of unit squares, spelt in every way that means the same.
std::string untidyStrip(int squares, std::mt19937& random) {
    const auto pick = [&](std::initializer_list<std::string_view> choices) {
        return choices.begin()[random() % choices.size()];
    };
    const auto gap = [&] {
        return pick({" ", " ", " ", "\t", "   ", "\xC2\xA0", " \\\n", "\\ \r\n "});
    };
    const auto end = [&] {
        return pick({"\n", "\n", "\r\n", " \n\n", " # f 1 2 3 \\\n", "\ng a\\\n\t"});
    };
    std::string text;
    for (int x = 0; x <= squares; ++x) {
        for (const int y : {0, 1})
            text += fmt::format("v {}{}{}{}{}{}{}", x, pick({"", ".", ".000", "e0", "E+00"}), gap(),
                                y, gap(), pick({"0", "-0.0", ".0", "+0"}), end());
        if (x == 0) continue;
        text += "f ";
        for (const int back : {-4, -2, -1, -3})
            text += fmt::format("{}{}{}", gap(), random() % 2 == 0 ? back : 2 * x + 3 + back,
                                pick({"", "/", "//", "/0/0"}));
        text += end();
    }
    return text;
}

}  // namespace

TEST_CASE("every OBJ case gives its triangles, bounds and area, or names its fault", "[assets]") {
    const std::string table = readFile(objCases() / "expected.tsv");
    const std::vector<std::string_view> rows = split(trim(table), '\n');
    REQUIRE(rows.size() > 60);
    for (const std::string_view row : std::span{rows}.subspan(1)) {
        CAPTURE(row);
        const std::vector<std::string_view> fields = split(row, '\t');
        if (constexpr std::string_view error = "error naming "; fields[2].starts_with(error)) {
            checkObjError(fields[0], fields[2].substr(error.size()));
            continue;
        }
        const ObjFile obj = objCase(fields[0]);
        CHECK(obj.triangles == parseNumber(fields[1]));
        CHECK(obj.mesh.indices.size() == 3 * obj.triangles);
        CHECK(obj.area == Approx(*parseNumber(fields[3])).epsilon(1e-6));
        const std::vector<std::string_view> bounds = words(fields[2]);
        for (int i = 0; i < 3; ++i) {
            CHECK(std::abs(obj.bounds.min[i] - *parseNumber(bounds[i])) < 1e-7);
            CHECK(std::abs(obj.bounds.max[i] - *parseNumber(bounds[3 + i])) < 1e-7);
        }
        CHECK(std::ranges::all_of(obj.mesh.vertices, isSound));
        CHECK(std::ranges::all_of(obj.mesh.vertices,
                                  [](const Vertex& vertex) { return vertex.normal.z > 0.999f; }));
    }
}

TEST_CASE("OBJ materials are found however their files are named", "[assets]") {
    for (const std::string name :
         {"mtl_ok", "mtl_file_with_space", "mtl_backslash", "mtl_dot_backslash",
          "mtl_windows_absolute", "mtl_wrong_case", "mtl_two_libraries", "mtl_has_bom",
          "bom_then_mtllib", "mtl_material_with_space"}) {
        CAPTURE(name);
        const ObjFile obj = objCase(name + ".obj");
        CHECK(warningsOfObj(obj).empty());
        CHECK(obj.mesh.parts.at(0).color == glm::vec3{1, 0, 0});
    }
    CHECK(objCase("mtl_kd_one_number.obj").mesh.parts.at(0).color == glm::vec3{0.5f});
    CHECK(objCase("mtl_without_kd.obj").mesh.parts.empty());
    const ObjFile several = objOf("mtllib my lost.mtl  my\\ other.mtl m.mtl # mine\n" +
                                      squareVertices + "usemtl a\nf 1 2 3\n",
                                  "newmtl a\nKd 0 0 255\n");
    CHECK(several.mesh.parts.at(0).color == glm::vec3{0, 0, 1});
    CHECK_THAT(warningsOfObj(several), mentions("'my lost.mtl'") && mentions("'my other.mtl'"));
}

TEST_CASE("what is mended or left out of an OBJ is a warning with its line", "[assets]") {
    CHECK_THAT(warningsOfObj(objCase("mtl_missing.obj")),
               mentions(":1: warning: cannot find the material file 'nowhere.mtl'"));
    CHECK_THAT(warningsOfObj(objCase("mtl_texture_backslash.obj")),
               mentions("tex.mtl:3: warning: cannot find the texture 'textures/wood 1.png'"));
    CHECK_THAT(warningsOfObj(objCase("nan_normal.obj")), mentions(":5: warning: normals"));
    CHECK_THAT(warningsOfObj(objCase("vn_referenced_but_absent.obj")),
               mentions(":5: warning: faces use normals"));
    const std::string square = squareVertices + "f 1 2 3 4\n";
    CHECK_THAT(warningsOfObj(objOf(square + "f 1 2\n")), mentions(":6: warning: faces with fewer"));
    CHECK_THAT(warningsOfObj(objOf(square + "v1 2 3\n")),
               mentions(":6: warning: unknown statements such as 'v1'"));
    CHECK_THAT(warningsOfObj(objOf(square + "vt -1.#IND 0\n")), mentions(":6: warning: (s,t)"));
    CHECK_THAT(warningsOfObj(objOf("usemtl oak\n" + square)), mentions("defines 'oak'"));
    CHECK_THAT(warningsOfObj(objOf("mtllib m.mtl\n" + square, "newmtl a\nKd 0,5 0 0\n")),
               mentions("m.mtl:2: warning: '0,5' has a decimal comma"));
}

TEST_CASE("words that tinyobjloader would half read are errors", "[assets]") {
    const auto fails = [](const std::string& line, const std::string& cause) {
        CHECK_THROWS_WITH(objOf(squareVertices + line + "\nf 1 2 3\n"),
                          mentions("m.obj:5:") && mentions(cause));
    };
    fails("v 1 2 -1.#IND", "'-1.#IND' is not a finite number");
    fails("v 1 2 3mm", "'3mm' is not a number");
    fails("v 1 2 3e", "'3e' is not a number");
    fails("v 1 2 1e99999999999", "number");
    fails(
        "v 1 2 \xE2\x88\x92"
        "3",
        "is not a number");
    fails("vn 0,0 0,0 1,0", "decimal comma");
    fails("f 1 2 3.5", "'3.5' is not a corner");
    fails("f 1 2 4294967299", "'4294967299' is not a corner");
    fails("f 1/2 2/1 3/1\nvt 0 0", "index 2 is out of range");
    CHECK_THROWS_WITH(objOf("version https://git-lfs.github.com/spec/v1\n"), mentions("Git LFS"));
    CHECK_THROWS_WITH(objOf("ply\nformat ascii 1.0\n"), mentions("PLY"));
    CHECK_THROWS_WITH(objOf("Dear reader,\n"), mentions("not an OBJ file"));
    std::string huge = squareVertices + "f";
    for (std::size_t i = 0; i <= limits::faceCorners; ++i) huge += " 1";
    CHECK_THROWS_WITH(objOf(huge), mentions("limit"));
}

TEST_CASE("vertex colours arrive as bytes from either range", "[assets]") {
    using Color = glm::vec<4, std::uint8_t>;
    CHECK(objCase("colours_0_1.obj").mesh.vertices[0].color == Color{255, 128, 0, 255});
    CHECK(objCase("colours_0_255.obj").mesh.vertices[0].color == Color{255, 128, 0, 255});
    CHECK(objCase("vertex_w.obj").mesh.vertices[0].color == Color{255});
    const MeshData some = objOf("v 0 0 0\nv 1 0 0 0 0 255\nv 0 1 0\nf 1 2 3\n").mesh;
    CHECK(some.vertices[0].color == Color{255});
    CHECK(some.vertices[1].color == Color{0, 0, 255, 255});
    CHECK(some.vertices[2].color == Color{255});
}

TEST_CASE("faces are gathered into one part for each material", "[assets]") {
    const ObjFile obj = objOf("mtllib m.mtl\n" + squareVertices +
                                  "vt 0.25 0.5\n"
                                  "usemtl Material #1\nf 1 2 3\nusemtl Material #2\nf 1/1 2/1 3/1 "
                                  "4/1\nusemtl Material #1\nf 1 3 4\n",
                              "newmtl Material #1\nKd 0 1 0 # green\nnewmtl Material #2\nKd 0 0 "
                              "0\nmap_Kd -s 2 4 C:\\art\\wood 1.png\n");
    CHECK(warningsOfObj(obj).empty());
    REQUIRE(obj.mesh.parts.size() == 2);
    CHECK(obj.mesh.parts[0].color == glm::vec3{0, 1, 0});
    CHECK(obj.mesh.parts[0].indexCount == 6);
    CHECK(obj.mesh.parts[1].firstIndex == 6);
    CHECK(obj.mesh.parts[1].color == glm::vec3{1});
    CHECK(obj.mesh.parts[1].texture.filename() == "wood 1.png");
    CHECK(obj.mesh.vertices.back().texCoord == glm::vec2{0.5f, 2});
}

TEST_CASE("a mesh is fitted by the vertices that its faces use, in double precision", "[assets]") {
    const MeshData survey = objCase("offset_utm.obj").mesh;
    CHECK(glm::distance(survey.bounds.max, glm::normalize(glm::dvec3{2, 1, 0})) < 1e-6);
    CHECK(glm::distance(survey.bounds.min, -survey.bounds.max) < 1e-6);
    const ObjFile stray = objOf(squareVertices + "v 99 99 99\nf 1 2 3 4\n");
    CHECK(stray.bounds.max == glm::dvec3{1, 1, 0});
    CHECK(stray.mesh.bounds.max == glm::dvec3{1, 1, 0});
}

TEST_CASE("made normals are smooth on curves and hard at edges", "[assets]") {
    const Numbers coarse{1, 24, 12, 2};
    const Numbers severalBatches{1, 180, 100};
    for (const auto& [name, arguments] : {std::pair{"sphere", coarse},
                                          {"cube", coarse},
                                          {"cylinder", coarse},
                                          {"sphere", severalBatches}}) {
        INFO(name);
        const MeshData exact = makePrimitive(name, arguments);
        const MeshData made = objOf(bareObj(exact)).mesh;
        float least = 1;
        for (std::size_t i = 0; i < exact.indices.size(); ++i)
            least = std::min(least, glm::dot(exact.vertices[exact.indices[i]].normal,
                                             made.vertices[made.indices[i]].normal));
        CHECK(least > 0.9999f);  // A face's own normal would give 0.99.
    }
}

TEST_CASE("smoothing groups part faces that would be smooth", "[assets]") {
    const auto vertices = [](const std::string& first, const std::string& second) {
        return objOf("v 0 0 0\nv 0 1 0\nv -4 0 -1\nv 4 0 -1\n" + first + "\nf 1 2 3\n" + second +
                     "\nf 2 1 4\n")
            .mesh.vertices.size();
    };
    CHECK(vertices("s 1", "s 1") == 4);
    CHECK(vertices("s 1", "s 2") == 6);
    CHECK(vertices("s off", "") == 6);
}

TEST_CASE("made (s,t) neither smear nor mirror any triangle", "[assets]") {
    const MeshData mesh = objOf(bareObj(makePrimitive("torus", {0.7f, 0.3f, 12, 24}))).mesh;
    checkFrames(mesh);
    CHECK(std::ranges::all_of(mesh.vertices,
                              [](const Vertex& vertex) { return vertex.tangent.w == 1; }));
    // The torus is 2 across, so where it faces its projection a unit of s or t is 2 long.
    CHECK(std::ranges::all_of(trianglesOf(mesh), [](const MeshTriangle& triangle) {
        const glm::dvec2 lengths{glm::length(triangle.slopes()[0]),
                                 glm::length(triangle.slopes()[1])};
        return std::min(lengths.x, lengths.y) > 1.99 && std::max(lengths.x, lengths.y) < 6;
    }));
    checkFrames(objCase("mixed_vt_vn.obj").mesh);
    checkFrames(objOf(squareVertices + "vt 0 0\nf 1/1 2/1 3/1 4/1\n").mesh);
}

TEST_CASE("tangents part where (s,t) is mirrored", "[assets]") {
    const MeshData mesh =
        objOf(
            "v 0 0 0\nv 0 1 0\nv -1 0 0\nv 1 0 0\nvt 0 0\nvt 0 1\nvt 1 0\nvn 0 0 1\n"
            "f 1/1/1 2/2/1 3/3/1\nf 2/2/1 1/1/1 4/3/1\n")
            .mesh;
    const std::vector<MeshTriangle> triangles = trianglesOf(mesh);
    for (const Vertex& corner : triangles[0].corners)
        CHECK(corner.tangent == glm::vec4{-1, 0, 0, -1});
    for (const Vertex& corner : triangles[1].corners)
        CHECK(corner.tangent == glm::vec4{1, 0, 0, 1});
}

TEST_CASE("an untidy OBJ equals a clean one, also when it is read in pieces", "[assets]") {
    std::mt19937 random{5};
    for (const int squares : {1, 2, 3, 5, 8, 13, 21, 9000}) {
        const std::string text = untidyStrip(squares, random);
        const ObjFile obj = objOf(text);
        CHECK(warningsOfObj(obj).empty());
        CHECK(obj.triangles == std::size_t{2} * squares);
        CHECK(obj.area == squares);
        CHECK(obj.bounds.max == glm::dvec3{squares, 1, 0});
        const auto line = std::ranges::count(text, '\n') + 1;
        CHECK_THROWS_WITH(objOf(text + "f 1 2 x\n"), mentions(fmt::format("m.obj:{}:", line)));
    }
}

TEST_CASE("an OBJ that changes between the two readings of it is refused", "[assets]") {
    const ScratchFolder folder;
    const Path file = folder.write("m.obj", squareVertices + "f 1 2 3\n#      \n");
    const Progress rewrite{[&](float share) {
        if (share > 0) writeFile(file, squareVertices + "f 1 2 3\nf 1 3 4\n");
    }};
    FileReader files;
    CHECK_THROWS_WITH(loadObj(file, files, {}, rewrite), mentions("changed while"));
}

}  // namespace dapple::test
