// Meshes. The parts of an input: an OBJ file; its materials, m.mtl.
#include <algorithm>

#include "assets/arrange.hpp"
#include "assets/obj_file.hpp"
#include "fuzz/target.hpp"

namespace dapple::fuzz {
namespace {

constexpr std::string_view objSample =
    "mtllib m.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 2 2 1 1 0 0\nvt 0 0\nvt 1 1\nvn 0 0 1\n"
    "usemtl a\ns 1\nf 1/1/1 2/2/1 3/1/1 4/2/1\nusemtl b\ns off\nf 1 2 5 3 -2\n\f"
    "newmtl a\nKd 1 0 0\nmap_Kd -s 2 -o 1 1 wood 1.png\nnewmtl b\nKd 0.5\n";

bool isSoundVertex(const Vertex& vertex) {
    const auto isUnit = [](glm::vec3 way) { return std::abs(glm::length(way) - 1) < 1e-3f; };
    return glm::length(glm::vec3{vertex.position}) < 1.001f && isUnit(vertex.normal) &&
           isUnit(vertex.tangent) && std::isfinite(vertex.texCoord.s) &&
           std::isfinite(vertex.texCoord.t);
}

}  // namespace

bool checkObj(std::string_view input) {
    const std::vector<std::string> parts = partsOf(input, 2);
    const Path file = inputFile("m.obj");
    FileReader files = readerOf({{file, parts[0]}, {inputFile("m.mtl"), parts[1]}});
    Result<ObjFile> obj = attempt([&] { return loadObj(file, files); });
    if (!obj.value) {
        require(obj.problems[0].where.file == file, "a refusal names the file");
        return false;
    }
    MeshData& mesh = obj.value->mesh;
    require(mesh.indices.size() == 3 * obj.value->triangles, "every triangle is there");
    require(std::ranges::all_of(mesh.vertices, isSoundVertex), "every vertex is sound");
    arrange(mesh, static_cast<Primitive>(input.size() % 7), 4);
    require(std::ranges::max(mesh.indices) < mesh.vertices.size(), "every index has its vertex");
    return true;
}

Samples objSamples() {
    Samples samples = filesIn("tests/data/obj", ".obj");
    samples.emplace_back(objSample);
    return samples;
}

}  // namespace dapple::fuzz
