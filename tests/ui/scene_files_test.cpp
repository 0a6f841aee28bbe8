#include "scene/scene_file.hpp"
#include "support/catch.hpp"
#include "ui/live_window.hpp"
#include "ui/plain_scene.hpp"

using namespace dapple;
using namespace dapple::test;

namespace {

Path recoveryFilesIn(const ScratchFolder& home) { return home / ".local/state/dapple/recovery"; }

}  // namespace

TEST_CASE("unsaved changes are never dropped unasked, nor by a failed save", "[files]") {
    const ScratchFolder home;
    Driver window(home, plainScene(home));
    window.enter("paint.level", "0.9");
    for (const char* keys : {"ctrl+q", "ctrl+n"}) {
        window.press(keys);
        CHECK(window.value("dialog") == "Unsaved scene");
        window.press("Escape");
    }
    window.chooseMenu("Examples", "example.wobble");
    window.click("Cancel");
    CHECK(window.value("paint.level") == "0.9");

    fs::create_directory(home / "sub");
    window.press("ctrl+shift+s");
    window.enter("file.name", "sub/copy");
    CHECK(window.value("document") == "copy");
    CHECK_THAT(readFile(home / "sub/copy.dapple"), mentions("../flat.frag"));

    window.enter("paint.level", "0.8");
    fs::remove_all(home / "sub");
    window.press("ctrl+q Return");
    CHECK(window.value("dialog") == "The scene was not saved");
    window.press("Escape ctrl+n");
    window.click("Don't save");
    CHECK(window.value("document") == "Untitled");

    window.chooseMenu("File", "Open recent");
    window.click("recent.plain.dapple");
    CHECK(window.value("paint.level") == "0.4");
}

TEST_CASE("missing files are shown, and kept through a save", "[files]") {
    const ScratchFolder home;
    const Path file = home.write("holes.dapple", R"({"format": 1,
        "materials": [{"name": "a", "surface": "gone.frag", "values": {"x": {"keys": [[1, 2]]}}},
                      {"name": "b", "surface": "unlit", "values": {"uTexture": "gone.png"}}],
        "objects": [{"mesh": "sphere", "material": "a"}, {"mesh": "gone.obj", "material": "b"},
                    {"mesh": "sphere", "material": "b"}],
        "stack": [{"effect": "gone.glsl", "values": {"y": 3}}]})");
    FileReader files;
    const Scene original = loadScene(file, files);
    Driver window(home, plainScene(home));
    window.press("ctrl+o");
    window.enter("file.name", "holes.dapple");
    window.click("tab.Problems");
    std::string shown;
    for (const auto& [name, widget] : window.widgets())
        if (name.starts_with("problem")) shown += widget.value;
    for (const char* name : {"gone.frag", "gone.png", "gone.obj", "gone.glsl"})
        CHECK_THAT(shown, mentions(name));
    window.press("ctrl+shift+s");
    window.enter("file.name", "again");
    CHECK(loadScene(home / "again.dapple", files) == original);
}

TEST_CASE("after kill -9 the scene and the text are offered, to one copy only", "[recovery]") {
    const ScratchFolder home;
    const DriverOptions options = plainScene(home);
    Driver first(home, options);
    first.enter("paint.level", "0.9");
    first.press("F2 ctrl+End");
    first.type("// mine");
    {
        Driver second(home, options);
        CHECK_FALSE(second.has("dialog"));
        second.press("ctrl+q");
        CHECK(second.waitForExit() == 0);
    }
    first.waitUntil("a finished frame", [&] {
        return first.value("busy") == "0" &&
               std::distance(fs::directory_iterator{recoveryFilesIn(home)}, {}) == 2;
    });
    first.kill();

    Driver window(home, {.arguments = {"--mesh", "screen", "--surface", "unlit"}});
    CHECK_THAT(window.value("question"), mentions("the scene “plain”, flat.frag"));
    window.click("Recover");
    CHECK(window.value("document") == "plain •");
    CHECK(window.value("paint.level") == "0.9");
    window.press("ctrl+q Return Return");
    CHECK(window.waitForExit() == 0);
    CHECK(readFile(home / "flat.frag").ends_with("// mine"));
    CHECK_THAT(readFile(home / "plain.dapple"), mentions("0.9"));
    CHECK(fs::is_empty(recoveryFilesIn(home)));
}

TEST_CASE("a shader that hung the window is not drawn at the next start", "[recovery]") {
    const ScratchFolder home;
    home.write("slow.frag", slowShader(0));
    const DriverOptions options{.arguments = {"slow.frag", "--mesh", "screen"}};
    {
        Driver hanging(home, options);
        hanging.click("material.rounds");
        hanging.type("60000");
        hanging.pressAndLeave("Return");
        hanging.waitUntil("the record", [&] {
            for (const auto& entry : fs::directory_iterator{recoveryFilesIn(home)})
                if (extensionOf(entry) == ".record" &&
                    !entry.path().filename().string().starts_with('.'))
                    return readFile(entry).find("60000") != std::string::npos;
            return false;
        });
        hanging.kill();
    }
    home.write(".local/state/dapple/recovery/1-torn.record", "Dapple recovery 1\nname 9\nab");
    LiveWindow window(home, options);
    CHECK(window.has("halted"));
    CHECK(fs::exists(recoveryFilesIn(home) / "1-torn.damaged"));
    window.click("Recover");
    CHECK(window.value("material.rounds") == "60000");
    window.enter("material.rounds", "0");
    window.click("Draw the scene");
    window.awaitPixel("51 102 153", {0.5f, 0.2f});
}
