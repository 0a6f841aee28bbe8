// What a capture leaves behind when something goes wrong: a message, and older files whole.
#include <algorithm>
#include <thread>

#include "cli/workspace.hpp"

namespace dapple::test {
namespace {

/// Makes `script` the only ffmpeg on the PATH. It finds the name of its output in $out.
void useFakeFfmpeg(Workspace& workspace, const std::string& script) {
    const Path fake = workspace.write(
        "bin/ffmpeg", "#!/bin/sh\nPATH=/usr/bin:/bin\nfor out; do :; done\n" + script + '\n');
    fs::permissions(fake, fs::perms::owner_all);
    workspace.prefix = {"PATH=" + fake.parent_path().string()};
}

void waitForFile(const Path& file) {
    for (int tries = 0; tries < 6000 && !fs::exists(file); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    REQUIRE(fs::exists(file));
}

TEST_CASE_METHOD(Workspace, "a full disk leaves the older file whole", "[faults]") {
    const auto [option, name] = GENERATE(table<std::string, std::string>({
        {"-o", "old.png"},
        {"--frames 3 -o", "old.mp4"},
        {"--frames 3 -o", "old.webm"},
        {"--frames 3 -o", "old.gif"},
    }));
    write(name, "older");
    prefix = {"MESA_SHADER_CACHE_DISABLE=true", "prlimit", "--fsize=1000"};
    CHECK_THAT(refuse(1, "render --size 200x200 " + option, {name}), mentions(name));
    CHECK(readFile(*this / name) == "older");
}

TEST_CASE_METHOD(Workspace, "a folder that cannot be written is named", "[faults]") {
    CHECK_THAT(refuse(1, "render -o nowhere/a.png"),
               mentions("nowhere/a.png: error: cannot write"));
    CHECK_THAT(refuse(1, "render -o a.png --save-scene nowhere/a.dapple"),
               mentions("cannot write"));
    CHECK_THAT(refuse(1, "render -o a.jpg"), mentions("must end in .png"));

    fs::create_directory(*this / "locked");
    fs::permissions(*this / "locked", fs::perms::owner_read | fs::perms::owner_exec);
    // Root may write anywhere, unless it gives up that right.
    if (tool({"id", "-u"}) == "0\n")
        prefix = {"setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"};
    CHECK_THAT(refuse(1, "render -o locked/a.png"), mentions("Permission denied"));
}

TEST_CASE_METHOD(Workspace, "a missing or failing ffmpeg is named", "[faults]") {
    write("old.mp4", "older");
    const std::string line = "render --size 300x300 --samples 1 --frames 4 -o old.mp4";
    prefix = {"PATH=" + path().string()};
    CHECK_THAT(refuse(1, line), mentions("cannot start ffmpeg: it is not installed"));
    useFakeFfmpeg(*this, "echo no such encoder >&2; exit 3");
    CHECK_THAT(refuse(1, line), mentions("status 3: no such encoder"));
    useFakeFfmpeg(*this, "cat > \"$out\"; exit 4");
    CHECK_THAT(refuse(1, line), mentions("status 4"));
    CHECK(readFile(*this / "old.mp4") == "older");
}

TEST_CASE_METHOD(Workspace, "Ctrl+C leaves only whole frames", "[faults]") {
    Process program{command("render --size 64x64 --frames 1000000 -o f%d.png")};
    waitForFile(*this / "f3.png");
    program.interrupt();
    const ProcessResult result = program.finish();
    CHECK(result.status == 130);
    CHECK_THAT(result.errors, mentions("interrupted"));
    for (const std::string& name : files()) {
        REQUIRE(name.starts_with('f'));
        REQUIRE(picture(name).size == glm::ivec2{64, 64});
    }
}

TEST_CASE_METHOD(Workspace, "Ctrl+C ends an ffmpeg that hangs, and removes its file", "[faults]") {
    write("old.mp4", "older");
    useFakeFfmpeg(*this, "echo half > \"$out\"; echo $$ > id; mv id started; exec sleep 600");
    Process program{command("render --size 300x300 -o old.mp4")};
    waitForFile(*this / "started");
    program.interrupt();
    CHECK(program.finish().status == 130);
    CHECK(files() == std::set<std::string>{"bin", "bin/ffmpeg", "old.mp4", "started"});
    CHECK(readFile(*this / "old.mp4") == "older");
    tool({"sh", "-c", "! kill -0 $(cat started)"});
}

TEST_CASE_METHOD(Workspace, "a timeout ends a shader that hangs", "[faults]") {
    write("hang.frag",
          "#version 330 core\nout vec4 c;\n"
          "void main() { c = gl_FragCoord; while (c.x < 1e9) c = sin(c) + cos(c.yzwx); }\n");
    CHECK_THAT(refuse(1, "render hang.frag --size 4000x4000 --samples 1 --timeout 0.7 -o a.png"),
               mentions("timed out"));
    succeed("render --size 8x8 --timeout 1000 -o a.png");
}

TEST_CASE_METHOD(Workspace, "an output that is also an input is refused", "[faults]") {
    succeed("render --size 8x8 --save-scene a.dapple -o f1.png");
    fs::create_symlink("f1.png", *this / "link.png");
    const std::string before = readFile(*this / "f1.png");
    for (const char* line : {"f1.png -o ./f1.png", "--image f1.png -o link.png",
                             "--surface lit --set uTexture=f1.png --frames 3 -o f%d.png",
                             "a.dapple --effect bloom --save-scene a.dapple"})
        CHECK_THAT(refuse(1, std::string{"render "} + line), mentions("also an input"));
    CHECK(readFile(*this / "f1.png") == before);
}

TEST_CASE_METHOD(Workspace, "odd names stay names", "[faults]") {
    const std::string name =
        GENERATE("a b.png", "größe 球.png", "-x.png", "100%.png", "50%done%s%n.png", "$(x);{}.PNG");
    succeed("render --size 8x8 -o", {name});
    CHECK(files() == std::set{name});
    succeed("render -o copy.png --", {name});
}

TEST_CASE_METHOD(Workspace, "only the file's own name is numbered", "[faults]") {
    fs::create_directory(*this / "%d");
    succeed("render --size 8x8 --frames 2 -o %d/5%-%02d.png");
    CHECK(files() == std::set<std::string>{"%d", "%d/5%-00.png", "%d/5%-01.png"});
}

}  // namespace
}  // namespace dapple::test
