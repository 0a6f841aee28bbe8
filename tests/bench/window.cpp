// Times what a user does in the real window, from the input to the finished picture. Each window
// starts with an empty shader cache.
#include <cstdlib>
#include <fstream>
#include <thread>

#include "base/text.hpp"
#include "bench/timing.hpp"
#include "import/library.hpp"
#include "support/catch.hpp"
#include "ui/driver.hpp"

namespace dapple::test {
namespace {

using namespace std::chrono_literals;

void report(std::string_view what, double value, std::string_view unit = "ms") {
    fmt::print("{:<44} {:8.{}f} {}\n", what, value, value < 10 ? 2 : 0, unit);
}

/// A home folder with the files that tests/bench/inputs wrote.
struct BenchHome {
    BenchHome() {
        const char* inputs = std::getenv("DAPPLE_BENCH_INPUTS");
        if (!inputs) fail({}, "run this through tests/bench/run");
        fs::copy(inputs, home.path());
    }

    DriverOptions opening(std::vector<std::string> arguments) const {
        return {.arguments = std::move(arguments),
                .environment = {{"MESA_SHADER_CACHE_DIR", (home / "cache").string()}}};
    }

    ScratchFolder home;
};

double timeOfKeys(Driver& window, const std::string& keys) {
    return millisecondsFor([&] { window.press(keys); });
}

double medianOfKeys(Driver& window, const std::string& keys, int times = 9) {
    std::vector<double> each(times);
    for (double& time : each) time = timeOfKeys(window, keys);
    return medianOf(each);
}

double cpuMilliseconds(const Driver& window) {
    double nanoseconds = 0;
    for (const Path& task :
         fs::directory_iterator(fmt::format("/proc/{}/task", window.processId()))) {
        double own = 0;
        std::ifstream{task / "schedstat"} >> own;
        nanoseconds += own;
    }
    return nanoseconds / 1e6;
}

/// Keeps the pointer moving, so that a still scene is shown again and again without being rendered.
double cpuPerFrame(Driver& window) {
    const int frames = std::stoi(window.value("frames"));
    const double used = cpuMilliseconds(window);
    std::vector<std::string> moves;
    for (int i = 0; i < 100; ++i)
        moves.insert(moves.end(),
                     {"mousemove", std::to_string(600 + i % 2), "300", "sleep", "0.02"});
    window.xdotool(moves);
    return (cpuMilliseconds(window) - used) / (std::stoi(window.value("frames")) - frames);
}

/// Prints the median and the slowest of the times that `timeOf` gives for the entries' names.
template <class TimeOf>
void reportEach(std::string_view what, std::span<const LibraryEntry> entries, TimeOf timeOf) {
    std::vector<double> times;
    times.reserve(entries.size());
    for (const LibraryEntry& entry : entries) times.push_back(timeOf(entry.name));
    const auto slowest = std::ranges::max_element(times);
    report(fmt::format("{}: median", what), medianOf(times));
    report(fmt::format("{}: slowest, {}", what, entries[slowest - times.begin()].name), *slowest);
}

void timeCapture(Driver& window, const std::string& format, const std::string& file) {
    window.click("capture.format");
    window.click("capture.format." + format);
    window.click("capture.Capture…");
    window.press("ctrl+a");
    window.type(file);
    report("capture: " + format, millisecondsFor([&] {
               window.press("Return");
               window.notice(file.substr(0, file.find('.')));
           }));
}

}  // namespace

TEST_CASE_METHOD(BenchHome, "start-up, idling and the panels") {
    for (const char* cache : {"cold", "warm"}) {
        std::optional<Driver> window;
        report(fmt::format("launch to the first picture, {}", cache),
               millisecondsFor([&] { window.emplace(home, opening({"welcome"})); }));
    }
    Driver window(home, opening({"welcome"}));
    report("a key that does nothing", medianOfKeys(window, "Scroll_Lock"));
    window.waitUntil("sleep", [&] { return window.value("asleep") == "1"; });
    const double used = cpuMilliseconds(window);
    std::this_thread::sleep_for(4s);
    report("idle on a still scene", (cpuMilliseconds(window) - used) / 40, "% of a core");
    report("a frame with the panels", cpuPerFrame(window), "ms of CPU");
    window.press("Tab");
    report("a frame with the picture alone", cpuPerFrame(window), "ms of CPU");
}

TEST_CASE_METHOD(BenchHome, "each surface and effect") {
    Library library{sourceFolder()};
    Driver window(home, opening({"--surface", "lit"}));
    reportEach("add an effect", library.entries(EntryKind::Effect), [&](const std::string& name) {
        window.press("ctrl+e");
        window.type(name);
        const double time = timeOfKeys(window, "Return");
        window.press("ctrl+z");
        return time;
    });
    reportEach("pick a surface", library.entries(EntryKind::Surface), [&](const std::string& name) {
        window.click("surface");
        window.type(name);
        return timeOfKeys(window, "Return");
    });
}

TEST_CASE_METHOD(BenchHome, "opening each kind of file") {
    const std::string size = GENERATE("small", "large");
    for (const char* kind : {".obj", ".png", ".jpg", ".frag", "-toy.glsl", ".fs", ".glib",
                             ".dapple", "-capture.png"}) {
        fs::remove_all(home / ".local");  // Or the last window's scene would be recovered.
        Driver window(home, opening({"--surface", "lit"}));
        window.press("ctrl+o");
        window.type(size + kind);
        report("open " + size + kind, timeOfKeys(window, "Return"));
    }
}

TEST_CASE_METHOD(BenchHome, "a 5,000-line shader in the editor") {
    Driver window(home, opening({"large.frag"}));
    report("editor: open 5,000 lines", timeOfKeys(window, "F2"));
    report("editor: a frame", cpuPerFrame(window), "ms of CPU");
    report("editor: page down", medianOfKeys(window, "Next"));
    window.press("ctrl+End");
    std::vector<double> typing(9);
    for (double& time : typing)
        time = millisecondsFor([&] { window.xdotool({"key", "space"}, Driver::Until::Taken); });
    report("editor: type a character", medianOf(typing));
    report("editor: save, to the new picture", timeOfKeys(window, "ctrl+s"));
    report("editor: undo", medianOfKeys(window, "ctrl+z", 1));
}

TEST_CASE_METHOD(BenchHome, "undo and seek") {
    const std::string scene = GENERATE("small.dapple", "large.dapple", "comets");
    Driver window(home, opening({scene}));
    window.click("tab.Timeline");
    window.press("p Home");
    report("step a frame in " + scene, medianOfKeys(window, "period"));
    window.click("timeline.time");
    window.press("ctrl+a 2");
    report("seek to 2 s in " + scene, timeOfKeys(window, "Return"));
    window.press("Home");
    for (int i = 0; i < 5; ++i) window.press("ctrl+d");
    report("undo in " + scene, medianOfKeys(window, "ctrl+z", 5));
}

TEST_CASE_METHOD(BenchHome, "the longest frame of a playing scene during a capture") {
    const bool large = GENERATE(false, true);
    std::vector<std::string> arguments{"--surface", "ellipse", "--effect",
                                       "bloom",     "--expr",  "uSc=0.5+0.4*sin(t)"};
    if (large) arguments.insert(arguments.end(), {"--size", "1920x1080", "--scale", "4"});
    Driver window(home, opening(arguments));
    window.hover({2, 2});  // Each action starts the count anew, so F12 is not sent as one.
    const int first = std::stoi(window.value("frames"));
    window.waitUntil("frames", [&] { return std::stoi(window.value("frames")) > first + 15; });
    if (!large) report("longest frame: undisturbed", std::stod(window.value("longest")));
    window.hover({3, 3});
    window.pressAndLeave("F12");
    window.notice(".png");
    report(large ? "longest frame: 8K still" : "longest frame: F12",
           std::stod(window.value("longest")));
}

TEST_CASE_METHOD(BenchHome, "each kind of capture") {
    Driver window(home, opening({"ellipse", "--size", "640x360"}));
    window.press("p shift+F12");
    report("capture: F12", millisecondsFor([&] {
               window.press("F12");
               window.notice(".png");
           }));
    window.click("capture.format");
    window.click("capture.format.PNG sequence");
    window.click("capture.loop");
    window.enter("capture.frames", "30");
    timeCapture(window, "PNG sequence", "frames.png");
    timeCapture(window, "MP4 video", "first.mp4");
    timeCapture(window, "WebM video", "second.webm");
    timeCapture(window, "GIF", "third.gif");
    window.click("capture.format");
    window.click("capture.format.Contact sheet");
    window.click("capture.across.parameter");
    window.click("capture.across.ellipse.uRs");
    timeCapture(window, "Contact sheet", "sheet.png");
}

}  // namespace dapple::test
