#include "assets/teapot.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include "assets/grid.hpp"

namespace dapple {
namespace {

// Martin Newell's control points (University of Utah, 1975; public domain), with the bottom that
// was added later. His 32 bicubic patches are symmetric, so a few Bezier curves give them all.
// Each curve runs in cubic pieces that share their ends.
using Curve = std::vector<glm::dvec3>;

/// Profiles to turn round the axis: radius, height and an unused depth.
const Curve potProfile{{0, 0, 0},        {1.425, 0, 0}, {1.5, 0.075, 0},      {1.5, 0.15, 0},
                       {1.5, 0.225, 0},  {2, 0.45, 0},  {2, 0.9, 0},          {2, 1.35, 0},
                       {1.75, 1.875, 0}, {1.5, 2.4, 0}, {1.4375, 2.53125, 0}, {1.3375, 2.53125, 0},
                       {1.4, 2.4, 0}};
/// Newell's lid is narrower than the rim. The first piece, which is not his, closes the gap.
const Curve lidProfile{{1.4, 2.4, 0},  {1.35, 2.35, 0}, {1.3, 2.35, 0}, {1.3, 2.4, 0},
                       {1.3, 2.55, 0}, {0.4, 2.55, 0},  {0.2, 2.7, 0},  {0, 2.85, 0},
                       {0.8, 3.15, 0}, {0, 3.15, 0}};
const Curve halfTurn{{-1, 0, 0},   {-1, 0, 0.56}, {-0.56, 0, 1}, {0, 0, 1},
                     {0.56, 0, 1}, {1, 0, 0.56},  {1, 0, 0}};

/// The two outlines of a tube, each with the depth of the control points beside it.
const Curve handleOutside{{-1.9, 0.6, 0.3}, {-2.65, 0.9375, 0.3}, {-3, 1.35, 0.3},  {-3, 1.8, 0.3},
                          {-3, 2.25, 0.3},  {-2.5, 2.25, 0.3},    {-1.5, 2.25, 0.3}};
const Curve handleInside{{-2, 0.9, 0.3},    {-2.5, 1.125, 0.3}, {-2.7, 1.575, 0.3},
                         {-2.7, 1.8, 0.3},  {-2.7, 2.025, 0.3}, {-2.3, 2.025, 0.3},
                         {-1.6, 2.025, 0.3}};
const Curve spoutTop{{1.7, 1.425, 0.66}, {2.6, 1.425, 0.66}, {2.3, 2.1, 0.25}, {2.7, 2.4, 0.25},
                     {2.8, 2.475, 0.25}, {2.9, 2.475, 0.15}, {2.8, 2.4, 0.15}};
const Curve spoutBottom{{1.7, 0.6, 0.66}, {3.1, 0.825, 0.66},     {2.4, 2.025, 0.25},
                        {3.3, 2.4, 0.25}, {3.525, 2.49375, 0.25}, {3.45, 2.5125, 0.15},
                        {3.2, 2.4, 0.15}};

constexpr glm::dvec3 teapotCentre{0.217, 1.575, 0};
/// Half the body's girth. Across it s runs from 0 to 1, and t keeps the same scale.
constexpr double teapotUnit = 2 * std::numbers::pi;
constexpr int rowsPerPiece = 10;

int piecesOf(const Curve& curve) { return static_cast<int>(curve.size() / 3); }

glm::dvec3 pointOn(std::span<const glm::dvec3> curve, double along) {
    const std::size_t pieces = curve.size() / 3;
    const std::size_t piece = std::min(static_cast<std::size_t>(along * pieces), pieces - 1);
    const double t = along * pieces - piece;
    const double u = 1 - t;
    const auto points = curve.subspan(3 * piece);
    return u * u * u * points[0] + 3 * u * u * t * points[1] + 3 * u * t * t * points[2] +
           t * t * t * points[3];
}

/// One piece of the teapot, as its half that faces +Z.
struct TeapotPart {
    std::function<glm::dvec3(glm::dvec2)> front;
    glm::ivec2 cells;
    double spanOfS;
    double firstT;
    bool fromAbove = false;  ///< Lays (s,t) out from the axis, where s round it would be pinched.
};

TeapotPart turnedPart(const Curve& profile, bool fromAbove) {
    const auto front = [&profile](glm::dvec2 uv) {
        const glm::dvec3 point = pointOn(profile, uv.y);
        return point.x * pointOn(halfTurn, uv.x) + glm::dvec3{0, point.y, 0};
    };
    return {front, {28, rowsPerPiece * piecesOf(profile)}, 1, 0.05, fromAbove};
}

TeapotPart tubePart(const Curve& left, const Curve& right, double spanOfS) {
    const auto front = [&left, &right](glm::dvec2 uv) {
        const glm::dvec3 from = pointOn(left, uv.y);
        const glm::dvec3 to = pointOn(right, uv.y);
        const glm::dvec3 flat{1, 1, 0};
        return pointOn(std::array{from * flat, from, to, to * flat}, uv.x);
    };
    return {front, {10, (rowsPerPiece + 4) * piecesOf(left)}, spanOfS, 0};
}

/// t at each row of `part`. It follows the distance along the surface, to keep patterns even.
std::vector<double> rowsOfT(const TeapotPart& part) {
    std::vector<double> rows{part.firstT};
    for (int row = 0; row < part.cells.y; ++row) {
        const auto middle = [&](double y) { return part.front({0.5, y / part.cells.y}); };
        rows.push_back(rows.back() + glm::distance(middle(row), middle(row + 1)) / teapotUnit);
    }
    return rows;
}

void addTeapotPart(MeshData& mesh, const TeapotPart& part, double size) {
    const std::vector<double> rows = rowsOfT(part);

    const auto back = [&](glm::dvec2 uv) {
        return part.front({1 - uv.x, uv.y}) * glm::dvec3{1, 1, -1};
    };
    for (const double side : {1, -1}) {
        const auto position = [&](glm::dvec2 uv) {
            return ((side > 0 ? part.front(uv) : back(uv)) - teapotCentre) * size / 2.0;
        };
        const auto texCoord = [&](glm::dvec2 uv) {
            const double y = uv.y * part.cells.y;
            const int row = std::min(static_cast<int>(y), part.cells.y - 1);
            const double t = std::lerp(rows[row], rows[row + 1], y - row);
            if (!part.fromAbove) return glm::dvec2{uv.x * part.spanOfS, t};
            const glm::dvec3 outward = side * pointOn(halfTurn, uv.x);
            return 0.5 + (rows.back() - t) * glm::dvec2{outward.x, -outward.z};
        };
        addGrid(mesh, {part.cells, position, texCoord});
    }
}

}  // namespace

void addTeapot(MeshData& mesh, double size) {
    addTeapotPart(mesh, turnedPart(potProfile, false), size);
    addTeapotPart(mesh, turnedPart(lidProfile, true), size);
    const std::size_t body = mesh.indices.size();
    addTeapotPart(mesh, tubePart(handleOutside, handleInside, 0.1), size);
    addTeapotPart(mesh, tubePart(spoutTop, spoutBottom, 0.2), size);
    mesh.parts = {{.indexCount = body, .closed = true}, {body, mesh.indices.size() - body}};
}

}  // namespace dapple
