// Makes the six layers of a cube map, each top row first, in the order +X -X +Y -Y +Z -Z.
#pragma once

#include "base/image.hpp"

namespace dapple {

/// Faces that differ in size or depth are brought to the largest, since OpenGL wants equal squares.
Image cubeFromFaces(std::span<const Image> faces);

/// From longitude and latitude. The middle of the picture lies ahead, at -Z, and its top at +Y.
Image cubeFromPanorama(const Image& panorama);

}  // namespace dapple
