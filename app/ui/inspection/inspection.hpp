// What the user has asked to see inside the picture. None of it is part of the document.
#pragma once

#include "inspect/derived_scenes.hpp"
#include "plan/options.hpp"

namespace dapple {

struct Inspection {
    // The first of these three that is set takes the picture's place.
    std::optional<Probe> probe;
    Channel channel = Channel::Color;
    std::optional<std::size_t> stage;  ///< The picture after so many entries of the stack.

    /// Left of this share of the width, the picture is shown without the stack, or without the
    /// effect that `stage` ends with.
    std::optional<float> wipe;
    bool magnifier = false;
    bool nonFinite = false;
    MeshOverlays overlays;
    bool unfinished = false;  ///< One of these views is still being prepared.

    void showChannel(Channel wanted) {
        probe.reset();
        stage.reset();
        channel = wanted;
    }
    /// With nothing, the final picture.
    void showStage(std::optional<std::size_t> effectCount) {
        showChannel(Channel::Color);
        stage = effectCount;
    }
};

}  // namespace dapple
