#include "editor/document.hpp"

#include <utility>

namespace dapple {

Document::Document(Scene opened, Path sceneFile)
    : scene{std::move(opened)}, file_{std::move(sceneFile)}, saved_{scene}, committed_{scene} {}

void Document::markSaved(Path sceneFile) {
    file_ = std::move(sceneFile);
    saved_ = scene;
}

void Document::commit() {
    if (!midGesture()) return;
    past_.push_back(std::exchange(committed_, scene));
    if (past_.size() > stepsKept) past_.pop_front();
    future_.clear();
}

void Document::undo() { step(past_, future_); }

void Document::redo() { step(future_, past_); }

void Document::step(std::deque<Scene>& from, std::deque<Scene>& to) {
    commit();
    if (from.empty()) return;
    to.push_back(std::exchange(committed_, std::move(from.back())));
    from.pop_back();
    scene = committed_;
}

}  // namespace dapple
