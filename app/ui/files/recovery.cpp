// Keeps a record of unsaved work, and offers what a window that died has left behind.
#include <fmt/ranges.h>

#include <utility>

#include "gl/driver.hpp"
#include "import/png_scene.hpp"
#include "platform/folders.hpp"
#include "ui/features.hpp"
#include "ui/files/recovery_slot.hpp"
#include "ui/lab.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

Path recoveryFolder() { return userFolder(UserFolder::State) / "recovery"; }

/// Works only in frames that are drawn anyway, and writes only after a change.
class WorkRecorder {
public:
    WorkRecorder() = default;
    WorkRecorder(const WorkRecorder&) = delete;
    WorkRecorder& operator=(const WorkRecorder&) = delete;
    ~WorkRecorder() {
        if (slot_ && std::uncaught_exceptions() == 0) slot_->discard();
    }

    /// Runs before the scene is drawn, since that may never end. Gives whether the record is good.
    bool beforeDrawing(Lab& lab) {
        const Problems problems = attempt([&] { return record(lab); }).problems;
        if (!problems.empty() && !std::exchange(warned_, true))
            lab.notices.tell("Unsaved work will not survive a crash. " + describe(problems[0]),
                             Tone::Warning);
        return problems.empty();
    }

    void afterDrawing(const Lab& lab) {
        if (!marked_ || lab.preview.unfinished || lab.preview.halted) return;
        gl::finish();
        slot_->markDrawing(marked_ = false);
    }

private:
    bool record(Lab& lab) {
        if (!slot_) slot_ = RecoverySlot::create(recoveryFolder());
        const std::vector<ShaderPtr> shaders = lab.shadersInUse();
        const bool newShaders = std::exchange(shaders_, shaders) != shaders;
        const bool newScene = !written_ || *written_ != lab.scene();
        if ((newShaders || newScene) && !std::exchange(marked_, true)) slot_->markDrawing(true);
        if (lab.document.midGesture() && !newShaders) return true;

        RecoveryRecord current{.sceneUnsaved = lab.document.unsaved(),
                               .name = lab.documentName(),
                               .sceneFile = lab.document.file(),
                               .importedFile = lab.importedFile,
                               .texts = lab.openFiles.unsavedTexts()};
        if (!newScene && current == rest_) return true;
        RecoveryRecord whole = current;
        whole.scene = lab.snapshot();
        slot_->write(whole);
        rest_ = std::move(current);
        written_ = lab.scene();
        return true;
    }

    std::shared_ptr<RecoverySlot> slot_;
    std::optional<Scene> written_;
    RecoveryRecord rest_;  ///< The last record written, but for its scene.
    std::vector<ShaderPtr> shaders_;
    bool marked_ = false;
    bool warned_ = false;
};

struct LeftWork {
    std::shared_ptr<RecoverySlot> slot;
    RecoveryRecord record;
};

std::string describeLeftWork(const LeftWork& work) {
    std::vector<std::string> names;
    if (work.record.sceneUnsaved) names.push_back(fmt::format("the scene “{}”", work.record.name));
    for (const auto& [file, text] : work.record.texts) names.push_back(file.filename().string());
    return fmt::format("Dapple ended without saving your changes to {}.{}", fmt::join(names, ", "),
                       work.slot->diedDrawing()
                           ? " It was drawing at the time, so the picture will wait until you "
                             "ask for it."
                           : "");
}

void recoverWork(Lab& lab, const LeftWork& work, WorkRecorder& recorder) {
    const RecoveryRecord& record = work.record;
    lab.replaceScene(record.scene, record.sceneFile);
    lab.untitledName = record.name;
    lab.importedFile = record.importedFile;
    lab.preview.halted = work.slot->diedDrawing();
    if (record.sceneUnsaved) lab.document.markUnsaved();
    lab.notices.guard([&] { mountEmbeddedFiles(record.scene, lab.library); });
    bool whole = true;
    for (const auto& entry : record.texts)
        whole = lab.notices.guard([&] {
            lab.openFiles.restore({entry});
            lab.workbench.editSource(lab, {entry.first});
        }) && whole;
    if (recorder.beforeDrawing(lab) && whole) work.slot->discard();
}

/// One at a time, until one is taken. The rest wait for a later start.
void offerLeftWork(Lab& lab, std::vector<LeftWork> left,
                   const std::shared_ptr<WorkRecorder>& recorder) {
    if (left.empty()) return;
    const LeftWork work = left.front();
    left.erase(left.begin());
    const Task next = [left, recorder](Lab& current) { offerLeftWork(current, left, recorder); };
    const Task recover = [work, recorder](Lab& current) { recoverWork(current, work, *recorder); };
    const Task discard = [work, next](Lab& current) {
        work.slot->discard();
        next(current);
    };
    lab.dialogs.ask({.title = "Recover unsaved work?",
                     .text = describeLeftWork(work),
                     .answers = {{"Recover", recover}, {"Discard", discard}, {"Not now", next}}});
}

std::vector<LeftWork> findLeftWork(Lab& lab) {
    std::vector<LeftWork> left;
    const auto slots = attempt([] { return RecoverySlot::abandoned(recoveryFolder()); }).value;
    for (const auto& slot : slots.value_or(std::vector<std::shared_ptr<RecoverySlot>>{}))
        lab.notices.guard([&] {
            const RecoveryRecord record = slot->read();
            if (slot->diedDrawing() && shareFiles(record.scene, lab.scene()))
                lab.preview.halted = true;
            if (record.holdsWork())
                left.push_back({slot, record});
            else
                slot->discard();
        });
    return left;
}

void drawHaltCard(Lab& lab) {
    if (!lab.preview.halted) return;
    constexpr const char* text =
        "Dapple last ended while it was drawing this scene, so one of its shaders may hang. "
        "You can edit and save everything before you try again.";
    const float padding = px(16);
    const float wrap = std::clamp(lab.preview.area.size().x - 4 * padding, px(60), px(340));
    const float textHeight = ImGui::CalcTextSize(text, nullptr, false, wrap).y;
    const glm::vec2 half =
        glm::vec2{wrap, textHeight + padding + ImGui::GetFrameHeight()} / 2.0f + padding;
    const glm::vec2 corner = glm::round(lab.preview.area.centre() - half);
    const Rect card{corner, corner + 2.0f * half};
    fillRect(card, color::raised, px(8));
    nameRect("halted", card);
    Rect inside = card.inset(glm::vec2{padding});
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, toImGui(inside.min), color::text, text, nullptr,
                                        wrap);
    ImGui::SetCursorScreenPos(toImGui(inside.takeBottom(ImGui::GetFrameHeight()).min));
    if (button("Draw the scene", Emphasis::Primary, wrap)) lab.preview.halted = false;
}

}  // namespace

void addRecovery(Lab& lab) {
    const auto recorder = std::make_shared<WorkRecorder>();
    offerLeftWork(lab, findLeftWork(lab), recorder);
    Workbench& bench = lab.workbench;
    bench.services.emplace_back([recorder](Lab& current) { recorder->beforeDrawing(current); });
    bench.afterFrame.emplace_back([recorder](Lab& current) { recorder->afterDrawing(current); });
    bench.overlays.emplace_back(drawHaltCard);
}

}  // namespace dapple
