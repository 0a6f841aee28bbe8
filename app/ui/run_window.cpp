#include "ui/run_window.hpp"

#include <utility>

#include "platform/folders.hpp"
#include "ui/features.hpp"
#include "ui/main_loop.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace dapple {
namespace {

Path layoutFile() { return userFolder(UserFolder::Config) / "layout.txt"; }

Layout rememberedLayout() {
    return parseLayout(attempt([] { return FileReader{}.text(layoutFile()); }).value.value_or(""));
}

/// Losing the layout is no reason to end with an error.
void rememberLayout(const Layout& layout) {
    const auto written = attempt([&] {
        madeFolder(layoutFile().parent_path());
        writeFile(layoutFile(), printLayout(layout));
        return true;
    });
    for (Problem problem : written.problems) {
        problem.severity = Severity::Warning;
        fmt::print(stderr, "{}\n", describe(problem));
    }
}

}  // namespace

void runWindow(Library& library, WindowStart start) {
    const Layout layout = rememberedLayout();
    // The asset cache's threads may outlive this call, and must then wake nothing.
    const auto window = std::make_shared<Window>(layout.windowSize);
    const auto wake = [weak = std::weak_ptr{window}] {
        if (const auto open = weak.lock()) open->wake();
    };
    library.assets().loadInBackground(wake);
    const ImGuiSession imgui(*window);
    const Interactive interactive{
        [&](const std::function<void()>& work) { window->withSharedContext(work); }, wake};

    Lab lab{.library = library,
            .window = *window,
            .preview = {.renderer = {library, library.assets(), interactive},
                        .interactive = interactive,
                        .options = {.plan = start.plan}},
            .document = Document{},
            .layout = layout};
    lab.replaceScene(std::move(start.scene), std::move(start.sceneFile));
    if (!start.name.empty()) lab.untitledName = start.name;
    lab.importedFile = start.importedFile;
    lab.notices.report(start.warnings);
    addFeatures(lab);
    runMainLoop(lab);
    lab.layout.windowSize = window->restoredSize();
    rememberLayout(lab.layout);
}

}  // namespace dapple
