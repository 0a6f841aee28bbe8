#include "import/glib_views.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

namespace dapple {
namespace {

glm::vec3 pointIn(const Settings& settings, std::string_view name) {
    const auto found = settings.find(name);
    return found == settings.end() ? glm::vec3{0} : toVector<3>(std::get<Numbers>(found->second));
}

/// Whether the object stands well in front of an eye at the origin.
bool standsAhead(const Object& object) {
    const bool offset = object.mesh.source == "glman-quad-xy" || object.mesh.source == "glman-disk";
    return (object.placement * glm::vec4{0, 0, offset ? object.mesh.arguments[0] : 0, 1}).z < -1;
}

/// glman turns the scene in its projection, so its lights and reflections stay with the scene.
void settleCamera(View& view) {
    Settings& camera = view.camera;
    if (!camera.contains("eye") && std::ranges::all_of(view.objects, standsAhead)) {
        camera["eye"] = Numbers{0, 0, 0};
        camera["target"] = Numbers{0, 0, -3};
    }
    // Without a LookAt, shaders still see from the origin even if the camera has to stand back.
    const glm::vec3 anchor = pointIn(camera, "eye") - pointIn(camera, "target");
    if (glm::any(glm::isinf(anchor))) return;
    camera["anchored"] = Numbers{1};
    camera["anchor"] = toNumbers(anchor);
}

}  // namespace

GlibViews::GlibViews(GlibNotes& notes) : notes_{notes} {
    const GlibWord command{"Ortho"};
    ortho({&command, 1});
    next_.settings["background"] = Numbers{19 / 255.0f, 26 / 255.0f, 34 / 255.0f, 1};
}

bool GlibViews::obey(std::string_view command, GlibWords words) {
    static const std::map<std::string_view, Handler> handlers{
        {"lookat", &GlibViews::lookAt},         {"perspective", &GlibViews::perspective},
        {"persp", &GlibViews::perspective},     {"ortho", &GlibViews::ortho},
        {"background", &GlibViews::background}, {"clear", &GlibViews::clear},
        {"translate", &GlibViews::translate},   {"rotate", &GlibViews::rotate},
        {"scale", &GlibViews::scale},           {"pushmatrix", &GlibViews::push},
        {"transformbegin", &GlibViews::push},   {"popmatrix", &GlibViews::pop},
        {"transformend", &GlibViews::pop},
    };
    const auto found = handlers.find(command);
    if (found != handlers.end()) (this->*found->second)(words);
    return found != handlers.end();
}

Numbers GlibViews::arguments(GlibWords words, Numbers defaults) {
    const Numbers given = glibNumbers(words.subspan(1), defaults.size(), notes_);
    std::copy_n(given.begin(), std::min(given.size(), defaults.size()), defaults.begin());
    return defaults;
}

void GlibViews::lookAt(GlibWords words) {
    const Numbers numbers = arguments(words, {0, 0, 3, 0, 0, 0, 0, 1, 0});
    // A later LookAt starts a new pass, and the transforms of the last one are over.
    if (next_.camera.contains("eye") || !views_.empty()) matrices_.back() = glm::mat4{1};
    auto start = numbers.begin();
    for (const char* name : {"eye", "target", "up"}) {
        next_.camera[name] = Numbers(start, start + 3);
        start += 3;
    }
}

void GlibViews::perspective(GlibWords words) {
    for (const char* name : {"projection", "bounds", "near"}) next_.camera.erase(name);
    next_.camera["fov"] = arguments(words, {50});
}

void GlibViews::ortho(GlibWords words) {
    Numbers bounds = arguments(words, {-3, 3, -3, 3});
    if (bounds[0] == bounds[1] || bounds[2] == bounds[3]) {
        notes_.warn(words[0], "this view has no width or no height; it is read as -1 1 -1 1");
        bounds = {-1, 1, -1, 1};
    }
    next_.camera.erase("fov");
    next_.camera["projection"] = Numbers{1};
    next_.camera["bounds"] = bounds;
    next_.camera["near"] = Numbers{0.001f};
}

void GlibViews::background(GlibWords words) {
    Numbers color = arguments(words, {0, 0, 0});
    color.push_back(toVector<4>(arguments(words, {0, 0, 0, 1})).a);
    next_.settings["background"] = color;
}

void GlibViews::clear(GlibWords /*words*/) {
    cleared_.insert(next_.targets);
    std::erase_if(views_, [&](const View& view) {
        return view.targets == next_.targets && (view.objects.empty() || view.targets.empty());
    });
    startView(true);
}

void GlibViews::translate(GlibWords words) {
    matrices_.back() = glm::translate(matrices_.back(), toVector<3>(arguments(words, {0, 0, 0})));
}

void GlibViews::rotate(GlibWords words) {
    const Numbers numbers = arguments(words, {0, 0, 0, 0});
    const glm::vec3 axis{numbers[1], numbers[2], numbers[3]};
    if (glm::length(axis) == 0) return notes_.warn(words[0], "this rotation has no axis");
    matrices_.back() = glm::rotate(matrices_.back(), glm::radians(numbers[0]), axis);
}

void GlibViews::scale(GlibWords words) {
    const float first = arguments(words, {1})[0];
    matrices_.back() =
        glm::scale(matrices_.back(), toVector<3>(arguments(words, {first, first, first})));
}

void GlibViews::push(GlibWords /*words*/) { matrices_.push_back(matrices_.back()); }

void GlibViews::pop(GlibWords words) {
    if (matrices_.size() == 1) return notes_.warn(words[0], "no matrix has been pushed");
    matrices_.pop_back();
}

void GlibViews::drawInto(std::vector<std::string> targets, glm::ivec2 size) {
    next_.targets = std::move(targets);
    next_.targetSize = size;
}

void GlibViews::startView(bool cleared) {
    views_.push_back(next_);
    views_.back().clear = cleared;
}

void GlibViews::add(Object object, const GlibWord& command) {
    object.placement = matrices_.back();
    for (int i = 0; i < 16; ++i)
        if (!std::isfinite(object.placement[i / 4][i % 4]))
            fail(notes_.at(command), "the transforms before this are too large for any number");
    const bool sameTarget = !views_.empty() && views_.back().targets == next_.targets;
    if (sameTarget && views_.back().objects.empty()) views_.back().camera = next_.camera;
    if (!sameTarget || views_.back().camera != next_.camera)
        startView(std::ranges::count(views_, next_.targets, &View::targets) == 0);
    if (views_.size() > limits::passes)
        fail(notes_.at(command), "the scene has more than the limit of {} passes", limits::passes);
    views_.back().objects.push_back(std::move(object));
}

std::vector<View> GlibViews::finish() {
    drawInto({}, {});
    if (std::ranges::count(views_, next_.targets, &View::targets) == 0) startView(true);
    for (View& view : views_) {
        settleCamera(view);
        if (!view.targets.empty()) continue;
        // The window is wiped before each frame, with the colour that the last frame left.
        if (!cleared_.contains(view.targets)) view.settings = next_.settings;
        std::get<Numbers>(view.settings.at("background"))[3] = 1;
    }
    return std::move(views_);
}

}  // namespace dapple
