// Which key does what in the code editor.
#pragma once

#include "editor/text_buffer.hpp"
#include "platform/window.hpp"

namespace dapple {

struct CodeCommand {
    std::string title;  ///< For the menu and the help sheet, which leave out those that have none.
    std::vector<std::string> shortcuts;
    std::function<void(TextBuffer&, Window&)> run;
};

const std::vector<CodeCommand>& codeCommands();

/// Gives whether `event` meant anything. `pageLines` is how far Page Up and Page Down go.
bool applyCodeKey(TextBuffer& buffer, const InputEvent& event, Window& window, int pageLines);

}  // namespace dapple
