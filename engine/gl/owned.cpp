#include "gl/owned.hpp"

#include <atomic>
#include <utility>

#include "gl/driver.hpp"

namespace dapple::gl {
namespace {

std::atomic<std::int64_t> ownedNames{0};
std::atomic<std::uint64_t> lastSerial{0};

}  // namespace

Owned::Owned(unsigned name, Destroy destroy) noexcept
    : name_{name}, destroy_{destroy}, serial_{++lastSerial} {
    if (name_ != 0) ++ownedNames;
}

Owned::Owned(Owned&& from) noexcept
    : name_{std::exchange(from.name_, 0)}, destroy_{from.destroy_}, serial_{from.serial_} {}

Owned& Owned::operator=(Owned from) noexcept {
    std::swap(name_, from.name_);
    std::swap(destroy_, from.destroy_);
    std::swap(serial_, from.serial_);
    return *this;
}

Owned::~Owned() {
    if (name_ == 0) return;
    destroy_(name_);
    --ownedNames;
}

std::int64_t liveObjects() { return ownedNames; }

}  // namespace dapple::gl
