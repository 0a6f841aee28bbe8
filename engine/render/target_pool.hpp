// Lends render targets, and remembers what the idle ones still hold.
#pragma once

#include <memory>
#include <span>

#include "base/hash.hpp"
#include "gl/texture.hpp"
#include "glsl/shader.hpp"

namespace dapple {

/// A target is the borrower's for as long as any copy of this pointer lives.
using Target = std::shared_ptr<const gl::Texture>;

gl::Format textureFormat(BufferFormat format);

class TargetPool {
public:
    /// Makes a new target only when no idle one fits. Whatever it held is forgotten.
    Target borrow(const gl::TargetDesc& desc);
    /// Records that `target` now holds the picture with this fingerprint.
    void label(const Target& target, Hash content);
    /// Null if no target holds it.
    Target find(Hash content) const;
    /// Frees the idle targets that are not of a kind in `wanted`.
    void trim(std::span<const gl::TargetDesc> wanted);
    std::size_t bytes() const;

private:
    struct Entry {
        Target target;
        Hash content = 0;
    };
    std::vector<Entry> entries_;  ///< The least recently borrowed first.
};

}  // namespace dapple
