#include "ui/viewport.hpp"

#include <algorithm>

#include "editor/steering.hpp"
#include "plan/camera.hpp"
#include "scene/properties.hpp"
#include "ui/picture.hpp"
#include "ui/status_cards.hpp"
#include "ui/widget_map.hpp"
#include "ui/widgets.hpp"

namespace dapple {
namespace {

Values valuesNow(const Lab& lab, const Parameters& parameters, const Settings& settings) {
    Problems shownByTheRenderer;
    return valuesAt(parameters, settings, lab.trackTime(), shownByTheRenderer);
}

void moveCamera(Lab& lab, const std::function<Values(const Values&)>& move) {
    if (!lab.scene().picture.empty()) return;
    const Owner camera{OwnerKind::Camera, 0, mainView(lab.scene())};
    const Values before = valuesNow(lab, cameraParameters(), settingsOf(lab.scene(), camera));
    lab.setCamera(before, move(before));
}

void steerCamera(Lab& lab) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        moveCamera(lab, [&](const Values& camera) {
            return zoomed(camera, std::pow(1.12f, std::clamp(io.MouseWheel, -10.0f, 10.0f)));
        });
        lab.extendGesture();
    }
    const glm::vec2 moved = toGlm(io.MouseDelta) / lab.preview.picture.size().y;
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated() || moved == glm::vec2{0}) return;
    const bool left = ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (left && lab.preview.rendered.usesInput && !io.KeyAlt) return;  // The shader has the mouse.
    moveCamera(lab, [&](const Values& camera) {
        return left && !io.KeyShift ? orbited(camera, moved * 4.0f) : panned(camera, moved);
    });
}

void fillAroundPicture(const Preview& preview) {
    Rect rest = preview.area;
    const glm::vec2 before = glm::max(preview.picture.min - rest.min, 0.0f);
    const glm::vec2 after = glm::max(rest.max - preview.picture.max, 0.0f);
    for (const Rect bar : {rest.takeTop(before.y), rest.takeBottom(after.y),
                           rest.takeLeft(before.x), rest.takeRight(after.x)})
        if (bar.size().x > 0 && bar.size().y > 0) fillRect(bar, color::backdrop);
}

/// A sample of each object's vertices, in world space.
std::vector<glm::vec3> worldPoints(Lab& lab) {
    constexpr std::size_t pointsInAll = 200'000;
    const std::vector<Object>& objects = lab.scene().views[mainView(lab.scene())].objects;
    std::vector<glm::vec3> points;
    for (const Object& object : objects) {
        if (object.mesh.source == screenMesh) continue;
        const auto mesh = lab.library.assets().mesh(object.mesh).data;
        const glm::mat4 model =
            modelMatrix(valuesNow(lab, objectParameters(), object.settings)) * object.placement;
        const std::size_t stride = 1 + mesh->vertices.size() * objects.size() / pointsInAll;
        for (std::size_t i = 0; i < mesh->vertices.size(); i += stride)
            points.emplace_back(model * mesh->vertices[i].position);
    }
    return points;
}

}  // namespace

void drawViewport(Lab& lab) {
    Preview& preview = lab.preview;
    fillAroundPicture(preview);
    const bool magnified =
        preview.picture.size().x >= 3.0f * static_cast<float>(preview.input.size.x);
    drawPicture(preview.standIn ? *preview.standIn : preview.rendered, preview.picture,
                {{0, 0}, {1, 1}}, magnified ? Filter::Nearest : Filter::Linear);
    nameRect("picture", preview.picture, std::to_string(preview.divisor));

    for (const Task& overlay : lab.workbench.overlays) {
        ImGui::SetCursorScreenPos(toImGui(preview.area.min + px(12)));
        overlay(lab);
    }
    drawStatusCards(lab);

    ImGui::SetCursorScreenPos(toImGui(preview.area.min));
    hotSpot("viewport", preview.area.size(),
            ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                ImGuiButtonFlags_MouseButtonMiddle);
    nameItem("viewport");
    preview.hovered =
        ImGui::IsItemHovered() && preview.picture.contains(toGlm(ImGui::GetMousePos()));
    preview.dragged = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    steerCamera(lab);
}

void frameAll(Lab& lab) {
    const std::vector<glm::vec3> points = worldPoints(lab);
    if (points.empty()) return;
    glm::vec3 low = points[0];
    glm::vec3 high = points[0];
    for (const glm::vec3 point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    const glm::vec3 centre = (low + high) / 2.0f;
    float radius = 0;
    for (const glm::vec3 point : points) radius = std::max(radius, glm::distance(point, centre));
    if (!std::isfinite(radius)) return;
    const glm::vec2 size = lab.preview.picture.size();
    moveCamera(
        lab, [&](const Values& camera) { return framed(camera, centre, radius, size.x / size.y); });
}

}  // namespace dapple
