// Finds the parameter that a user means by "uAd", "gaussian#2.sigma" or "camera.eye".
#pragma once

#include "scene/owners.hpp"

namespace dapple {

struct Address {
    Owner owner;
    Parameter parameter;
    bool overrides = false;  ///< The owner is an object, and the parameter is its material's.
};

/// Never empty. A bare name means a shader's parameter before a property, and means it in every
/// material that has it. Fails on any other ambiguity, and on an unknown name with the nearest.
std::vector<Address> findAddresses(const Scene& scene, std::string_view name,
                                   ShaderSource& shaders);

/// A material's new setting shows on all its objects, so they stop overriding it.
void assign(Scene& scene, const Address& address, const Setting& setting);
/// Fails on a bad expression.
Value valueAt(const Scene& scene, const Address& address, double time);

/// The value as a user would type it: "0.25", "1, 0, 0", "on", a list's label or a file's name.
std::string describeValue(const Parameter& parameter, const Value& value);

}  // namespace dapple
