// What the user has picked.
#pragma once

#include "scene/owners.hpp"

namespace dapple {

struct Selection {
    Owner object{OwnerKind::Object};

    /// The picked object or, when edits have removed it, the nearest that is left.
    std::optional<Owner> objectIn(const Scene& scene) const;
    /// The material of that object.
    std::optional<Owner> materialIn(const Scene& scene) const;
};

}  // namespace dapple
