#include "capture/sheet.hpp"

#include <algorithm>
#include <cmath>

#include "capture/lettering.hpp"
#include "scene/tracks.hpp"

namespace dapple {

Sheet::Sheet(const Scene& scene, std::vector<Sweep> sweeps, glm::ivec2 cellSize,
             ShaderSource& shaders)
    : sweeps_{std::move(sweeps)}, cellSize_{cellSize}, pitch_{cellSize} {
    if (sweeps_.empty()) return;
    if (sweeps_.size() > 2) fail({}, "a sheet has two sides, so at most two parameters can sweep");
    for (const Sweep& sweep : sweeps_) {
        grid_[static_cast<int>(addresses_.size())] = sweep.count;
        const Address& found =
            addresses_.emplace_back(findAddresses(scene, sweep.parameter, shaders)).front();
        if (!fitsParameter(found.parameter, 1))
            fail({}, "'{}' cannot sweep, because it takes {}", sweep.parameter,
                 describeShape(found.parameter));
        const Address& first = addresses_.front().front();
        if (&found != &first && found.owner == first.owner && found.parameter == first.parameter)
            fail({}, "'{}' is swept twice", sweep.parameter);
    }
    lineHeight_ = std::max(14.0f, static_cast<float>(cellSize.x) / 17);
    gutter_ = static_cast<int>(lineHeight_ / 2);
    for (int cell = 0; cell < cells(); ++cell)
        lineHeight_ = fittingLineHeight(labelsOf(cell), lineHeight_, cellSize.x);
    const auto labelHeight = static_cast<int>(lineHeight_ * static_cast<float>(sweeps_.size()));
    pitch_ += glm::ivec2{gutter_, gutter_ + labelHeight + gutter_ / 2};
}

glm::ivec2 Sheet::size() const { return grid_ * pitch_ + gutter_; }

Numbers Sheet::valueIn(int cell, int side) const {
    const Sweep& sweep = sweeps_[side];
    const double share = positionOf(cell)[side] / std::max(sweep.count - 1.0, 1.0);
    return {static_cast<float>(std::lerp(sweep.from, sweep.to, share))};
}

Scene Sheet::sceneOfCell(Scene scene, int cell) const {
    for (int side = 0; side < std::ssize(sweeps_); ++side)
        for (const Address& address : addresses_[side]) assign(scene, address, valueIn(cell, side));
    return scene;
}

std::vector<std::string> Sheet::labelsOf(int cell) const {
    std::vector<std::string> labels;
    for (int side = 0; side < std::ssize(sweeps_); ++side) {
        const Parameter& parameter = addresses_[side].front().parameter;
        const Value used = valueAt(parameter, {{parameter.name, valueIn(cell, side)}}, {});
        labels.push_back(sweeps_[side].parameter + " = " + describeValue(parameter, used));
    }
    return labels;
}

void Sheet::place(Image& sheet, Image picture, int cell) const {
    if (sweeps_.empty()) {
        sheet = std::move(picture);
        return;
    }
    if (cell == 0) {
        sheet = Image::blank(size());
        std::ranges::fill(sheet.bytes, 255);
    }
    const glm::ivec2 corner = positionOf(cell) * pitch_ + gutter_;
    const int bottom = size().y - corner.y - cellSize_.y;
    for (int y = 0; y < cellSize_.y; ++y)
        std::copy_n(&picture.bytes[y * picture.rowBytes()], picture.rowBytes(),
                    &sheet.bytes[(bottom + y) * sheet.rowBytes() + corner.x * std::size_t{4}]);
    drawLines(sheet, labelsOf(cell), corner + glm::ivec2{0, cellSize_.y + gutter_ / 2}, lineHeight_,
              glm::vec3{0.1f});
}

}  // namespace dapple
