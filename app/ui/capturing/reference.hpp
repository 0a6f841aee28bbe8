// A picture to match: wiped against the live view, or subtracted from it.
#pragma once

#include "capture/difference.hpp"
#include "render/renderer.hpp"

namespace dapple {

struct Lab;

class Reference {
public:
    void drawControls(Lab& lab);
    void drawOverlay(Lab& lab);
    /// Call after the preview is rendered.
    void update(Lab& lab);

private:
    enum class Mode { Hidden, Wipe, Subtract };

    void choose(Lab& lab);
    void drawScore(const Lab& lab) const;

    Path file_;
    Mode mode_ = Mode::Wipe;
    float wipe_ = 0.5f;
    double gain_ = 4;

    std::shared_ptr<const Image> source_;
    Image fitted_;  ///< At the size of the preview's picture.
    Rendered wiped_;
    Rendered subtracted_;
    /// The preview that `subtracted_` and `difference_` come from. While held, it stays as it is.
    std::shared_ptr<const gl::Texture> measured_;
    std::optional<Difference> difference_;
};

}  // namespace dapple
