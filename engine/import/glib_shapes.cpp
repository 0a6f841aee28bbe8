#include "import/glib_shapes.hpp"

#include <algorithm>

namespace dapple {
namespace {

/// The arguments are `offsets` free numbers, then `lengths` sizes, then counts.
struct GlibShape {
    std::string_view command;
    std::string_view source;
    Numbers defaults;
    std::size_t offsets = 0;
    std::size_t lengths = 0;
};

const std::vector<GlibShape>& glibShapes() {
    static const std::vector<GlibShape> shapes{
        {"sphere", "sphere", {1, 60, 60}, 0, 1},
        {"torus", "torus", {1, 0.5f, 20, 40}, 0, 2},
        {"box", "cube", {2, 2, 2, 1}, 0, 3},
        {"cube", "cube", {2, 2, 2, 1}, 0, 3},
        {"wirebox", "glman-wire-box", {2, 2, 2}, 0, 3},
        {"wirecylinder", "glman-cylinder", {1, 1, 24, 4}, 0, 2},
        {"wirecone", "glman-cone", {1, 1, 24, 4}, 0, 2},
        {"teapot", "teapot", {1}, 0, 1},
        {"cylinder", "glman-cylinder", {1, 1, 64, 24}, 0, 2},
        {"cone", "glman-cone", {1, 1, 64, 24}, 0, 2},
        {"quadxy", "glman-quad-xy", {0, 1, 4, 4}, 1, 1},
        {"quadxz", "glman-quad-xz", {0, 1, 4, 4}, 1, 1},
        {"quadyz", "glman-quad-yz", {0, 1, 4, 4}, 1, 1},
        {"diskxy", "glman-disk", {0, 1, 64, 8}, 1, 1},
        {"quadbox", "glman-quad-box", {10}},
        {"pointcloud", "glman-point-cloud", {10, 10, 10}},
        {"jittercloud", "glman-jitter-cloud", {10, 10, 10}},
        {"xarrow", "glman-arrow", {100, 24}},
        {"soccerball", "glman-soccerball", {1}, 0, 1},
    };
    return shapes;
}

const GlibShape* findGlibShape(std::string_view command) {
    const auto found = std::ranges::find(glibShapes(), command, &GlibShape::command);
    if (found != glibShapes().end()) return &*found;
    const bool wire = command.starts_with("wire") && !command.starts_with("wirewire");
    return wire ? findGlibShape(command.substr(4)) : nullptr;
}

/// Each primitive starts `step` vertices after the last one, and takes those at `corners`.
struct BeginMode {
    std::string_view name;
    std::string_view source;
    Primitive primitive;
    std::size_t step;
    std::vector<std::size_t> corners;
};

std::vector<BeginMode> beginModes(int patchVertices) {
    using enum Primitive;
    std::vector<std::size_t> patch(patchVertices);
    for (std::size_t i = 0; i < patch.size(); ++i) patch[i] = i;
    return {
        {"gl_points", "glman-points", Points, 1, {0}},
        {"gl_lines", "glman-lines", Lines, 2, {0, 1}},
        {"gl_line_strip", "glman-lines", Lines, 1, {0, 1}},
        {"gl_lines_adjacency", "glman-lines-adjacency", LinesAdjacency, 4, {0, 1, 2, 3}},
        {"gl_line_strip_adjacency", "glman-lines-adjacency", LinesAdjacency, 1, {0, 1, 2, 3}},
        {"gl_triangles", "glman-triangles", Triangles, 3, {0, 1, 2}},
        {"gl_quads", "glman-triangles", Triangles, 4, {0, 1, 2, 0, 2, 3}},
        {"gl_patches", "glman-patches", Patches, patch.size(), patch},
    };
}

}  // namespace

bool isGlibShape(std::string_view command) { return findGlibShape(command) != nullptr; }

std::optional<MeshRef> glibShape(std::string_view command, GlibWords words, GlibNotes& notes) {
    const GlibShape& shape = *findGlibShape(command);
    const Numbers given = glibNumbers(words.subspan(1), shape.offsets + shape.lengths, notes);
    MeshRef mesh{.source = std::string{shape.source}, .arguments = shape.defaults, .fit = false};
    std::copy_n(given.begin(), std::min(given.size(), shape.defaults.size()),
                mesh.arguments.begin());
    for (float& length : std::span{mesh.arguments}.subspan(shape.offsets, shape.lengths)) {
        if (length <= 0)
            notes.warn(words[0], "a size of {:g} {}", length,
                       length < 0 ? "is read as positive" : "leaves nothing to draw");
        if (length == 0) return std::nullopt;
        length = std::abs(length);
    }
    if (command.starts_with("wire")) mesh.primitive = Primitive::Wire;
    if (command.ends_with("cloud")) mesh.primitive = Primitive::Points;
    return mesh;
}

double trianglesOfGlibShape(const MeshRef& mesh) {
    const GlibShape& shape = *std::ranges::find(glibShapes(), mesh.source, &GlibShape::source);
    double triangles = 2;
    for (const float count : std::span{mesh.arguments}.subspan(shape.offsets + shape.lengths))
        triangles *= std::max(count, 1.0f);
    return mesh.source == "cube" ? 6 * triangles * mesh.arguments.back() : triangles;
}

std::optional<MeshRef> glibPrimitives(std::string_view mode, std::span<const glm::vec4> vertices,
                                      int patchVertices) {
    const std::vector<BeginMode> modes = beginModes(patchVertices);
    const auto found = std::ranges::find(modes, mode, &BeginMode::name);
    if (found == modes.end() || vertices.size() <= found->corners.back()) return std::nullopt;
    MeshRef mesh{.source = std::string{found->source},
                 .fit = false,
                 .primitive = found->primitive,
                 .patchVertices = patchVertices};
    for (std::size_t i = 0; i + found->corners.back() < vertices.size(); i += found->step)
        for (const std::size_t corner : found->corners)
            for (const float number : toNumbers(vertices[i + corner]))
                mesh.arguments.push_back(number);
    return mesh;
}

}  // namespace dapple
