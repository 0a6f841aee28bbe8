// Brings a change to a scene's file into a scene that the user has changed too.
#pragma once

#include "scene/scene.hpp"

namespace dapple {

/// `mine` and `theirs` both came from `base`. Each side's changes are kept, value by value; where
/// both changed the same one, `mine` wins. So what `theirs` removes stays if `mine` has changed it.
Scene mergeScenes(const Scene& base, const Scene& mine, const Scene& theirs);

}  // namespace dapple
