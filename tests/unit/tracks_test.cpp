#include "scene/tracks.hpp"

#include "base/text.hpp"
#include "scene/owners.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

namespace dapple {
namespace {

Numbers numbersOf(const Parameter& parameter, const Setting& setting, TrackTime time = {}) {
    return std::get<Numbers>(valueAt(parameter, {{parameter.name, setting}}, time));
}

TEST_CASE("a spline that would overshoot every number holds its key", "[tracks]") {
    const Keys keys{{0, {0}}, {1e-9, {3e38f}}, {1, {3.4e38f}}, {1.001, {-3e38f}}};
    CHECK(numbersOf({.name = "x"}, keys, {.keys = 0.6}) == Numbers{3e38f});
}

TEST_CASE("the spline gives what the course's Keytimes class gives", "[tracks]") {
    const std::string table = readFile(test::sourceFolder() / "tests/data/keytimes.csv");
    const std::vector<std::string_view> rows = split(trim(table), '\n');
    REQUIRE(rows.size() == 46);
    for (const std::string_view row : std::span{rows}.subspan(1)) {
        const std::vector<std::string_view> fields = split(row, ',');
        Keys keys;
        for (const std::string_view key : words(fields[1]))
            setKey(keys, {*parseNumber(split(key, ':')[0]),
                          {static_cast<float>(*parseNumber(split(key, ':')[1]))}});
        INFO(row);
        CHECK(numbersOf({.name = "x"}, keys, {.keys = *parseNumber(fields[2])})[0] ==
              Approx(*parseNumber(fields[3])).epsilon(0).margin(1e-5));
    }
}

TEST_CASE("a key's curve shapes the way to the next key", "[tracks]") {
    const auto quarterWay = [](Curve curve) {
        return numbersOf({.initial = Numbers(2)},
                         Keys{{-9, {-50, 0}}, {0, {0, 8}, curve}, {4, {16, 0}}, {5, {90, 0}}},
                         {.keys = 1});
    };
    CHECK(quarterWay(Curve::Linear) == Numbers{4, 6});
    CHECK(quarterWay(Curve::Step) == Numbers{0, 8});
    CHECK(quarterWay(Curve::Ease) == Numbers{2.5f, 6.75f});  // smoothstep(1/4) is 5/32.
}

TEST_CASE("switches and lists step, and whole numbers round", "[tracks]") {
    const Keys keys{{0, {0}, Curve::Linear}, {1, {2}}};
    Parameter whole{.name = "x", .type = ParameterType::Int};
    CHECK(numbersOf(whole, keys, {.keys = 0.6}) == Numbers{1});
    whole.choices = {{"a", 0}, {"b", 1}, {"c", 2}};
    CHECK(numbersOf(whole, keys, {.keys = 0.99}) == Numbers{0});
    CHECK(numbersOf(whole, keys, {.keys = 1}) == Numbers{2});
    CHECK(numbersOf({.name = "x", .type = ParameterType::Bool}, keys, {.keys = 0.9}) == Numbers{0});
}

TEST_CASE("a setting takes its parameter's shape", "[tracks]") {
    const Parameter color{.name = "c", .initial = Numbers{0.1f, 0.2f, 0.3f, 1}, .color = true};
    CHECK(numbersOf(color, Numbers{0.5f}) == Numbers{0.5f, 0.5f, 0.5f, 1});
    CHECK(numbersOf(color, Numbers{1, 0}) == Numbers{1, 0, 0.3f, 1});
    CHECK(numbersOf(color, Numbers{1, 2, 3, 4, 5}) == Numbers{1, 2, 3, 4});
    CHECK(numbersOf(color, TextureRef{}) == std::get<Numbers>(color.initial));
    CHECK(numbersOf(color, Formula{{"t", "2*t", "0"}}, {.formulas = 2}) == Numbers{2, 4, 0, 1});
}

TEST_CASE("a bad expression gives the initial value and names its parameter", "[tracks]") {
    const Parameters parameters{{.name = "uSize", .initial = Numbers{7}}};
    for (const char* text : {"1/t", "sin(", "time"}) {
        Problems problems;
        const Values values = valuesAt(parameters, {{"uSize", Formula{{text}}}}, {}, problems);
        CHECK(std::get<Numbers>(values.at("uSize")) == Numbers{7});
        REQUIRE(problems.size() == 1);
        CHECK_THAT(problems[0].message, mentions("uSize") && mentions(text));
    }
}

TEST_CASE("each kind of track can be held on its own", "[tracks]") {
    Scene scene;
    CHECK_FALSE(hasRunningTracks(scene));
    scene.light["position"] = Keys{{0, {0, 0, 0}}, {1, {1, 1, 1}}};
    CHECK(hasRunningTracks(scene));
    scene.timeline.keysHeldAt = 0.25;
    CHECK_FALSE(hasRunningTracks(scene));
    CHECK(trackTime(scene.timeline, 3).keys == 0.25);
    CHECK(trackTime(scene.timeline, 3).formulas == 3);
    scene.views[0].objects.push_back({.overrides = {{"x", Formula{{"t"}}}}});
    CHECK(hasRunningTracks(scene));
}

}  // namespace
}  // namespace dapple
