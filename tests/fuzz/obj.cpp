// The input is both an OBJ file and, as m.mtl, its materials.
#include "assets/arrange.hpp"
#include "assets/obj_file.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace dapple;
    const Path folder = normalPath("/no such folder");
    const std::string text{data, size};
    FileReader files{
        std::make_shared<Overlay>(Overlay{{folder / "m.obj", text}, {folder / "m.mtl", text}})};
    Result<ObjFile> obj = attempt([&] { return loadObj(folder / "m.obj", files); });
    if (!obj.value) return 0;
    MeshData& mesh = obj.value->mesh;
    if (mesh.indices.size() != 3 * obj.value->triangles) std::abort();
    for (const Vertex& vertex : mesh.vertices)
        if (glm::any(glm::isnan(vertex.position + vertex.tangent))) std::abort();
    arrange(mesh, Primitive::TrianglesAdjacency);
    return 0;
}
