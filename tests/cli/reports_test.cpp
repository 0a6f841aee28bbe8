// The commands that report: list, check and compare.
#include <nlohmann/json.hpp>

#include "cli/workspace.hpp"

namespace dapple::test {
namespace {

using Report = nlohmann::json;

TEST_CASE_METHOD(Workspace, "list names the built-ins", "[reports]") {
    const Report listed = Report::parse(succeed("list --json").output);
    const auto namesIn = [&](const char* section) {
        std::set<std::string> names;
        for (const Report& entry : listed.at(section)) names.insert(entry.at("name"));
        return names;
    };
    CHECK(namesIn("surfaces").contains("dots"));
    CHECK(namesIn("effects").contains("bloom"));
    CHECK(namesIn("meshes").contains("teapot"));
    CHECK(namesIn("scenes").contains("welcome"));
    CHECK_THAT(succeed("list").output, mentions("effects:\n") && mentions("  vignette "));
}

TEST_CASE_METHOD(Workspace, "check has an entry for each file, good or bad", "[reports]") {
    write("good.frag", paintSurface);
    write("bad.frag", "#version 330 core\nout vec4 c;\nvoid main() { c = unknown; }\n");
    write("wall.obj", "v 1 1 5\nv 4 1 5\nv 4 3 5\nv 1 3 5\nf 1 2 3 4\n");
    write("keyed.dapple", R"({"format": 1, "camera": {"fov": {"expression": "2*"}}})");
    const ProcessResult result =
        run("check --json good.frag bad.frag wall.obj keyed.dapple \xE9.obj");
    CHECK(result.status == 1);
    const Report entries = Report::parse(result.output);
    REQUIRE(entries.size() == 5);
    CHECK(entries[0] == Report::parse(R"({"file": "good.frag", "ok": true, "problems": []})"));
    CHECK(entries[1]["problems"][0]["line"] == 3);
    CHECK(entries[2]["triangles"] == 2);
    CHECK(entries[2]["area"] == 6);
    CHECK(entries[2]["bounds"] == Report{1, 1, 5, 4, 3, 5});
    for (const int bad : {1, 3, 4}) CHECK(entries[bad]["ok"] == false);

    CHECK_THAT(refuse(1, "check good.frag bad.frag"), mentions("bad.frag:3: error: "));
    CHECK(succeed("check good.frag").output == "good.frag: ok\n");
}

TEST_CASE_METHOD(Workspace, "compare measures, and judges by tolerance and share", "[reports]") {
    tool({"convert", "-size", "10x10", "xc:rgb(100,100,100)", "PNG24:a.png"});
    tool({"convert", "a.png", "-fill", "rgb(130,100,100)", "-draw", "point 0,0", "-fill",
          "rgb(100,97,100)", "-draw", "point 1,0", "PNG24:b.png"});
    const ProcessResult result = run("compare a.png b.png --json --diff d.png");
    CHECK(result.status == 1);
    const Report report = Report::parse(result.output);
    CHECK(report["result"] == "different");
    CHECK(report["max"] == 30);
    CHECK(report["differing"] == 2);
    CHECK(report["mean"].get<double>() == Approx(33.0 / 300));
    CHECK(report["psnr"].get<double>() == Approx(10 * std::log10(255.0 * 255 / (909.0 / 300))));
    CHECK(bytesAt(picture("d.png"), 0, 9) == glm::ivec4{30, 0, 0, 255});

    const std::map<std::string, int> statuses{{"--tolerance 29", 1},
                                              {"--tolerance 30", 0},
                                              {"--allow 1.9", 1},
                                              {"--allow 2", 0},
                                              {"--tolerance 3 --allow 1%", 0}};
    for (const auto& [options, status] : statuses)
        CHECK(run("compare a.png b.png " + options).status == status);
    CHECK(Report::parse(succeed("compare a.png a.png --json").output)["psnr"].is_null());
}

TEST_CASE_METHOD(Workspace, "compare tells an unreadable file from a difference", "[reports]") {
    tool({"convert", "-size", "2x2", "xc:red", "a.png"});
    tool({"convert", "-size", "2x3", "xc:red", "tall.png"});
    write("text.png", "not a picture");
    CHECK(Report::parse(run("compare a.png text.png --json").output)["result"] == "error");
    CHECK(Report::parse(run("compare a.png tall.png --json").output)["result"] == "different");
    CHECK_THAT(refuse(1, "compare a.png tall.png"), mentions("2x2 and 2x3"));
    CHECK_THAT(refuse(1, "compare a.png a.png --diff ./a.png"), mentions("also an input"));
}

}  // namespace
}  // namespace dapple::test
