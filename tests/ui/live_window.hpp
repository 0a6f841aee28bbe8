// A window on shaders that a test edits, with ways to wait for what they paint.
#pragma once

#include "ui/driver.hpp"

namespace dapple::test {

/// A surface that paints these bytes. Line 4 reads `vec3 paint = vec3(...);`.
std::string paintingShader(glm::ivec3 bytes);
/// A surface with a slider `rounds`. At 0 it paints 51 102 153, and at 60,000 it all but hangs.
std::string slowShader(int rounds);

class LiveWindow : public Driver {
public:
    using Driver::Driver;

    /// Rests the pointer on a share of the picture, and waits for the read-out there.
    void awaitPixel(const std::string& expected, glm::vec2 share = {0.5f, 0.5f});
    void awaitValue(const std::string& name, const std::string& expected) const;
};

}  // namespace dapple::test
