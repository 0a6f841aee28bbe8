// A row of the table of built-in meshes, and the numbers that it is given.
#pragma once

#include <algorithm>
#include <cmath>

#include "assets/mesh_data.hpp"

namespace dapple {

/// The numbers given for a shape, each read as what it stands for.
struct ShapeArguments {
    std::string_view shape;
    std::span<const float> given;

    double number(std::size_t index, double fallback) const {
        const double value = index < given.size() ? given[index] : fallback;
        if (!std::isfinite(value)) fail({}, "argument {} of the {} is {}", index + 1, shape, value);
        return value;
    }
    double length(std::size_t index, double fallback) const {
        const double value = number(index, fallback);
        if (value <= 0)
            fail({}, "argument {} of the {} is a length, and cannot be {:g}", index + 1, shape,
                 value);
        return value;
    }
    int count(std::size_t index, int fallback, int least) const {
        return static_cast<int>(std::clamp<double>(number(index, fallback), least, 1e9));
    }
};

struct Shape {
    std::string_view name;
    void (*add)(MeshData& mesh, const ShapeArguments& arguments);
    bool closed = false;  ///< See MeshPart.
};

}  // namespace dapple
