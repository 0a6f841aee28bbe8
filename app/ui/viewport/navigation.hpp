// Getting about the scene: steering the camera, framing objects and picking one.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

/// These two follow the pointer on ImGui's last item, which covers the viewport.
void steerCamera(Lab& lab);
void pickObject(Lab& lab);

/// Moves the camera so that every object is in the picture.
void frameAll(Lab& lab);
/// Does so only if part of `object` is outside it, and never to an animated camera.
void keepInSight(Lab& lab, Owner object);

}  // namespace dapple
