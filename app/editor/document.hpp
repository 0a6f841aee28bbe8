// The open scene, its file, and its history. Panels edit `scene` directly; the document finds out.
#pragma once

#include <deque>

#include "scene/scene.hpp"

namespace dapple {

class Document {
public:
    explicit Document(Scene opened = {}, Path sceneFile = {});

    Scene scene;

    /// The `.dapple` file that Save writes, or empty.
    const Path& file() const { return file_; }
    bool unsaved() const { return !saved_ || scene != *saved_; }
    void markSaved(Path sceneFile);
    /// For a scene that no file holds, such as a recovered one.
    void markUnsaved() { saved_.reset(); }

    /// Ends a gesture: whatever changed since the last call becomes one step.
    void commit();
    bool midGesture() const { return scene != committed_; }
    bool canUndo() const { return !past_.empty() || midGesture(); }
    bool canRedo() const { return !future_.empty() && !midGesture(); }
    void undo();
    void redo();

    static constexpr std::size_t stepsKept = 1000;

private:
    void step(std::deque<Scene>& from, std::deque<Scene>& to);

    Path file_;
    std::optional<Scene> saved_;
    Scene committed_;
    std::deque<Scene> past_;
    std::deque<Scene> future_;
};

}  // namespace dapple
