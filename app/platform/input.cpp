#include "platform/input.hpp"

namespace dapple {

std::string InputEvent::chord() const {
    const auto* change = as<KeyChange>();
    if (!change || !change->down || change->key.empty()) return {};
    return fmt::format("{}{}{}{}", modifiers.ctrl ? "Ctrl+" : "", modifiers.alt ? "Alt+" : "",
                       modifiers.shift ? "Shift+" : "", change->key);
}

}  // namespace dapple
