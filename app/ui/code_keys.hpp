// Which key does what in the code editor.
#pragma once

#include "editor/text_buffer.hpp"
#include "platform/window.hpp"

namespace dapple {

/// Gives whether `event` meant anything. `pageLines` is how far Page Up and Page Down go.
bool applyCodeKey(TextBuffer& buffer, const InputEvent& event, Window& window, int pageLines);

}  // namespace dapple
