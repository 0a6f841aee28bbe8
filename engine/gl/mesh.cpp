#include "gl/mesh.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>

#include "gl/api.hpp"
#include "gl/driver.hpp"
#include "gl/program.hpp"

namespace dapple::gl {
namespace {

/// OpenGL takes offsets into a bound buffer in the guise of pointers.
const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

void describeAttribute(Attribute attribute, int components, std::size_t offset,
                       GLenum type = GL_FLOAT) {
    const auto location = static_cast<GLuint>(attribute);
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, components, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                          sizeof(Vertex), bufferOffset(offset));
}

template <class T>
void upload(GLenum target, const Owned& buffer, const std::vector<T>& items) {
    glBindBuffer(target, buffer.get());
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(T)), items.data(),
                 GL_STATIC_DRAW);
}

GLenum modeOf(Primitive primitive) {
    switch (primitive) {
        case Primitive::Wire:
        case Primitive::Lines: return GL_LINES;
        case Primitive::Points: return GL_POINTS;
        case Primitive::LinesAdjacency: return GL_LINES_ADJACENCY;
        case Primitive::TrianglesAdjacency: return GL_TRIANGLES_ADJACENCY;
        default: return GL_TRIANGLES;
    }
}

/// llvmpipe sets up triangles far faster than it fills them, and keeps 200 bytes or more for each
/// that waits. So it is given a large mesh in pieces, and never more than two at a time.
void drawIndices(GLenum mode, const MeshPart& part, const DrawStyle& style) {
    constexpr std::size_t wholePrimitives = 12 << 13;  // Of 1, 2, 3, 4 or 6 vertices.
    std::size_t piece = wholePrimitives - wholePrimitives % std::max(style.patchVertices, 1);
    if (part.indexCount <= piece || style.readsPrimitiveId ||
        !currentDriver().renderer.starts_with("llvmpipe"))
        piece = part.indexCount;
    std::unique_ptr<std::remove_pointer_t<GLsync>, PFNGLDELETESYNCPROC> before{nullptr,
                                                                               glDeleteSync};
    for (std::size_t done = 0; done < part.indexCount; done += piece) {
        glDrawElements(mode, static_cast<GLsizei>(std::min(piece, part.indexCount - done)),
                       GL_UNSIGNED_INT,
                       bufferOffset((part.firstIndex + done) * sizeof(std::uint32_t)));
        if (done + piece >= part.indexCount) break;
        GLsync latest = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        glFlush();
        if (before) glClientWaitSync(before.get(), 0, GL_TIMEOUT_IGNORED);
        before.reset(latest);
    }
}

}  // namespace

Mesh::Mesh(const MeshData& data)
    : layout_{generate<glGenVertexArrays, glDeleteVertexArrays>()},
      vertices_{generate<glGenBuffers, glDeleteBuffers>()},
      indices_{generate<glGenBuffers, glDeleteBuffers>()},
      parts_{data.parts},
      primitive_{data.primitive} {
    const auto isPoint = [](const Vertex& vertex) { return vertex.position.w == 1; };
    if (primitive_ == Primitive::Triangles && std::ranges::all_of(data.vertices, isPoint))
        bounds_ = boundsOf(data.vertices);
    if (parts_.empty()) parts_.push_back({.indexCount = data.indices.size()});
    glBindVertexArray(layout_.get());
    upload(GL_ARRAY_BUFFER, vertices_, data.vertices);
    upload(GL_ELEMENT_ARRAY_BUFFER, indices_, data.indices);
    describeAttribute(Attribute::Position, 4, offsetof(Vertex, position));
    describeAttribute(Attribute::Normal, 3, offsetof(Vertex, normal));
    describeAttribute(Attribute::TexCoord, 3, offsetof(Vertex, texCoord));
    describeAttribute(Attribute::Tangent, 4, offsetof(Vertex, tangent));
    if (std::ranges::any_of(data.vertices,
                            [](const Vertex& vertex) { return vertex.color != Vertex{}.color; }))
        describeAttribute(Attribute::Color, 4, offsetof(Vertex, color), GL_UNSIGNED_BYTE);
    glBindVertexArray(0);
    checkErrors();
}

Mesh Mesh::covering() {
    return Mesh{
        {.vertices = {{{-1, -1, 0, 1}}, {{3, -1, 0, 1}}, {{-1, 3, 0, 1}}}, .indices = {0, 1, 2}}};
}

void Mesh::draw(const MeshPart& part, const DrawStyle& style) const {
    const glm::vec4 color = style.color * glm::vec4{part.color, 1};
    glBindVertexArray(layout_.get());
    glVertexAttrib4fv(static_cast<GLuint>(Attribute::Color), &color[0]);
    if (style.patchVertices > 0) glPatchParameteri(GL_PATCH_VERTICES, style.patchVertices);
    // A forward-compatible context, which is all that macOS has, takes wide lines for an error.
    const bool thinLinesOnly =
        (integerState(GL_CONTEXT_FLAGS) & GL_CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT) != 0;
    glLineWidth(thinLinesOnly ? 1 : std::max(style.lineWidth, 1.0f));
    (style.pointSize > 0 ? glDisable : glEnable)(GL_PROGRAM_POINT_SIZE);
    glPointSize(std::max(style.pointSize, 1.0f));
    if (part.closed && style.hidden != Hidden::Unknown) glEnable(GL_CULL_FACE);
    glCullFace(style.hidden == Hidden::CounterClockwise ? GL_FRONT : GL_BACK);
    drawIndices(style.patchVertices > 0 ? GL_PATCHES : modeOf(primitive_), part, style);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(0);
}

}  // namespace dapple::gl
