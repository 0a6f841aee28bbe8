// Ownership of an OpenGL name, written once so that no wrapper needs special members.
#pragma once

namespace dapple::gl {

class Owned {
public:
    using Destroy = void (*)(unsigned name);

    Owned(unsigned name, Destroy destroy) noexcept;
    Owned(Owned&& from) noexcept;
    Owned& operator=(Owned from) noexcept;
    ~Owned();

    unsigned get() const noexcept { return name_; }

private:
    unsigned name_;
    Destroy destroy_;
};

}  // namespace dapple::gl
