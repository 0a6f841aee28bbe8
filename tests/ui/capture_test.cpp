#include "assets/image_file.hpp"
#include "platform/process.hpp"
#include "support/catch.hpp"
#include "ui/live_window.hpp"
#include "ui/plain_scene.hpp"

using namespace dapple;
using namespace dapple::test;

namespace {

void renderOnCommandLine(const ScratchFolder& home, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"env", "-C", home.path(), programFile(), "render"});
    const ProcessResult result = Process{arguments}.finish();
    INFO(result.errors);
    REQUIRE(result.status == 0);
}

void openCapturePanel(Driver& window) {
    window.press("shift+F12");
    window.enter("capture.size.0", "64");
    window.enter("capture.size.1", "48");
}

void captureTo(Driver& window, const std::string& name) {
    window.click("capture.Capture…");
    window.enter("file.name", name);
}

bool holdsUnfinishedFile(const ScratchFolder& home) {
    return std::any_of(fs::directory_iterator(home.path()), {}, [](const Path& file) {
        return file.filename().string().starts_with(".dapple-");
    });
}

}  // namespace

TEST_CASE("the Capture panel gives the command line's pixels", "[window][capture]") {
    const ScratchFolder home;
    Driver window(home, {.arguments = {"--surface", "ellipse", "--effect", "gaussian"}});
    openCapturePanel(window);
    window.enter("capture.scale", "2");
    const Image still = window.capture();
    CHECK(still.size == glm::ivec2{128, 96});
    renderOnCommandLine(home, {"Untitled-001.png", "-o", "again.png"});
    CHECK(loadImage(home / "again.png") == still);

    window.click("capture.format");
    window.click("capture.format.PNG sequence");
    window.enter("capture.fps", "1");
    captureTo(window, "shot");
    window.notice("shot-%04d.png");
    renderOnCommandLine(home, {"--surface", "ellipse", "--effect", "gaussian", "--size", "64x48",
                               "--scale", "2", "--time", "3", "-o", "still.png"});
    CHECK(loadImage(home / "shot-0003.png") == loadImage(home / "still.png"));
    CHECK(fs::exists(home / "shot-0009.png"));
    CHECK_FALSE(fs::exists(home / "shot-0010.png"));

    captureTo(window, "shot");
    CHECK_THAT(window.value("question"), mentions("shot-0000.png exists"));
}

TEST_CASE("a size keeps the look, and sweeps belong to the sheet alone", "[window][capture]") {
    const ScratchFolder home;
    Driver window(home, plainScene(home));
    openCapturePanel(window);
    window.chooseMenu("capture.format", "capture.format.Contact sheet");
    window.chooseMenu("capture.across.parameter", "capture.across.paint.level");
    CHECK(window.value("capture.summary") == "4 cells of 64 × 48");
    captureTo(window, "sheet");
    window.notice("sheet.png");
    renderOnCommandLine(
        home, {"plain.dapple", "--size", "64x48", "--sweep", "level=0:1:4", "-o", "same.png"});
    CHECK(loadImage(home / "sheet.png") == loadImage(home / "same.png"));

    window.chooseMenu("capture.format", "capture.format.MP4 video");
    CHECK(window.value("capture.summary") == "600 frames of 64 × 48");
    window.enter("capture.size.1", "700");
    window.chooseMenu("capture.output", "capture.3840 × 2160");
    CHECK(window.value("capture.size.1") == "720");
    CHECK(window.value("capture.scale") == "3");
}

TEST_CASE("a video can be cancelled, and the window works meanwhile", "[window][capture]") {
    const ScratchFolder home;
    Driver window(home, plainScene(home));
    home.write("old.mp4", "older");
    openCapturePanel(window);
    window.click("capture.format");
    window.click("capture.format.MP4 video");
    window.click("capture.loop");
    window.enter("capture.frames", "1000000");
    captureTo(window, "old.mp4");
    window.click("file.Replace");
    window.waitUntil("the time left", [&] { return window.value("capturing").ends_with("left"); });
    window.press("space");
    CHECK(middleIs(window.capture(), {0.4f, 0.5f, 0.5f}));

    window.click("Cancel the capture");
    window.notice("cancelled");
    window.waitUntil("the unfinished file to go", [&] { return !holdsUnfinishedFile(home); });
    CHECK(readFile(home / "old.mp4") == "older");
}

TEST_CASE("a capture has the editor's unsaved text, and Ctrl+C leaves no part of one",
          "[window][capture]") {
    const ScratchFolder home;
    home.write("100%d.frag", paintingShader({10, 20, 30}));
    LiveWindow window(
        home, {.arguments = {"100%d.frag", "--mesh", "screen", "--size", "8x8", "--scale", "2"}});
    window.press("F2 Down Down Down End");
    window.type(" paint.r = 99.0;");
    window.awaitPixel("99 20 30");
    CHECK(glm::round(window.capture().at(15, 15) * 255.0f) == glm::vec4{99, 20, 30, 255});
    window.notice("100d-001.png");

    window.click("tab.Capture");
    window.click("capture.format");
    window.click("capture.format.WebM video");
    window.click("capture.loop");
    window.enter("capture.frames", "1000000");
    captureTo(window, "long.webm");
    window.waitUntil("the time left", [&] { return window.value("capturing").ends_with("left"); });
    Process{{"sh", "-c", fmt::format("kill -INT {}", window.processId())}}.finish();
    CHECK(window.waitForExit() == 130);
    CHECK_THAT(window.output(), mentions("interrupted"));
    CHECK_FALSE(fs::exists(home / "long.webm"));
    CHECK_FALSE(holdsUnfinishedFile(home));
}

TEST_CASE("a reference picture is wiped against the view, or subtracted", "[window][capture]") {
    const ScratchFolder home;
    const DriverOptions options = plainScene(home);
    renderOnCommandLine(
        home, {"plain.dapple", "--set", "invert=on", "--size", "40x30", "-o", "goal.png"});
    Driver window(home, options);
    window.press("shift+F12");
    window.click("capture.reference.Choose a picture to match…");
    window.enter("file.name", "goal.png");
    const auto shownAt = [&](float share) {
        const glm::ivec2 point = window.widget("picture").at({share, 0.3f});
        const Image screen = window.screenshot();
        return glm::vec3{screen.at(point.x, screen.size.y - 1 - point.y)};
    };
    const glm::vec3 live{0.3f, 0.2f, 0.1f};
    const glm::vec3 goal{0.4f, 0.5f, 0.5f};  // Blue is clamped to 1 before it is halved.
    window.drag(window.widget("wipe").at(), window.widget("picture").at({0.8f, 0.5f}));
    CHECK(glm::distance(shownAt(0.7f), goal) < 0.01f);
    CHECK(glm::distance(shownAt(0.9f), live) < 0.01f);
    CHECK(middleIs(window.capture(), live));

    window.click("capture.reference.mode");
    window.click("capture.reference.mode.Subtract");
    window.enter("capture.reference.gain", "1");
    CHECK(glm::distance(shownAt(0.5f), goal - live) < 0.01f);
    window.press("space");
    window.waitUntil("a match", [&] {
        return window.value("capture.reference.score") == "The pictures are the same";
    });
    CHECK(shownAt(0.5f) == glm::vec3{0});
}
