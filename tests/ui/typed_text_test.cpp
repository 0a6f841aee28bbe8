// What users type is taken as it is: no number that is not finite, and no text as markup.
#include "support/catch.hpp"
#include "ui/plain_scene.hpp"

using namespace dapple;
using namespace dapple::test;

namespace {

using Looks = std::vector<std::vector<glm::vec4>>;

/// The pixels of each place that shows `name`, which a scene gives to everything it can.
Looks placesShowing(const std::string& name) {
    const ScratchFolder home;
    home.write(fmt::format("{0}/{0}.frag", name),
               fmt::format("uniform int mode = 0;  // [{} | other]\nout vec4 result;\n"
                           "void main() {{ result = vec4(mode); }}\n",
                           name));
    home.write(fmt::format("{0}/{0}.glsl", name), "vec4 color(vec4 pixel) { return pixel; }");
    home.write(name + "/scene.dapple", fmt::format(R"({{"format": 1, "description": "{0}",
        "materials": [{{"name": "paint", "surface": "{0}.frag"}}],
        "objects": [{{"name": "{0}", "mesh": "screen"}}], "stack": ["{0}.glsl"]}})",
                                                   name));
    Driver window(home, {.arguments = {name + "/scene.dapple"}});
    Looks looks;
    const auto look = [&](const std::vector<std::string>& places) {
        window.widget(places.front());
        const Image screen = window.screenshot();
        for (const std::string& place : places) {
            const Widget box = window.widget(place);
            auto& pixels = looks.emplace_back();
            for (int x = box.corner.x; x < box.corner.x + box.size.x; ++x)
                for (int y = box.corner.y; y < box.corner.y + box.size.y; ++y)
                    pixels.push_back(screen.at(x, screen.size.y - 1 - y));
        }
    };
    look({"document", "objects." + name, "surface", "paint.mode", "stack." + name});
    window.press("F2");
    window.click("paint.mode");
    look({"editor." + name + ".frag", "paint.mode." + name});
    window.press("Escape");
    window.chooseMenu("File", "Open recent");
    look({"recent.scene.dapple"});
    window.press("Escape ctrl+o");
    look({"file." + name + ".glsl"});
    return looks;
}

}  // namespace

TEST_CASE("names with % and ## show to their end", "[window][typed]") {
    // ImGui would cut both at the ##, and printf would crash on them.
    const Looks six = placesShowing("%n%s##6");
    const Looks nine = placesShowing("%n%s##9");
    for (std::size_t place = 0; place < six.size(); ++place) {
        CAPTURE(place);
        CHECK((six[place] != nine.at(place)));
    }
}

TEST_CASE("every kind of field refuses NaN and infinity", "[window][typed]") {
    const ScratchFolder home;
    Driver window(home, plainScene(home));
    const auto refuses = [&](const std::string& field) {
        const std::string before = window.value(field);
        for (const char* text : {"nan", "-inf"}) {
            CAPTURE(field, text);
            window.enter(field, text);
            CHECK(window.value(field) == before);
        }
    };
    window.click("paint.tint");
    refuses("paint.tint.0");
    refuses("paint.tint.hex");
    window.press("Escape shift+F12");
    refuses("capture.size.0");
    window.click("paint.level.key");
    refuses("timeline.time");
    refuses("timeline.duration");
    window.click("timeline.key.paint.level:0");
    refuses("timeline.keys.time");
    refuses("timeline.keys.value");

    window.click("paint.level.label", 3);
    window.click("paint.level.Follow an expression");
    window.type("1/0\r");
    CHECK(window.has("paint.level.expression.error"));
    CHECK(window.value("paint.level") == "0.4");
}
