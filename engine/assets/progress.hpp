// How a long load tells how far it has come.
#pragma once

#include <cstddef>
#include <functional>

namespace dapple {

class Progress {
public:
    /// Tells nobody.
    Progress() = default;
    /// `listener` is given a share from 0 to 1, on any thread. It may throw, to stop the load.
    explicit Progress(std::function<void(float)> listener) : listener_{std::move(listener)} {}

    void step(std::size_t done, std::size_t total) const {
        if (listener_)
            listener_(from_ + span_ * static_cast<float>(done) / static_cast<float>(total));
    }

    /// For the part of the work that runs from one share of it to another.
    Progress part(float from, float to) const {
        Progress inner = *this;
        inner.from_ = from_ + span_ * from;
        inner.span_ = span_ * (to - from);
        return inner;
    }

private:
    std::function<void(float)> listener_;
    float from_ = 0;
    float span_ = 1;
};

}  // namespace dapple
