#include "scene/scene_file.hpp"

#include <bit>
#include <cmath>
#include <random>

#include "scene/properties.hpp"
#include "scene/tracks.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

namespace dapple {
namespace {

/// Makes scenes in which every field may differ from its default.
class RandomScenes {
public:
    explicit RandomScenes(unsigned seed) : random_{seed} {}

    Scene scene() {
        Scene made{
            .description = text(), .picture = source(), .light = properties(lightParameters())};
        for (int i = below(3); i >= 0; --i) made.materials.push_back(material(i));
        made.views.resize(1 + below(2));
        for (View& view : made.views) fill(view, made.materials);
        for (int i = below(4); i > 0; --i) made.stack.push_back({source(), chance(), settings()});
        made.timeline = {0.1 + below(99) / 7.0, pick<Repeat>(3), 1 + below(900) / 7.0, time()};
        if (chance()) made.timeline.keysHeldAt = time();
        if (chance()) made.timeline.formulasHeldAt = time();
        made.canvas = {{}, static_cast<float>(1 + below(30)) / 3, 1 + below(8), chance()};
        if (chance()) made.canvas.size = {1 + below(4000), 1 + below(4000)};
        return made;
    }

private:
    int below(unsigned count) { return static_cast<int>(random_() % count); }
    bool chance() { return below(2) == 0; }
    double time() { return (below(100000) - 1000) / 997.0; }

    template <class Enum>
    Enum pick(int count) {
        return static_cast<Enum>(below(count));
    }

    std::string oneOf(const std::vector<std::string>& texts) { return texts[below(texts.size())]; }
    std::string text() { return oneOf({"", "plain", "a \"b\" \\ c\n\t%s ##", "größe 球", "1.5"}); }
    std::string path() {
        return oneOf({"/course/scenes/a.png", "/course/scenes/sphere",
                      "/course/scenes/textures/bricks.png", "/course/ö b.frag", "/other/-c.obj",
                      "/course/scenes/buffer:a", "/course/scenes/12",
                      "/course/scenes/bundled:x.png"});
    }
    std::string source() {
        return chance() ? path() : oneOf({"", "sphere", "textures/bricks.png", "buffer:a.b"});
    }

    Numbers numbers(std::size_t count) {
        Numbers made;
        while (made.size() < count) {
            const auto any = std::bit_cast<float>(static_cast<std::uint32_t>(random_()));
            if (std::isfinite(any)) made.push_back(chance() ? any : static_cast<float>(time()));
        }
        return made;
    }

    Setting numeric(std::size_t count) {
        if (chance()) return numbers(count);
        if (chance()) return Formula{std::vector<std::string>(chance() ? 1 : count, text())};
        Keys keys;
        for (int i = below(5); i > 0; --i) setKey(keys, {time(), numbers(count), pick<Curve>(4)});
        return keys;
    }

    Settings settings() {
        Settings made;
        for (int i = below(4); i > 0; --i) made[text()] = numeric(below(5));
        if (chance())
            made["picture"] = TextureRef{source(), pick<Filter>(3), pick<Wrap>(3), chance()};
        if (chance()) made["cube"] = TextureRef{.faces = std::vector<std::string>(6, path())};
        return made;
    }

    Settings properties(const Parameters& parameters) {
        Settings made;
        for (const Parameter& parameter : parameters)
            if (chance())
                made[parameter.name] = numeric(std::get<Numbers>(parameter.initial).size());
        return made;
    }

    Material material(int number) {
        Material made{text() + std::to_string(number), source(), {}, settings()};
        if (chance()) made.files = {{{pick<ShaderStage>(5), path()}}, {{text(), text()}}, chance()};
        return made;
    }

    void fill(View& view, const std::vector<Material>& materials) {
        view = {properties(cameraParameters()), properties(viewParameters())};
        if (chance()) view.targets = {text()};
        if (chance()) view.targetSize = {1 + below(99), 1 + below(99)};
        view.clear = chance();
        for (int i = below(3); i > 0; --i) {
            const MeshRef mesh{source(), numbers(below(3)), chance(), pick<Primitive>(7),
                               1 + below(9)};
            view.objects.push_back({text(), mesh, materials[below(materials.size())].name,
                                    properties(objectParameters()), settings()});
            if (chance()) view.objects.back().placement[below(4)][below(4)] = numbers(1)[0];
        }
    }

    std::mt19937 random_;
};

std::string sceneFault(const std::string& json) {
    const Result<Scene> result = attempt([&] { return parseScene(json, "s.dapple"); });
    return result.value ? "no fault" : describe(result.problems.at(0));
}

TEST_CASE("any scene is equal after saving and loading", "[scene_file]") {
    const Path file = "/course/scenes/a.dapple";
    for (unsigned seed = 0; seed < 200; ++seed) {
        const Scene scene = RandomScenes{seed}.scene();
        const std::string text = printScene(scene, file);
        INFO("seed " << seed << '\n' << text);
        REQUIRE(parseScene(text, file) == scene);
    }
}

TEST_CASE("the file with every feature of format 1 opens, and saves as it is", "[scene_file]") {
    const std::string text = readFile(test::sourceFolder() / "tests/data/format-1.dapple");
    const Scene scene = parseScene(text, "/course/week/a.dapple");
    CHECK(scene.canvas == Canvas{{{96, 64}}, 1.5f, 2, true});
    CHECK(scene.timeline == Timeline{4, Repeat::PingPong, 29.97, 1.25, 0.5, 0.75});
    CHECK(scene.picture == "/course/week/pictures/holiday.jpg");
    CHECK(std::get<Keys>(scene.materials.at(0).settings.at("uAd")).at(2) ==
          Key{2, {0.3f}, Curve::Step});
    const Material& own = scene.materials.at(1);
    CHECK(own.surface == "/course/shaders/own.frag");
    CHECK(std::get<TextureRef>(own.settings.at("uBricks")).source == "textures/bricks.png");
    CHECK(std::get<TextureRef>(own.settings.at("uWood")) ==
          TextureRef{"/course/week/wood", Filter::Nearest, Wrap::Mirror, true});
    CHECK(scene.materials.at(2).files.stages.at(ShaderStage::TessControl) == "/course/week/a.tcs");
    const Object& rabbit = scene.views.at(1).objects.at(0);
    CHECK(rabbit.mesh == MeshRef{"/course/week/rabbit.obj", {}, false, Primitive::Wire});
    CHECK(rabbit.placement[3] == glm::vec4{4, 5, 6, 1});
    CHECK(scene.stack.at(1) == Effect{"/course/week/mine.glsl", false});
    CHECK(printScene(scene, "/course/week/a.dapple") == text);
}

TEST_CASE("a scene written by hand may be brief, commented and saved on Windows", "[scene_file]") {
    const test::ScratchFolder folder;
    const Path file = folder.write(
        "a.dapple",
        "\xEF\xBB\xBF{\"format\": 1, // why not\r\n"
        R"("materials": [{"surface": "shaders\\mine.frag", "values": {"on": true}}],)"
        R"("camera": {"projection": "orthographic"}, "objects": [{}], "stack": ["bloom"]})");
    FileReader files;
    const Scene scene = loadScene(file, files);
    CHECK(scene.materials.at(0) ==
          Material{"mine", folder / "shaders/mine.frag", {}, {{"on", Numbers{1}}}});
    CHECK(scene.views.at(0).objects.at(0) == Object{.name = "sphere", .material = "mine"});
    CHECK(scene.views.at(0).camera == Settings{{"projection", Numbers{1}}});
    CHECK(scene.stack.at(0).source == "bloom");
}

TEST_CASE("a fault in a scene file is named with its line", "[scene_file]") {
    const auto [member, message] = GENERATE(table<std::string, std::string>({
        {R"("stack": [,])", "syntax error"},
        {R"("stak": [])", R"(unknown key "stak"; did you mean 'stack'?)"},
        {R"("format": 1)", "comes twice"},
        {R"("canvas": {"samples": "4"})", R"("samples" must be a number, not text)"},
        {R"("canvas": {"samples": 0})", "must be from 1 to 64"},
        {R"("canvas": {"size": [1.5, 2]})", "whole number"},
        {R"("timeline": {"repeat": "twice"})", "once, loop, ping-pong"},
        {R"("camera": {"eye": [1, 2]})", R"("eye" takes 3 numbers)"},
        {R"("camera": {"fov": 1e39})", "out of range"},
        {R"("camera": {"fov": NaN})", "syntax error"},
        {R"("camera": {"fov": "50"})", "without quotes"},
        {R"("camera": {"fov": {"keys": [[1]]}})", "[time, value]"},
        {R"("objects": [{"material": "skin"}])", "'skin' is not among"},
        {R"("materials": [{"surface": "lit"}, {"surface": "lit"}])", "two materials are named"},
        {R"("stack": )" + std::string(100, '['), "nested deeper"},
    }));
    CHECK_THAT(sceneFault("{\n\"format\": 1,\n" + member + "\n}\n"),
               mentions("s.dapple:3: error: ") && mentions(message));
}

TEST_CASE("the limit on objects holds for all views together", "[scene_file]") {
    std::string objects = "{}";
    for (std::size_t i = 0; i < limits::objects / 2; ++i) objects += ",{}";
    CHECK_THAT(sceneFault(fmt::format(R"({{"format": 1, "materials": [{{"surface": "lit"}}],
                          "views": [{{"objects": [{0}]}}, {{"objects": [{0}]}}]}})",
                                      objects)),
               mentions("limit of 10000 objects"));
}

TEST_CASE("a newer format is refused before its content is judged", "[scene_file]") {
    CHECK_THAT(sceneFault(R"({"holograms": 3, "format": 2})"), mentions("format 2, from a newer"));
    CHECK_THAT(sceneFault("[]"), mentions("not a Dapple scene"));
    CHECK_THAT(sceneFault(" \n"), mentions("empty"));
}

TEST_CASE("a scene that could not be opened again does not replace a file", "[scene_file]") {
    const test::ScratchFolder folder;
    const Path file = folder.write("a.dapple", "older");
    Scene scene;
    scene.stack.resize(limits::effects + 1);
    CHECK_THROWS_WITH(saveScene(scene, file), mentions("the limit is 256"));
    CHECK_THROWS_WITH(saveScene({.light = {{"position", Numbers{NAN}}}}, file), mentions("nan"));
    CHECK(readFile(file) == "older");
}

}  // namespace
}  // namespace dapple
