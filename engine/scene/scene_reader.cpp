// The reading half of scene_file.hpp.
#include <algorithm>
#include <glm/gtc/type_ptr.hpp>

#include "base/text.hpp"
#include "scene/json.hpp"
#include "scene/owners.hpp"
#include "scene/properties.hpp"
#include "scene/scene_file.hpp"
#include "scene/spelling.hpp"
#include "scene/tracks.hpp"

namespace dapple {
namespace {

using KeyNames = std::vector<std::string>;

/// Sets `target` from the member `key`, if there is one.
template <class T, class Read>
void take(const Json& object, std::string_view key, T& target, Read read) {
    if (const Json* member = object.find(key)) target = std::invoke(read, *member);
}

template <class Read>
auto listOf(Read read, std::size_t most) {
    return [read, most](const Json& json) {
        std::vector<std::decay_t<std::invoke_result_t<Read, const Json&>>> list;
        for (const Json& item : json.items(most)) list.push_back(std::invoke(read, item));
        return list;
    };
}

auto numberIn(double least, double most) {
    return [=](const Json& json) { return json.number(least, most); };
}

auto wholeIn(int least, int most) {
    return [=](const Json& json) { return json.whole(least, most); };
}

template <class Enum>
Enum readEnum(const Json& json) {
    return static_cast<Enum>(json.oneOf(spellingsOf(Enum{})));
}

std::string readSource(const Json& json) {
    return sourceFromText(json.text(), json.file->parent_path());
}

float readFloat(const Json& json) {
    if (json.type == Json::Type::Boolean) return json.boolean() ? 1 : 0;
    return static_cast<float>(json.number());
}

Numbers readNumbers(const Json& json) {
    if (json.type != Json::Type::Array) return {readFloat(json)};
    return listOf(readFloat, limits::jsonValues)(json);
}

glm::ivec2 readSize(const Json& json) {
    const std::vector<int> sides = listOf(wholeIn(1, limits::pictureSide), 2)(json);
    if (sides.size() != 2) fail(json.where(), R"("{}" must be [width, height])", json.name);
    return {sides[0], sides[1]};
}

glm::mat4 readMatrix(const Json& json) {
    const Numbers numbers = readNumbers(json);
    if (numbers.size() != 16) fail(json.where(), R"("{}" must have 16 numbers)", json.name);
    return glm::make_mat4(numbers.data());
}

Keys readKeys(const Json& json) {
    std::map<double, Key> byTime;
    for (const Json& item : json.items(limits::keys)) {
        if (item.type != Json::Type::Array || item.parts.size() < 2 || item.parts.size() > 3)
            fail(item.where(), R"(a key must be [time, value] or [time, value, "curve"])");
        Key key{item.parts[0].number(), readNumbers(item.parts[1])};
        if (item.parts.size() == 3) key.curve = readEnum<Curve>(item.parts[2]);
        byTime[key.time] = key;
    }
    Keys keys;
    for (auto& entry : byTime) keys.push_back(std::move(entry.second));
    return keys;
}

Formula readFormula(const Json& json) {
    if (json.type != Json::Type::Array) return {{json.text()}};
    return {listOf(&Json::text, limits::jsonValues)(json)};
}

TextureRef readTexture(const Json& json) {
    TextureRef texture;
    if (json.find("texture") || !json.find("faces"))
        texture.source = readSource(json.at("texture"));
    take(json, "faces", texture.faces, listOf(readSource, 6));
    take(json, "filter", texture.filter, readEnum<Filter>);
    take(json, "wrap", texture.wrap, readEnum<Wrap>);
    take(json, "flip", texture.flip, &Json::boolean);
    if (texture.faces.size() % 6 != 0) fail(json.where(), R"("faces" must name six pictures)");
    return texture;
}

Setting readSetting(const Json& json) {
    if (json.type == Json::Type::Text) {
        if (parseNumber(json.scalar))
            fail(json.where(), R"(write the number for "{}" without quotes)", json.name);
        return TextureRef{.source = readSource(json)};
    }
    if (json.type != Json::Type::Object) return readNumbers(json);
    json.allowOnly({"keys", "expression", "texture", "faces", "filter", "wrap", "flip"});
    const Json* keys = json.find("keys");
    const Json* expression = json.find("expression");
    if (!keys && !expression) return readTexture(json);
    if (json.parts.size() > 1)
        fail(json.where(), R"("{}" can have keys, an expression or a texture, but only one)",
             json.name);
    return keys ? Setting{readKeys(*keys)} : Setting{readFormula(*expression)};
}

Settings readSettings(const Json& json) {
    Settings settings;
    for (const Json& member : json.members()) settings[member.name] = readSetting(member);
    return settings;
}

/// Unlike a shader's uniforms, a property's shape is known here, so a wrong one is named.
Setting readProperty(const Json& json, const Parameter& parameter) {
    if (json.type == Json::Type::Text && !parameter.choices.empty()) {
        Spellings labels;
        for (const Choice& choice : parameter.choices) labels.push_back(choice.label);
        return Numbers{static_cast<float>(parameter.choices[json.oneOf(labels)].value)};
    }
    Setting setting = readSetting(json);
    const auto* numbers = std::get_if<Numbers>(&setting);
    if (std::holds_alternative<TextureRef>(setting) ||
        (numbers && numbers->size() != 1 && !fitsParameter(parameter, numbers->size())))
        fail(json.where(), R"("{}" takes {})", json.name, describeShape(parameter));
    return setting;
}

/// The members of `json` that `parameters` name. Any other must be among `otherKeys`.
Settings readProperties(const Json& json, const Parameters& parameters, KeyNames otherKeys = {}) {
    Settings settings;
    for (const Parameter& parameter : parameters) {
        otherKeys.push_back(parameter.name);
        if (const Json* member = json.find(parameter.name))
            settings[parameter.name] = readProperty(*member, parameter);
    }
    json.allowOnly(otherKeys);
    return settings;
}

SurfaceFiles readSurfaceFiles(const Json& json) {
    SurfaceFiles files;
    if (const Json* stages = json.find("stages")) {
        const Spellings& names = spellingsOf(ShaderStage{});
        stages->allowOnly(names);
        for (const Json& stage : stages->members())
            files.stages[static_cast<ShaderStage>(std::ranges::find(names, stage.name) -
                                                  names.begin())] = readSource(stage);
    }
    if (const Json* controls = json.find("controls"))
        for (const Json& control : controls->members())
            files.controls[control.name] = control.text();
    take(json, "gstap", files.gstap, &Json::boolean);
    return files;
}

Material readMaterial(const Json& json) {
    json.allowOnly({"name", "surface", "stages", "controls", "gstap", "values"});
    Material material{.files = readSurfaceFiles(json)};
    if (material.files.stages.empty() || json.find("surface"))
        material.surface = readSource(json.at("surface"));
    material.name = shortName(material.surface);
    take(json, "name", material.name, &Json::text);
    take(json, "values", material.settings, readSettings);
    return material;
}

std::vector<Material> readMaterials(const Json& json) {
    std::vector<Material> materials = listOf(readMaterial, limits::objects)(json);
    std::set<std::string> names;
    for (std::size_t i = 0; i < materials.size(); ++i)
        if (!names.insert(materials[i].name).second)
            fail(json.parts[i].where(), "two materials are named '{}'", materials[i].name);
    return materials;
}

MeshRef readMesh(const Json& json) {
    if (json.type != Json::Type::Object) return {.source = readSource(json)};
    json.allowOnly({"source", "arguments", "fit", "primitive", "patchVertices", "materials"});
    MeshRef mesh{.source = readSource(json.at("source"))};
    take(json, "arguments", mesh.arguments, readNumbers);
    take(json, "materials", mesh.materials, &Json::boolean);
    take(json, "fit", mesh.fit, &Json::boolean);
    take(json, "primitive", mesh.primitive, readEnum<Primitive>);
    take(json, "patchVertices", mesh.patchVertices, wholeIn(1, largestPatch));
    return mesh;
}

/// `materials` is sorted.
Object readObject(const Json& json, const KeyNames& materials) {
    Object object;
    object.settings = readProperties(json, objectParameters(),
                                     {"name", "mesh", "material", "placement", "values"});
    take(json, "mesh", object.mesh, readMesh);
    object.name = shortName(object.mesh.source);
    take(json, "name", object.name, &Json::text);
    take(json, "placement", object.placement, readMatrix);
    take(json, "values", object.overrides, readSettings);
    if (materials.size() == 1 && !json.find("material")) {
        object.material = materials.front();
        return object;
    }
    const Json& material = json.at("material");
    object.material = material.text();
    if (!std::ranges::binary_search(materials, object.material))
        fail(material.where(), R"('{}' is not among the "materials"{})", object.material,
             suggestion(object.material, materials));
    return object;
}

View readView(const Json& json, const KeyNames& materials, KeyNames otherKeys) {
    otherKeys.insert(otherKeys.end(), {"camera", "objects", "targets", "targetSize", "clear"});
    View view;
    view.settings = readProperties(json, viewParameters(), otherKeys);
    if (const Json* camera = json.find("camera"))
        view.camera = readProperties(*camera, cameraParameters());
    take(json, "objects", view.objects,
         listOf([&](const Json& item) { return readObject(item, materials); }, limits::objects));
    take(json, "targets", view.targets, listOf(&Json::text, 8));
    take(json, "targetSize", view.targetSize, readSize);
    take(json, "clear", view.clear, &Json::boolean);
    return view;
}

/// A scene of one view has that view's members at its top.
std::vector<View> readViews(const Json& json, const std::vector<Material>& materials) {
    KeyNames names;
    for (const Material& material : materials) names.push_back(material.name);
    std::ranges::sort(names);
    const KeyNames sceneKeys{"format", "description", "canvas", "timeline", "picture",
                             "light",  "materials",   "views",  "stack"};
    const Json* views = json.find("views");
    if (!views) return {readView(json, names, sceneKeys)};
    json.allowOnly(sceneKeys);
    if (views->items(limits::objects).empty()) fail(views->where(), R"("views" is empty)");
    std::vector<View> list;
    std::size_t objects = 0;
    for (const Json& item : views->parts)
        if ((objects += list.emplace_back(readView(item, names, {})).objects.size()) >
            limits::objects)
            fail(item.where(), "the scene has more than the limit of {} objects", limits::objects);
    return list;
}

Effect readStackEntry(const Json& json) {
    if (json.type == Json::Type::Text) return {.source = readSource(json)};
    json.allowOnly({"effect", "enabled", "values"});
    Effect effect{.source = readSource(json.at("effect"))};
    take(json, "enabled", effect.enabled, &Json::boolean);
    take(json, "values", effect.settings, readSettings);
    return effect;
}

Timeline readTimeline(const Json& json) {
    json.allowOnly({"duration", "repeat", "fps", "time", "keysHeldAt", "expressionsHeldAt"});
    const auto anyTime = [](const Json& time) { return time.number(); };
    Timeline timeline;
    take(json, "duration", timeline.duration, numberIn(0.001, 1e9));
    take(json, "repeat", timeline.repeat, readEnum<Repeat>);
    take(json, "fps", timeline.framesPerSecond, numberIn(limits::leastFps, limits::mostFps));
    take(json, "time", timeline.time, anyTime);
    take(json, "keysHeldAt", timeline.keysHeldAt, anyTime);
    take(json, "expressionsHeldAt", timeline.formulasHeldAt, anyTime);
    return timeline;
}

Canvas readCanvas(const Json& json) {
    json.allowOnly({"size", "scale", "samples", "hdr"});
    Canvas canvas;
    take(json, "size", canvas.size, readSize);
    take(json, "scale", canvas.scale, numberIn(limits::leastScale, limits::mostScale));
    take(json, "samples", canvas.samples, wholeIn(1, limits::samples));
    take(json, "hdr", canvas.hdr, &Json::boolean);
    return canvas;
}

void checkFormat(const Json& json) {
    if (json.type != Json::Type::Object || !json.find("format"))
        fail(json.where(), R"(this is not a Dapple scene: it has no "format": {})", sceneFormat);
    const Json& format = json.at("format");
    if (format.number() > sceneFormat)
        fail(format.where(),
             "the scene has format {}, from a newer Dapple; this one reads format {}",
             format.scalar, sceneFormat);
    format.whole(1, sceneFormat);
}

}  // namespace

Scene parseScene(std::string_view json, const Path& file) {
    if (trim(json).empty()) fail({file}, "the file is empty");
    const Json root = parseJson(json, file);
    checkFormat(root);
    Scene scene;
    take(root, "materials", scene.materials, readMaterials);
    scene.views = readViews(root, scene.materials);
    take(root, "description", scene.description, &Json::text);
    take(root, "canvas", scene.canvas, readCanvas);
    take(root, "timeline", scene.timeline, readTimeline);
    take(root, "picture", scene.picture, readSource);
    if (const Json* light = root.find("light"))
        scene.light = readProperties(*light, lightParameters());
    take(root, "stack", scene.stack, listOf(readStackEntry, limits::effects));
    return scene;
}

Scene loadScene(const Path& file, FileReader& files) { return parseScene(files.text(file), file); }

}  // namespace dapple
