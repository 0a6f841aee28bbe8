// The stack as a flat list of steps, each of which makes one picture from earlier ones.
#pragma once

#include "plan/planning.hpp"

namespace dapple {

struct Step {
    std::string name;
    PictureId output = 0;
    std::optional<Pass> program;  ///< A whole program, which runs alone. Else it is a stage:
    StageRecipe stage;
    const CodeFacts* facts = nullptr;
    Values values;
    BufferNames buffers;
    PictureId main = 0;
    PictureId original = 0;
    PictureId saved = 0;
    bool resizes = false;     ///< Some values could make its size differ from its input's.
    bool drawsScene = false;  ///< It stands in for a surface, and reads no picture.

    bool uses(std::string_view part) const {
        return facts != nullptr && facts->stage.interface.contains(part);
    }
    bool readsGeometry() const;
    bool is(Reach reach) const { return !program && stage.function().reach == reach; }
};

using Steps = std::vector<Step>;

/// The last step's output is the frame's result.
Steps stackSteps(Planning& planning, PictureId scene);

}  // namespace dapple
