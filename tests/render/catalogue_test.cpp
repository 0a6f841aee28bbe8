// Walks every bundled surface, effect and scene.
#include "plan/generate.hpp"
#include "plan/plan.hpp"
#include "platform/process.hpp"
#include "render/fixture.hpp"
#include "scene/owners.hpp"
#include "scene/scene_file.hpp"

namespace dapple::test {
namespace {

// A few frames in, so that time matters and a persistent buffer has a past.
const FrameInput walkInput{.time = 0.05, .size = {40, 32}};
const PlanOptions walkOptions{.path = StencilPath::Fragment, .rawFloats = true};

/// A bundled shader, and a scene in which it has something to act on.
struct Exhibit {
    std::string name;
    Parameters parameters;
    Scene scene;

    Scene with(const Settings& settings) const {
        Scene changed = scene;
        (changed.stack.empty() ? changed.materials[0].settings : changed.stack[0].settings) =
            settings;
        return changed;
    }

    /// The defaults, each entry of each list, and each switch thrown.
    std::vector<Settings> modes() const {
        std::vector<Settings> found(1);
        for (const Parameter& parameter : parameters) {
            for (const Choice& choice : parameter.choices)
                if (const Numbers value{static_cast<float>(choice.value)};
                    Value{value} != parameter.initial)
                    found.push_back({{parameter.name, value}});
            if (parameter.type == ParameterType::Bool)
                found.push_back(
                    {{parameter.name, Numbers{1 - std::get<Numbers>(parameter.initial)[0]}}});
        }
        return found;
    }
};

/// A bright, turning knot on a transparent background.
Scene subjectForEffects() {
    Scene scene = sceneOf("knot", "lit", {{"uColor", Numbers{1, 0.7f, 0.3f}}});
    scene.views[0].objects[0].settings["rotation"] = Formula{{"300 * t"}};
    scene.views[0].settings["background"] = Numbers{0, 0, 0, 0};
    return scene;
}

std::vector<Exhibit> exhibitsOf(Library& library, EntryKind kind) {
    std::vector<Exhibit> exhibits;
    for (const LibraryEntry& entry : library.entries(kind)) {
        const bool isEffect = kind == EntryKind::Effect;
        Scene scene = isEffect ? subjectForEffects() : sceneOf("sphere", entry.source);
        if (isEffect)
            scene.stack = {{.source = entry.source}};
        else
            scene.views[0].objects[0].mesh.arguments = {1, 24, 12};
        const LoadedShader& loaded =
            isEffect ? library.effect(entry.source) : library.surface(scene.materials[0]);
        if (!loaded.problems.empty()) throw Failure(loaded.problems);
        CAPTURE(entry.name);
        CHECK_FALSE(loaded.shader->summary.empty());
        exhibits.push_back({entry.name, loaded.shader->parameters, scene});
    }
    REQUIRE(exhibits.size() > 10);
    return exhibits;
}

/// Both ends of a parameter's control. Those of a texture are its default and `otherTexture`.
std::array<Setting, 2> endsOf(const Parameter& parameter, const std::string& otherTexture) {
    if (const auto* texture = std::get_if<TextureRef>(&parameter.initial))
        return {*texture, TextureRef{otherTexture}};
    const bool listed = !parameter.choices.empty();
    CHECK((parameter.range || parameter.color || listed || parameter.type == ParameterType::Bool));
    const Range range = parameter.range.value_or(
        Range{0, listed ? static_cast<float>(parameter.choices.back().value) : 1});
    const auto& initial = std::get<Numbers>(parameter.initial);
    for (const float number : initial) CHECK((number >= range.min && number <= range.max));
    return {Numbers(initial.size(), range.min), Numbers(initial.size(), range.max)};
}

bool isFinitePicture(const Image& image) {
    for (int y = 0; y < image.size.y; ++y)
        for (int x = 0; x < image.size.x; ++x)
            if (!std::isfinite(glm::dot(image.at(x, y), glm::vec4{1}))) return false;
    return true;
}

void checkParameters(Studio& studio, const Exhibit& exhibit, const std::string& otherTexture) {
    const auto finitePicture = [&](const Settings& settings) {
        Image picture = studio.renderFloats(exhibit.with(settings), walkInput, walkOptions);
        CHECK(isFinitePicture(picture));
        return picture;
    };
    std::map<std::string, float> largestChange;
    for (const Settings& mode : exhibit.modes()) {
        CAPTURE(mode.empty() ? "defaults" : mode.begin()->first);
        const Image usual = finitePicture(mode);
        for (const Parameter& parameter : exhibit.parameters) {
            CAPTURE(parameter.name);
            for (const Setting& end : endsOf(parameter, otherTexture)) {
                Settings settings = mode;
                settings[parameter.name] = end;
                float& change = largestChange[parameter.name];
                change = std::max(change, largestDifference(finitePicture(settings), usual));
            }
        }
    }
    for (const auto& [name, change] : largestChange) {
        INFO(name);
        CHECK(change > 2);
    }
}

/// Writes the stages of each program that draws `scene`, and adds their files to `files`.
void writePrograms(Studio& studio, const std::string& name, const Scene& scene, StencilPath path,
                   std::map<std::string, std::string>& files) {
    const std::map<ShaderStage, std::string_view> extensions{
        {ShaderStage::Vertex, "vert"},         {ShaderStage::TessControl, "tesc"},
        {ShaderStage::TessEvaluation, "tese"}, {ShaderStage::Geometry, "geom"},
        {ShaderStage::Fragment, "frag"},       {ShaderStage::Compute, "comp"}};
    Inspector inspector;
    const Plan plan =
        planFrame(evaluate(scene, studio.library, walkInput), {{.path = path}}, inspector);
    for (const Pass& pass : plan.passes) {
        const StageSources sources = generate(pass.draws.at(0).recipe);
        const bool tessellates = sources.contains(ShaderStage::TessEvaluation);
        for (const auto& [stage, source] : sources) {
            const std::string text{source.text()};
            if (stage != ShaderStage::Compute)
                CHECK(text.substr(0, 17) ==
                      (tessellates ? "#version 400 core" : "#version 330 core"));
            if (files.contains(text)) continue;
            const std::string file =
                fmt::format("{}-{}.{}", name, files.size(), extensions.at(stage));
            files[text] = studio.folder.write(file, text).string();
        }
    }
}

TEST_CASE_METHOD(Studio, "every bundled shader passes the reference compiler", "[catalogue]") {
    std::map<std::string, std::string> files;
    for (const EntryKind kind : {EntryKind::Surface, EntryKind::Effect}) {
        for (const Exhibit& exhibit : exhibitsOf(library, kind)) {
            CAPTURE(exhibit.name);
            for (const Settings& mode : exhibit.modes())
                for (const StencilPath path : {StencilPath::Fragment, StencilPath::Compute})
                    writePrograms(*this, exhibit.name, exhibit.with(mode), path, files);
        }
    }
    std::vector<std::string> command{"glslangValidator"};
    for (const auto& entry : files) command.push_back(entry.second);
    const ProcessResult result = Process{command}.finish();
    INFO(result.output << result.errors);
    CHECK(result.status == 0);
}

TEST_CASE_METHOD(Studio, "each parameter of a surface matters, and gives no NaN", "[catalogue]") {
    const std::string otherTexture = showing(busyPicture({16, 8})).picture;
    for (const Exhibit& exhibit : exhibitsOf(library, EntryKind::Surface)) {
        CAPTURE(exhibit.name);
        checkParameters(*this, exhibit, otherTexture);

        // Bloom starts at a luma of 0.6. Surfaces without a light have their picture's colours.
        if (!findParameter(exhibit.parameters, "uKs")) continue;
        const Image matte =
            renderFloats(exhibit.with({{"uKs", Numbers{0}}}), walkInput, walkOptions);
        float brightest = 0;
        for (int y = 0; y < matte.size.y; ++y)
            for (int x = 0; x < matte.size.x; ++x)
                brightest = std::max(brightest, glm::dot(matte.at(x, y), {0.21f, 0.72f, 0.07f, 0}));
        CHECK(brightest <= 0.6f);
    }
}

TEST_CASE_METHOD(Studio, "each parameter of an effect matters, and gives no NaN", "[catalogue]") {
    for (Exhibit& exhibit : exhibitsOf(library, EntryKind::Effect)) {
        CAPTURE(exhibit.name);
        checkParameters(*this, exhibit, {});

        // No effect paints on an empty, transparent picture.
        exhibit.scene.views[0].objects[0].settings["position"] = Numbers{100, 0, 0};
        for (const Settings& mode : exhibit.modes())
            CHECK(largestDifference(renderFloats(exhibit.with(mode), walkInput, walkOptions),
                                    Image::blank(walkInput.size)) == 0);
    }
}

TEST_CASE_METHOD(Studio, "every bundled scene draws something, and sets only what exists",
                 "[catalogue]") {
    for (const LibraryEntry& entry : library.entries(EntryKind::Scene)) {
        CAPTURE(entry.name);
        FileReader files = library.reader();
        Scene scene = loadScene(entry.file, files);
        CHECK_FALSE(scene.description.empty());
        for (const Owner owner : ownersOf(scene))
            for (const auto& setting : settingsOf(scene, owner))
                CHECK(findParameter(parametersOf(scene, owner, library), setting.first) != nullptr);
        const Image picture = render(scene, walkInput, {.path = StencilPath::Fragment});
        for (Object& object : scene.views[0].objects) object.settings["scale"] = Numbers{0, 0, 0};
        CHECK(largestDifference(picture,
                                render(scene, walkInput, {.path = StencilPath::Fragment})) > 50);
    }
}

}  // namespace
}  // namespace dapple::test
