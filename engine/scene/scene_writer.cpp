// The writing half of scene_file.hpp. Whatever has its default value is left out.
#include <glm/gtc/type_ptr.hpp>

#include "scene/json.hpp"
#include "scene/properties.hpp"
#include "scene/scene_file.hpp"
#include "scene/spelling.hpp"

namespace dapple {
namespace {

template <class List, class Write>
Json arrayJson(const List& list, Write write) {
    Json json = Json::array();
    for (const auto& item : list) json.parts.push_back(write(item));
    return json;
}

Json plainJson(bool value) { return Json::ofBoolean(value); }
Json plainJson(const std::string& text) { return Json::ofText(text); }
Json plainJson(glm::ivec2 size) {
    return Json::array({Json::ofNumber(size.x), Json::ofNumber(size.y)});
}
Json plainJson(const Numbers& numbers) {
    if (numbers.size() == 1) return Json::ofNumber(numbers[0]);
    return arrayJson(numbers, [](float number) { return Json::ofNumber(number); });
}
Json plainJson(const glm::mat4& matrix) {
    return plainJson(Numbers{glm::value_ptr(matrix), glm::value_ptr(matrix) + 16});
}
Json plainJson(const std::vector<std::string>& texts) { return arrayJson(texts, Json::ofText); }

template <class T>
Json plainJson(const T& value) {
    if constexpr (std::is_enum_v<T>)
        return Json::ofText(spell(value));
    else
        return Json::ofNumber(value);
}

template <class T>
Json plainJson(const std::optional<T>& value) {
    return plainJson(*value);
}

template <class Whole, class T>
void addChanged(Json& json, const std::string& key, const Whole& whole, T Whole::*member) {
    static const Whole usual{};
    if (whole.*member != usual.*member) json.add(key, plainJson(whole.*member));
}

void addFilled(Json& json, const std::string& key, Json member) {
    if (!member.parts.empty()) json.add(key, std::move(member));
}

/// An object that has only its first member is written as that member.
Json shortened(Json json) { return json.parts.size() == 1 ? json.parts[0] : std::move(json); }

Json keyJson(const Key& key) {
    Json json = Json::array({Json::ofNumber(key.time), plainJson(key.value)});
    if (key.curve != Curve::Spline) json.parts.push_back(plainJson(key.curve));
    return json;
}

Json canvasJson(const Canvas& canvas) {
    Json json = Json::object();
    addChanged(json, "size", canvas, &Canvas::size);
    addChanged(json, "scale", canvas, &Canvas::scale);
    addChanged(json, "samples", canvas, &Canvas::samples);
    addChanged(json, "hdr", canvas, &Canvas::hdr);
    return json;
}

Json timelineJson(const Timeline& timeline) {
    Json json = Json::object();
    addChanged(json, "duration", timeline, &Timeline::duration);
    addChanged(json, "repeat", timeline, &Timeline::repeat);
    addChanged(json, "fps", timeline, &Timeline::framesPerSecond);
    addChanged(json, "time", timeline, &Timeline::time);
    addChanged(json, "keysHeldAt", timeline, &Timeline::keysHeldAt);
    addChanged(json, "expressionsHeldAt", timeline, &Timeline::formulasHeldAt);
    return json;
}

class SceneWriter {
public:
    explicit SceneWriter(Path folder) : folder_{std::move(folder)} {}

    Json write(const Scene& scene) const {
        Json json = Json::object();
        json.add("format", Json::ofNumber(sceneFormat));
        addChanged(json, "description", scene, &Scene::description);
        addFilled(json, "canvas", canvasJson(scene.canvas));
        addFilled(json, "timeline", timelineJson(scene.timeline));
        if (!scene.picture.empty()) json.add("picture", write(scene.picture));
        addFilled(json, "light", write(scene.light, lightParameters()));
        addFilled(json, "materials", writeAll(scene.materials));
        if (scene.views.size() == 1)
            addMembers(json, write(scene.views[0]));
        else
            json.add("views", writeAll(scene.views));
        addFilled(json, "stack", writeAll(scene.stack));
        return json;
    }

private:
    static void addMembers(Json& json, const Json& from) {
        json.parts.insert(json.parts.end(), from.parts.begin(), from.parts.end());
    }

    template <class T>
    Json writeAll(const std::vector<T>& list) const {
        return arrayJson(list, [this](const T& item) { return write(item); });
    }

    Json write(const std::string& source) const {
        return Json::ofText(sourceToText(source, folder_));
    }

    Json write(const TextureRef& texture) const {
        Json json = Json::object();
        json.add("texture", write(texture.source));
        addFilled(json, "faces", writeAll(texture.faces));
        addChanged(json, "filter", texture, &TextureRef::filter);
        addChanged(json, "wrap", texture, &TextureRef::wrap);
        addChanged(json, "flip", texture, &TextureRef::flip);
        return shortened(std::move(json));
    }

    Json write(const Setting& setting) const {
        if (const auto* numbers = std::get_if<Numbers>(&setting)) return plainJson(*numbers);
        if (const auto* texture = std::get_if<TextureRef>(&setting)) return write(*texture);
        Json json = Json::object();
        if (const auto* keys = std::get_if<Keys>(&setting))
            json.add("keys", arrayJson(*keys, keyJson));
        else
            json.add("expression", shortened(plainJson(std::get<Formula>(setting).components)));
        return json;
    }

    Json write(const Settings& settings) const {
        Json json = Json::object();
        for (const auto& [name, setting] : settings) json.add(name, write(setting));
        return json;
    }

    Json write(const Settings& settings, const Parameters& properties) const {
        Json json = Json::object();
        for (const Parameter& property : properties)
            if (const auto found = settings.find(property.name); found != settings.end())
                json.add(property.name, write(found->second));
        return json;
    }

    Json write(const Material& material) const {
        Json json = Json::object();
        json.add("name", Json::ofText(material.name));
        if (!material.surface.empty() || material.files.stages.empty())
            json.add("surface", write(material.surface));
        Json stages = Json::object();
        for (const auto& [stage, file] : material.files.stages)
            stages.add(spell(stage), write(file.string()));
        addFilled(json, "stages", stages);
        Json controls = Json::object();
        for (const auto& [name, comment] : material.files.controls)
            controls.add(name, Json::ofText(comment));
        addFilled(json, "controls", controls);
        addChanged(json, "gstap", material.files, &SurfaceFiles::gstap);
        addFilled(json, "values", write(material.settings));
        return json;
    }

    Json write(const MeshRef& mesh) const {
        Json json = Json::object();
        json.add("source", write(mesh.source));
        addChanged(json, "arguments", mesh, &MeshRef::arguments);
        addChanged(json, "fit", mesh, &MeshRef::fit);
        addChanged(json, "materials", mesh, &MeshRef::materials);
        addChanged(json, "primitive", mesh, &MeshRef::primitive);
        addChanged(json, "patchVertices", mesh, &MeshRef::patchVertices);
        return shortened(std::move(json));
    }

    Json write(const Object& object) const {
        Json json = Json::object();
        json.add("name", Json::ofText(object.name));
        json.add("mesh", write(object.mesh));
        json.add("material", Json::ofText(object.material));
        addMembers(json, write(object.settings, objectParameters()));
        addChanged(json, "placement", object, &Object::placement);
        addFilled(json, "values", write(object.overrides));
        return json;
    }

    Json write(const View& view) const {
        Json json = Json::object();
        addChanged(json, "targets", view, &View::targets);
        addChanged(json, "targetSize", view, &View::targetSize);
        addChanged(json, "clear", view, &View::clear);
        addFilled(json, "camera", write(view.camera, cameraParameters()));
        addMembers(json, write(view.settings, viewParameters()));
        addFilled(json, "objects", writeAll(view.objects));
        return json;
    }

    Json write(const Effect& effect) const {
        Json json = Json::object();
        json.add("effect", write(effect.source));
        addChanged(json, "enabled", effect, &Effect::enabled);
        addFilled(json, "values", write(effect.settings));
        return json;
    }

    Path folder_;
};

}  // namespace

std::string printScene(const Scene& scene, const Path& file) {
    return printJson(SceneWriter{normalPath(file).parent_path()}.write(scene));
}

void saveScene(const Scene& scene, const Path& file) {
    const std::string text = printScene(scene, file);
    // A scene past a limit must not replace a good file with one that no longer opens.
    if (const Result<Scene> reread = attempt([&] { return parseScene(text, file); }); !reread.value)
        fail({file}, "cannot save the scene: {}", reread.problems.front().message);
    writeFile(file, text);
}

}  // namespace dapple
