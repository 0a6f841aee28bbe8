#include "assets/triangulate.hpp"

#include <glm/gtc/quaternion.hpp>
#include <numbers>
#include <random>

#include "support/catch.hpp"

namespace dapple::test {
namespace {

using Outline = std::vector<glm::dvec2>;

/// A triangle outside the outline, or turned over, would add to the area that the shoelace
/// formula gives. The outline is tried in a random plane and from a random first corner.
void checkTriangulation(Outline outline, std::mt19937& random) {
    std::uniform_real_distribution<double> any{-1, 1};
    std::rotate(outline.begin(), outline.begin() + random() % outline.size(), outline.end());
    const glm::dquat turn =
        glm::normalize(glm::dquat{any(random), any(random), any(random), any(random)});
    const glm::dvec3 shift = 100.0 * glm::dvec3{any(random), any(random), any(random)};
    std::vector<glm::dvec3> polygon;
    double expected = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const glm::dvec2 next = outline[(i + 1) % outline.size()];
        expected += (outline[i].x * next.y - outline[i].y * next.x) / 2;
        polygon.push_back(turn * glm::dvec3{outline[i], 0} + shift);
    }
    std::vector<Triangle> triangles;
    triangulate(polygon, triangles);
    double area = 0;
    for (const auto& [a, b, c] : triangles)
        area += glm::length(glm::cross(polygon[b] - polygon[a], polygon[c] - polygon[a])) / 2;
    REQUIRE(triangles.size() == outline.size() - 2);
    REQUIRE(area == Approx(expected).epsilon(1e-7));
}

}  // namespace

TEST_CASE("random stars are cut without gaps or overlaps", "[assets]") {
    std::mt19937 random{1};
    for (int round = 0; round < 300; ++round) {
        Outline star(4 + random() % 40);
        for (std::size_t i = 0; i < star.size(); ++i) {
            const double angle = 2 * std::numbers::pi * i / star.size();
            star[i] = glm::dvec2{std::cos(angle), std::sin(angle)} * (1.0 + random() % 9);
        }
        checkTriangulation(star, random);
    }
}

TEST_CASE("random skylines, with corners in line and repeated, are cut rightly", "[assets]") {
    std::mt19937 random{2};
    for (int round = 0; round < 500; ++round) {
        const int width = 1 + static_cast<int>(random() % 12);
        Outline skyline{{0, 0}, {width, 0}};
        for (int x = width; x > 0; --x) {
            const auto height = 1 + random() % 3;
            skyline.insert(skyline.end(), {{x, height}, {x - 1, height}});
        }
        CAPTURE(round);
        checkTriangulation(skyline, random);
    }
}

TEST_CASE("a polygon with slits out to its holes keeps them open", "[assets]") {
    std::mt19937 random{3};
    for (int round = 0; round < 200; ++round) {
        checkTriangulation(
            {{0, 0}, {3, 0}, {3, 3}, {0, 3}, {0, 0}, {1, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 1}},
            random);
        checkTriangulation({{0, 0},
                            {5, 0},
                            {5, 3},
                            {4, 2},
                            {4, 1},
                            {3, 1},
                            {3, 2},
                            {4, 2},
                            {5, 3},
                            {0, 3},
                            {0, 0},
                            {1, 1},
                            {1, 2},
                            {2, 2},
                            {2, 1},
                            {1, 1}},
                           random);
    }
}

TEST_CASE("a polygon that crosses itself still gives its count of triangles", "[assets]") {
    std::mt19937 random{4};
    for (int round = 0; round < 200; ++round) {
        std::vector<glm::dvec3> tangle(3 + random() % 30);
        for (glm::dvec3& point : tangle) point = {random() % 4, random() % 4, random() % 2};
        std::vector<Triangle> triangles;
        triangulate(tangle, triangles);
        REQUIRE(triangles.size() == tangle.size() - 2);
    }
}

}  // namespace dapple::test
