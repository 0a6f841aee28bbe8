#include "assets/shapefile.hpp"

#include <bit>
#include <cmath>
#include <limits>

#include "assets/bytes.hpp"
#include "base/limits.hpp"

namespace dapple {
namespace {

struct ShapeBytes {
    std::string_view bytes;
    const Path& file;

    std::uint64_t whole(std::size_t offset, ByteOrder order = ByteOrder::Little) const {
        if (offset + 4 > bytes.size()) fail({file}, "the shapefile is cut short or damaged");
        return numberAt(bytes, offset, 4, order);
    }

    float coordinate(std::size_t offset) const {
        const auto value = std::bit_cast<double>(whole(offset + 4) << 32 | whole(offset));
        if (std::isnan(value) || std::abs(value) > std::numeric_limits<float>::max())
            fail({file}, "a coordinate is not a finite number");
        return static_cast<float>(value);
    }
};

/// A record is a type, a box, the counts of parts and points, each part's start, and the points.
void addPolylines(MeshData& mesh, const ShapeBytes& record) {
    // Those with heights or measures have ten or twenty more, and begin alike.
    const std::uint64_t type = record.whole(0) % 10;
    if (type != 3 && type != 5) return;
    const std::size_t parts = record.whole(36);
    const std::size_t points = record.whole(40);
    for (std::size_t point = 0, part = 0; point < points; ++point) {
        const std::size_t offset = 44 + 4 * parts + 16 * point;
        const auto index = static_cast<std::uint32_t>(mesh.vertices.size());
        if (index == limits::vertices)
            fail({record.file}, "it has more than the limit of {} vertices", limits::vertices);
        mesh.vertices.push_back({{record.coordinate(offset), record.coordinate(offset + 8), 0, 1}});
        if (part < parts && record.whole(44 + 4 * part) == point)
            ++part;
        else if (point > 0)
            mesh.indices.insert(mesh.indices.end(), {index - 1, index});
    }
}

}  // namespace

MeshData decodeShapefile(std::string_view bytes, const Path& file) {
    const ShapeBytes all{bytes, file};
    if (all.whole(0, ByteOrder::Big) != 9994) fail({file}, "this is not a shapefile");
    MeshData mesh{.primitive = Primitive::Lines};
    for (std::size_t offset = 100; offset < bytes.size();) {
        const std::size_t length = 2 * all.whole(offset + 4, ByteOrder::Big);
        addPolylines(mesh, {bytes.substr(offset + 8, length), file});
        offset += 8 + length;
    }
    if (mesh.indices.empty()) fail({file}, "the shapefile has no lines and no polygons");
    mesh.bounds = boundsOf(mesh.vertices);
    return mesh;
}

}  // namespace dapple
