#include "ui/viewport/navigation.hpp"

#include <algorithm>

#include "editor/edits.hpp"
#include "editor/steering.hpp"
#include "plan/camera.hpp"
#include "scene/properties.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

Values valuesNow(const Lab& lab, const Parameters& parameters, const Settings& settings) {
    Problems shownByTheRenderer;
    return valuesAt(parameters, settings, lab.trackTime(), shownByTheRenderer);
}

const View& steeredView(const Lab& lab) { return lab.scene().views[mainView(lab.scene())]; }

Values cameraNow(const Lab& lab) {
    return valuesNow(lab, cameraParameters(), steeredView(lab).camera);
}

glm::mat4 clipFromWorld(const Lab& lab) {
    const Values camera = cameraNow(lab);
    return projectionMatrix(camera, lab.preview.input.size) * viewMatrix(camera);
}

glm::mat4 worldFromMesh(const Lab& lab, const Object& object) {
    return modelMatrix(valuesNow(lab, objectParameters(), object.settings)) * object.placement;
}

void moveCamera(Lab& lab, const std::function<Values(const Values&)>& move) {
    if (!lab.scene().picture.empty()) return;
    const Values before = cameraNow(lab);
    lab.setCamera(before, move(before));
}

bool shaderHasMouse(const Lab& lab) {
    return lab.preview.rendered.usesInput && !ImGui::GetIO().KeyAlt;
}

/// A sample of each object's vertices, in world space.
std::vector<glm::vec3> worldPoints(Lab& lab, std::span<const Object> objects) {
    constexpr std::size_t pointsInAll = 200'000;
    std::vector<glm::vec3> points;
    for (const Object& object : objects) {
        if (object.mesh.source == screenMesh) continue;
        const auto mesh = lab.library.assets().mesh(object.mesh).data;
        const glm::mat4 model = worldFromMesh(lab, object);
        const std::size_t stride = 1 + mesh->vertices.size() * objects.size() / pointsInAll;
        for (std::size_t i = 0; i < mesh->vertices.size(); i += stride)
            points.emplace_back(model * mesh->vertices[i].position);
    }
    return points;
}

/// The depth of the nearest triangle at `spot`, both in device coordinates; 1 if there is none.
float depthAt(const MeshData& mesh, const glm::mat4& clipFromMesh, glm::vec2 spot) {
    float nearest = 1;
    if (mesh.primitive != Primitive::Triangles) return nearest;
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        glm::mat3 corners{0};  // A column of x, y and w for each.
        glm::vec3 depths{0};
        for (int i = 0; i < 3; ++i) {
            const glm::vec4 clip = clipFromMesh * mesh.vertices[mesh.indices[first + i]].position;
            corners[i] = {clip.x, clip.y, clip.w};
            depths[i] = clip.z;
        }
        // The mix of the corners that projects onto the spot. Unlike a divide by w, this holds for
        // a triangle that reaches behind the eye.
        const glm::vec3 weights = glm::inverse(corners) * glm::vec3{spot, 1};
        const float depth = glm::dot(weights, depths);
        if (glm::all(glm::greaterThanEqual(weights, glm::vec3{0})) && depth > -1)
            nearest = std::min(nearest, depth);
    }
    return nearest;
}

}  // namespace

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
    if (left && shaderHasMouse(lab)) return;
    moveCamera(lab, [&](const Values& camera) {
        return left && !io.KeyShift ? orbited(camera, moved * 4.0f) : panned(camera, moved);
    });
}

void pickObject(Lab& lab) {
    const bool clicked = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(0) &&
                         ImGui::GetIO().MouseDragMaxDistanceSqr[0] < px(3) * px(3);
    const std::vector<Object>& objects = steeredView(lab).objects;
    if (!clicked || objects.size() < 2 || shaderHasMouse(lab)) return;
    const glm::vec2 pixel = lab.preview.pixelAt(toGlm(ImGui::GetMousePos()) + 0.5f);
    const glm::vec2 spot = 2.0f * pixel / glm::vec2{lab.preview.input.size} - 1.0f;
    const glm::mat4 camera = clipFromWorld(lab);
    float nearest = 1;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        MeshRef solid = objects[i].mesh;
        if (solid.source == screenMesh) continue;
        solid.primitive = Primitive::Triangles;
        const float depth = depthAt(*lab.library.assets().mesh(solid).data,
                                    camera * worldFromMesh(lab, objects[i]), spot);
        if (depth >= nearest) continue;
        nearest = depth;
        lab.selection.object = {OwnerKind::Object, i, mainView(lab.scene())};
    }
}

void frameAll(Lab& lab) {
    const std::vector<glm::vec3> points = worldPoints(lab, steeredView(lab).objects);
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

void keepInSight(Lab& lab, Owner object) {
    const auto animated = [](const auto& entry) { return isTrack(entry.second); };
    if (lab.playback.autoKey || std::ranges::any_of(steeredView(lab).camera, animated)) return;
    const auto outside = [camera = clipFromWorld(lab)](glm::vec3 point) {
        const glm::vec4 clip = camera * glm::vec4{point, 1};
        return std::max(std::abs(clip.x), std::abs(clip.y)) > clip.w;
    };
    if (std::ranges::any_of(worldPoints(lab, {&objectAt(lab.scene(), object), 1}), outside))
        frameAll(lab);
}

}  // namespace dapple
