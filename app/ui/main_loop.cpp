#include "ui/main_loop.hpp"

#include <chrono>
#include <utility>

#include "gl/driver.hpp"
#include "render/rehearsal.hpp"
#include "ui/actions.hpp"
#include "ui/shell/shell.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

Cursor wantedCursor() {
    switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_TextInput: return Cursor::Text;
        case ImGuiMouseCursor_Hand: return Cursor::Hand;
        case ImGuiMouseCursor_ResizeEW: return Cursor::ResizeAcross;
        case ImGuiMouseCursor_ResizeNS: return Cursor::ResizeDown;
        default: return Cursor::Arrow;
    }
}

/// Building the panels is cheap and drawing is not. So each event gets a pass over the panels of
/// its own, and a frame is drawn only when they are all done and something asks for one.
class MainLoop {
public:
    explicit MainLoop(Lab& lab) : lab_{lab}, shortestFrame_{0.95 * lab.window.refreshSeconds()} {}

    void run() {
        showFrame();
        while (!lab_.closed) {
            for (InputEvent& event : lab_.window.waitForInput(frameDue() - clock()))
                if (!lab_.closed) handle(std::move(event));
            if (!lab_.closed && clock() >= frameDue()) showFrame();
        }
    }

private:
    double clock() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }
    double frameDue() const { return std::max(lab_.nextFrame, lastFrame_ + shortestFrame_); }

    void handle(InputEvent event) {
        lab_.nextFrame = 0;
        if (event.as<std::monostate>()) return;
        const auto* key = event.as<KeyChange>();
        const bool button = event.as<ButtonChange>() != nullptr;
        const bool edge = button || (key != nullptr && !key->repeat);
        // A click or a key may open a popup or move the focus, which takes ImGui a few passes.
        const int extraPasses = button || (key != nullptr && key->down) ? 3 : 0;
        if (event.chord() == "Pause") {
            ++marks_;
            longestFrame_ = 0;
        }
        if (edge) lab_.gestureUntil = 0;
        endGestureIfOver();
        lab_.event = std::move(event);
        for (int pass = 0; pass <= extraPasses; ++pass) {
            buildPanels();
            runPostponed();
        }
        lastInput_ = lab_.now;
    }

    void buildPanels() {
        const double before = std::exchange(lab_.now, clock());
        ImGuiIO& io = ImGui::GetIO();
        io.DeltaTime = std::max(static_cast<float>(lab_.now - before), 1e-6f);
        io.DisplaySize = toImGui(pixelSize_);
        clearWidgetMap();
        beginImGuiFrame(lab_.event);
        if (!lab_.event.as<std::monostate>()) {
            restartTooltipDelay();
            if (!runShortcut(lab_))
                for (const Task& listener : lab_.workbench.listeners) listener(lab_);
        }
        drawShell(lab_);
        if (lab_.event.chord() == "Escape" && !lab_.dialogs.any()) closePopups();
        lab_.dialogs.draw(lab_);
        ImGui::Render();
        lab_.event.what = {};
    }

    void runGuarded(const std::vector<Task>& tasks) {
        for (const Task& task : tasks) lab_.notices.guard([&] { task(lab_); });
    }

    void runPostponed() {
        if (!lab_.postponed.empty()) lab_.wakeIn(0);
        runGuarded(std::exchange(lab_.postponed, {}));
        endGestureIfOver();
    }

    void endGestureIfOver() {
        if (lab_.now < lab_.gestureUntil)
            lab_.wakeIn(lab_.gestureUntil - lab_.now);
        else if (!ImGui::IsAnyMouseDown() && !ImGui::IsAnyItemActive())
            lab_.document.commit();
    }

    void followDisplay() {
        pixelSize_ = lab_.window.pixelSize();
        const float scale = lab_.window.displayScale() * lab_.layout.zoom;
        if (std::exchange(scale_, scale) != scale) applyTheme(scale);
    }

    void showFrame() {
        const double before = std::exchange(lastFrame_, clock());
        lab_.nextFrame = std::numeric_limits<double>::infinity();
        followDisplay();
        buildPanels();
        runPostponed();
        // Feedback cannot skip frames, so the clock waits for it rather than run away.
        const Rendered& shown = lab_.preview.rendered;
        if (wasPlaying_ && !(shown.hasFeedback && shown.progress < 1))
            lab_.playback.advance(lastFrame_ - before, lab_.scene().timeline);
        runGuarded(std::exchange(lab_.retries, {}));
        runGuarded(lab_.workbench.services);
        const bool visible = !lab_.window.minimised() && pixelSize_.x > 0 && pixelSize_.y > 0;
        if (visible) draw();
        // A still scene keeps its time: no frames are drawn that could show it passing.
        wasPlaying_ = lab_.playing();
        if (wasPlaying_ && visible) lab_.nextFrame = 0;
        if (const double rest = lastInput_ + tooltipDelay + 0.01 - lab_.now; rest > 0)
            lab_.wakeIn(rest);
        longestFrame_ = std::max(longestFrame_, clock() - lastFrame_);
        nameValue("longest", fmt::format("{:.2f}", 1000 * longestFrame_));
        nameValue("asleep", std::isinf(lab_.nextFrame) ? "1" : "0");
        nameValue("marks", std::to_string(marks_));
        nameValue("frames", std::to_string(framesDrawn_));
        nameValue("milliseconds", fmt::format("{:.2f}", lab_.preview.milliseconds));
        nameValue("busy", lab_.postponed.empty() && lab_.retries.empty() &&
                                  !lab_.preview.unfinished && !lab_.inspection.unfinished
                              ? "0"
                              : "1");
        lab_.notices.guard(writeWidgetMap);
        runPostponed();
    }

    void draw() {
        const double started = clock();
        lab_.preview.standIn.reset();
        lab_.notices.guard([&] { renderPreview(lab_); });
        runGuarded(lab_.workbench.afterRender);
        buildPanels();
        const ImVec4 panel = ImGui::ColorConvertU32ToFloat4(color::panel);
        gl::clearWindow(pixelSize_.x, pixelSize_.y, panel.x, panel.y, panel.z);
        // Mesa 22 can unbind a context's shaders while it frees another's, and binds them again
        // only when the program changes. A frame of panels alone would not change it.
        letGoOfProgram(false, idle_);
        paintImGuiFrame();
        lab_.window.setCursor(wantedCursor());
        lab_.window.present();
        recordPreviewCost(lab_.preview, clock() - started);
        runGuarded(lab_.workbench.afterFrame);
        ++framesDrawn_;
    }

    Lab& lab_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    IdlePrograms idle_;
    double shortestFrame_;
    double lastFrame_ = 0;
    double longestFrame_ = 0;  ///< Since the last mark.
    double lastInput_ = -1;
    glm::ivec2 pixelSize_{0};
    float scale_ = 0;
    bool wasPlaying_ = false;
    int marks_ = 0;  ///< Presses of Pause, by which a script knows that its input has arrived.
    int framesDrawn_ = 0;
};

}  // namespace

void runMainLoop(Lab& lab) { MainLoop{lab}.run(); }

}  // namespace dapple
