// Contact sheets: one scene in a labelled grid, with a parameter changing along each side.
#pragma once

#include "base/image.hpp"
#include "scene/address.hpp"

namespace dapple {

struct Sweep {
    std::string parameter;  ///< As `--set` spells it.
    double from = 0;
    double to = 1;
    int count = 4;
};

constexpr int mostSweepSteps = 64;

/// The first sweep runs across and the second down. Without any, a sheet is its one cell.
class Sheet {
public:
    /// Fails on a parameter that is unknown, is not one number, or is swept twice.
    Sheet(const Scene& scene, std::vector<Sweep> sweeps, glm::ivec2 cellSize,
          ShaderSource& shaders);

    glm::ivec2 size() const;
    int cells() const { return grid_.x * grid_.y; }
    Scene sceneOfCell(Scene scene, int cell) const;
    /// Draws `picture` and its labels into `sheet`, which starts afresh with cell 0.
    void place(Image& sheet, Image picture, int cell) const;

private:
    glm::ivec2 positionOf(int cell) const { return {cell % grid_.x, cell / grid_.x}; }
    Numbers valueIn(int cell, int side) const;
    std::vector<std::string> labelsOf(int cell) const;

    std::vector<Sweep> sweeps_;
    std::vector<std::vector<Address>> addresses_;
    glm::ivec2 cellSize_;
    glm::ivec2 grid_{1};
    int gutter_ = 0;
    float lineHeight_ = 0;
    glm::ivec2 pitch_;
};

}  // namespace dapple
