// One view into the picture, which exists only while it is shown and is redrawn only when stale.
#pragma once

#include "inspect/lens.hpp"
#include "ui/lab.hpp"

namespace dapple {

/// Tells whether anything has changed that a view of the scene depends on.
class SceneWatch {
public:
    /// Call once a frame, after the preview has been rendered.
    bool changed(Lab& lab);

private:
    Scene scene_;
    std::vector<ShaderPtr> shaders_;
    glm::ivec2 size_{0};
    double time_ = 0;
};

class LensView {
public:
    using Look = std::function<Sight(Lens&, const Scene&, const FrameInput&)>;

    /// `what` stands for everything of its own that `look` depends on. A Failure that it throws
    /// is kept as the sight's problems.
    void update(Lab& lab, Hash what, const Look& look);
    /// Frees its renderer.
    void hide() { *this = {}; }

    const Sight& sight() const { return sight_; }
    const Problems& problems() const { return problems_; }
    bool visible() const { return sight_.shown.picture != nullptr; }

private:
    std::unique_ptr<Lens> lens_;
    SceneWatch watch_;
    std::optional<Hash> finished_;
    Sight sight_;
    Problems problems_;
};

/// Makes the window ask again soon, and tells scripts that it is not done.
void keepWorking(Lab& lab);

}  // namespace dapple
