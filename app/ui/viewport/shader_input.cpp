// The keys, the mouse and the date, as shaders get them.
#include <chrono>
#include <ctime>

#include "editor/parameter_keys.hpp"
#include "ui/actions.hpp"
#include "ui/features.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

void pressParameterKeys(Lab& lab) {
    const auto* change = lab.event.as<KeyChange>();
    const bool plain = !lab.event.modifiers.ctrl && !lab.event.modifiers.alt;
    if (!change || !change->down || !plain || keyboardIsBusy(lab)) return;
    for (const KeyedParameter& keyed : parametersWithKeys(lab.scene(), lab.library)) {
        const Parameter& parameter = keyed.parameter;
        if (change->repeat && parameter.keys.size() == 1) continue;
        const Value current = lab.currentValue(keyed.owner, parameter);
        if (const auto next = valueAfterKey(parameter, std::get<Numbers>(current), change->key)) {
            lab.setValue(keyed.owner, parameter, *next);
            lab.extendGesture(1);  // Until the key's release, or past the delay before it repeats.
        }
    }
}

glm::vec4 localDate() {
    const auto now = std::chrono::system_clock::now();
    const auto whole = std::chrono::floor<std::chrono::seconds>(now);
    const std::time_t seconds = std::chrono::system_clock::to_time_t(whole);
    const std::tm local = *std::localtime(&seconds);
    const double today = local.tm_hour * 3600 + local.tm_min * 60 + local.tm_sec +
                         std::chrono::duration<double>(now - whole).count();
    return {local.tm_year + 1900, local.tm_mon + 1, local.tm_mday, today};
}

/// Gathers events between frames, so that a shader sees even a press that is over by the next one.
class ShaderInput {
public:
    void listen(const Lab& lab) {
        const auto* change = lab.event.as<KeyChange>();
        if (!change || change->webCode == 0 || change->repeat) return;
        const bool down = change->down && !keyboardIsBusy(lab) && !lab.event.modifiers.ctrl;
        keyboard_.held[change->webCode] = down;
        if (!down) return;
        keyboard_.pressed.set(change->webCode);
        keyboard_.toggled.flip(change->webCode);
    }

    void followPointer(const Lab& lab) {
        const bool down = lab.preview.dragged && !lab.event.modifiers.alt;
        if (down) {
            const glm::vec2 last = lab.preview.input.size - 1;
            const glm::vec2 pixel =
                glm::floor(lab.preview.pixelAt(glm::floor(toGlm(ImGui::GetMousePos())) + 0.5f));
            position_ = glm::clamp(pixel, glm::vec2{0}, last);
        }
        if (down && !held_) {
            pressedAt_ = position_;
            freshPress_ = true;
        }
        held_ = down;
    }

    void publish(Lab& lab) {
        FrameInput& input = lab.preview.input;
        const glm::vec2 signs{held_ || freshPress_ ? 1 : -1, freshPress_ ? 1 : -1};
        input.mouse = {position_, pressedAt_ * signs + 0.0f};
        input.keyboard = keyboard_;
        input.keyboard.held |= keyboard_.pressed;
        if (lab.playback.playing) input.date = localDate();
        if (lab.preview.rendered.usesInput && (freshPress_ || keyboard_.pressed.any()))
            lab.wakeIn(0);
        keyboard_.pressed.reset();
        freshPress_ = false;
    }

private:
    Keyboard keyboard_;
    glm::vec2 position_{0};
    glm::vec2 pressedAt_{0};
    bool held_ = false;
    bool freshPress_ = false;
};

}  // namespace

void addShaderInput(Lab& lab) {
    const auto input = std::make_shared<ShaderInput>();
    Workbench& bench = lab.workbench;
    bench.listeners.emplace_back(pressParameterKeys);
    bench.listeners.emplace_back([input](Lab& current) { input->listen(current); });
    bench.overlays.emplace_back([input](Lab& current) { input->followPointer(current); });
    bench.services.emplace_back([input](Lab& current) { input->publish(current); });
}

}  // namespace dapple
