// F12: the picture as a PNG under a fresh name, encoded on another thread.
#include <deque>
#include <future>
#include <mutex>

#include "import/png_scene.hpp"
#include "ui/features.hpp"
#include "ui/icons.hpp"
#include "ui/lab.hpp"

namespace dapple {
namespace {

/// Writes `stem`-001.png, or the first number after it that is free.
Path writeUnderFreeName(const Path& stem, const std::string& bytes) {
    static std::mutex naming;
    const std::scoped_lock lock(naming);
    for (int number = 1;; ++number) {
        Path file = fmt::format("{}-{:03}.png", stem.string(), number);
        std::error_code unreadable;
        if (fs::exists(fs::symlink_status(file, unreadable))) continue;
        writeFile(file, bytes);
        return file;
    }
}

class Snapshots {
public:
    /// Waits for a finished picture, so that no stand-in is ever saved.
    void take(Lab& lab) {
        const Preview& preview = lab.preview;
        if (wanted == 0 || preview.unfinished || preview.divisor > 1) return;
        --wanted;
        if (wanted > 0) lab.wakeIn(0);
        Scene scene = lab.snapshot();
        scene.canvas.size = preview.canvasSize;
        const Path folder = lab.document.file().parent_path();
        const Path stem = normalPath(folder / lab.documentName());
        const PngTexts texts =
            SceneStamp{scene, stem.string() + ".png", lab.library, false}.texts(scene);
        writes_.push_back(std::async(std::launch::async, [image = picture(lab), texts, stem] {
            return writeUnderFreeName(stem, encodePng(image, texts));
        }));
    }

    void report(Lab& lab) {
        if (writes_.empty()) return;
        lab.wakeIn(0.03);
        if (writes_.front().wait_for(std::chrono::seconds{0}) != std::future_status::ready) return;
        std::future<Path> done = std::move(writes_.front());
        writes_.pop_front();
        lab.notices.tell("Saved " + done.get().string());
    }

    int wanted = 0;

private:
    static Image picture(Lab& lab) {
        const Preview& preview = lab.preview;
        FrameInput input = preview.input;
        input.pixelScale = lab.scene().canvas.scale;
        input.size = glm::max(glm::round(glm::vec2{preview.canvasSize} * input.pixelScale), 1.0f);
        if (input == preview.input && preview.rendered.picture)
            return readPicture(preview.rendered);
        input.mouse *= input.pixelScale / preview.input.pixelScale;
        Renderer renderer(lab.library, lab.library.assets());
        return readPicture(renderer.render(lab.scene(), input, {.plan = preview.options.plan}));
    }

    std::deque<std::future<Path>> writes_;
};

}  // namespace

void addSnapshot(Lab& lab) {
    const auto snapshots = std::make_shared<Snapshots>();
    lab.workbench.actions.push_back({.title = "Save a PNG",
                                     .menu = Menu::File,
                                     .group = 50,
                                     .shortcuts = {"F12"},
                                     .run = [snapshots](Lab&) { ++snapshots->wanted; },
                                     .toolbarIcon = icon::camera,
                                     .whileTyping = true});
    lab.workbench.afterRender.emplace_back([snapshots](Lab& current) {
        snapshots->take(current);
        snapshots->report(current);
    });
}

}  // namespace dapple
