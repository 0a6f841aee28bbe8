#include "assets/obj_file.hpp"

#include <tiny_obj_loader.h>

namespace dapple {

ObjFile loadObj(const Path& file, FileReader& files, bool fit, const Progress& /*progress*/) {
    tinyobj::ObjReader reader;
    if (!reader.ParseFromString(files.text(file, limits::fileBytes), ""))
        fail({file}, "{}", reader.Error());
    const std::vector<double>& numbers = reader.GetAttrib().vertices;
    ObjFile obj;
    for (const tinyobj::shape_t& shape : reader.GetShapes()) {
        for (const tinyobj::index_t& index : shape.mesh.indices) {
            const std::size_t at = std::size_t{3} * index.vertex_index;
            if (at >= numbers.size()) fail({file}, "a face uses a vertex that is missing");
            obj.mesh.indices.push_back(obj.mesh.vertices.size());
            obj.mesh.vertices.push_back({{numbers[at], numbers[at + 1], numbers[at + 2], 1}});
        }
    }
    obj.triangles = obj.mesh.indices.size() / 3;
    if (obj.triangles == 0) fail({file}, "the file has no faces");
    obj.bounds = boundsOf(obj.mesh.vertices);
    const glm::vec3 centre{(obj.bounds.min + obj.bounds.max) / 2.0};
    const float radius = glm::distance(obj.bounds.min, obj.bounds.max) / 2;
    for (std::size_t i = 0; i < obj.triangles; ++i) {
        const std::span corners = std::span{obj.mesh.vertices}.subspan(3 * i, 3);
        const glm::vec3 normal = glm::cross(glm::vec3{corners[1].position - corners[0].position},
                                            glm::vec3{corners[2].position - corners[0].position});
        obj.area += glm::length(normal) / 2;
        for (Vertex& corner : corners) {
            corner.normal = glm::normalize(normal);
            if (fit) corner.position = {(glm::vec3{corner.position} - centre) / radius, 1};
            corner.texCoord = glm::vec2{corner.position} * 0.5f + 0.5f;
        }
    }
    obj.mesh.bounds = boundsOf(obj.mesh.vertices);
    return obj;
}

}  // namespace dapple
