#include "editor/selection.hpp"

namespace dapple {

std::optional<Owner> Selection::objectIn(const Scene& scene) const {
    const bool viewIsLeft =
        object.view < scene.views.size() && !scene.views[object.view].objects.empty();
    const std::size_t view = viewIsLeft ? object.view : mainView(scene);
    const std::size_t count = scene.views[view].objects.size();
    if (count == 0) return std::nullopt;
    return Owner{OwnerKind::Object, std::min(object.index, count - 1), view};
}

std::optional<Owner> Selection::materialIn(const Scene& scene) const {
    const std::optional<Owner> picked = objectIn(scene);
    if (!picked) return std::nullopt;
    const Material* material =
        findMaterial(scene, scene.views[picked->view].objects[picked->index].material);
    if (!material) return std::nullopt;
    return Owner{OwnerKind::Material, static_cast<std::size_t>(material - scene.materials.data())};
}

}  // namespace dapple
