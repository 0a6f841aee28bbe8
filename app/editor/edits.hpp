// Changes to the shape of a scene. Each fails, and changes nothing, when it would pass a limit.
#pragma once

#include "scene/owners.hpp"

namespace dapple {

/// `wanted`, or it with a number, such that no object or material has that name.
std::string uniqueName(const Scene& scene, std::string_view wanted);

/// Puts `mesh` beside the main view's other objects, with a copy of `material` of its own.
Owner addObject(Scene& scene, MeshRef mesh, Material material);
/// The copy stands beside the original and shares its material.
Owner duplicateObject(Scene& scene, Owner object);
/// Its material goes too, unless another object has it.
void removeObject(Scene& scene, Owner object);
/// Gives the object a copy of its material, so that it can look different from the others.
void separateMaterial(Scene& scene, Owner object);
/// An address that was kept while a dialog was open, or a file loaded, may have gone stale.
bool stillExists(const Scene& scene, Owner owner);
Object& objectAt(Scene& scene, Owner object);

void addEffect(Scene& scene, std::string source);
void duplicateEffect(Scene& scene, std::size_t index);
void removeEffect(Scene& scene, std::size_t index);
/// Afterwards the effect is at index `to`.
void moveEffect(Scene& scene, std::size_t from, std::size_t to);

}  // namespace dapple
