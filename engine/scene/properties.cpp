#include "scene/properties.hpp"

namespace dapple {
namespace {

Parameter property(std::string name, Numbers initial, std::string_view comment,
                   ParameterType type = ParameterType::Float) {
    Parameter parameter{.name = std::move(name), .type = type, .initial = std::move(initial)};
    annotate(parameter, comment);
    return parameter;
}

}  // namespace

const Parameters& cameraParameters() {
    static const Parameters parameters{
        property("eye", {0, 0, 3}, "[-10, 10] Where the camera is"),
        property("target", {0, 0, 0}, "[-10, 10] The point it looks at and orbits"),
        property("up", {0, 1, 0}, "[-1, 1] The direction that points up in the picture"),
        property("fov", {50}, "[5, 150] Vertical field of view, in degrees"),
        property("near", {0.1f}, "[0.001, 10, log] Nothing nearer than this is drawn"),
        property("far", {1000}, "[1, 10000, log] Nothing farther than this is drawn"),
        property("projection", {0}, "[perspective | orthographic] Whether far things look smaller",
                 ParameterType::Int),
        property("bounds", {-1.4f, 1.4f, -1.4f, 1.4f},
                 "[-10, 10] Left, right, bottom and top of an orthographic view"),
        property("anchored", {0}, "Keeps lighting and reflections fixed while the camera moves",
                 ParameterType::Bool),
        property("anchor", {0, 0, 3}, "[-10, 10] Where anchored shaders see the target from"),
    };
    return parameters;
}

const Parameters& lightParameters() {
    static const Parameters parameters{
        property("position", {0, 5, 5}, "[-20, 20] In eye space, so it moves with the camera"),
    };
    return parameters;
}

const Parameters& viewParameters() {
    static const Parameters parameters{
        property("background", {0.07f, 0.08f, 0.11f, 1},
                 "[color] An alpha below 1 makes the picture transparent"),
    };
    return parameters;
}

const Parameters& objectParameters() {
    static const Parameters parameters{
        property("position", {0, 0, 0}, "[-5, 5] In world space"),
        property("rotation", {0, 0, 0}, "[-180, 180] Degrees about x, then y, then z"),
        property("scale", {1, 1, 1}, "[0.05, 20, log] Along the mesh's own axes"),
        property("color", {1, 1, 1, 1}, "[color] Multiplies the mesh's vertex colours"),
        property("lineWidth", {1}, "[1, 10, px] Of lines and wireframes"),
        property("pointSize", {1}, "[1, 32, px] Of points"),
    };
    return parameters;
}

const Parameter& amountParameter() {
    static const Parameter parameter =
        property("amount", {1}, "[0, 1] How much of the effect is mixed into the picture");
    return parameter;
}

}  // namespace dapple
