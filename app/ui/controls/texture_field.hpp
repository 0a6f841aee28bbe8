// The widget for a sampler: its picture, filter and wrap.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

/// Sets the value itself, since a file arrives only after a dialog and a load.
void textureField(Lab& lab, Owner owner, const Parameter& parameter, TextureRef texture);

}  // namespace dapple
