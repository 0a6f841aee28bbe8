// Ownership of an OpenGL name, written once so that no wrapper needs special members.
#pragma once

#include <cstdint>

namespace dapple::gl {

class Owned {
public:
    using Destroy = void (*)(unsigned name);

    Owned(unsigned name, Destroy destroy) noexcept;
    Owned(Owned&& from) noexcept;
    Owned& operator=(Owned from) noexcept;
    ~Owned();

    unsigned get() const noexcept { return name_; }
    /// Unlike the name, it is never used again.
    std::uint64_t serial() const noexcept { return serial_; }

private:
    unsigned name_;
    Destroy destroy_;
    std::uint64_t serial_;
};

}  // namespace dapple::gl
