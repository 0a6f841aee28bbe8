// What the user does with the pointer and the keyboard, as plain values.
#pragma once

#include <glm/glm.hpp>
#include <string>
#include <variant>
#include <vector>

#include "base/problem.hpp"

namespace dapple {

struct Modifiers {
    bool ctrl = false;  ///< Or the Command key.
    bool shift = false;
    bool alt = false;
};

struct PointerMove {
    glm::vec2 position{0};  ///< In pixels from the top left.
};

struct PointerLeave {};

struct ButtonChange {
    int button = 0;  ///< Left, right, middle.
    bool down = false;
};

struct Scroll {
    glm::vec2 amount{0};
};

struct KeyChange {
    /// What the key shows in the user's layout: "A", "7", "=", "F12", "Space", "Enter", "Escape",
    /// "Tab", "Backspace", "Delete", "Insert", "Left", "Up", "Home", "End", "PageUp" and the like.
    std::string key;
    int webCode = 0;  ///< JavaScript's key code, or 0.
    bool down = false;
    bool repeat = false;
};

struct Character {
    char32_t code = 0;
};

struct FileDrop {
    std::vector<Path> files;
};

struct CloseRequest {};

struct InputEvent {
    std::variant<std::monostate, PointerMove, PointerLeave, ButtonChange, Scroll, KeyChange,
                 Character, FileDrop, CloseRequest>
        what;
    Modifiers modifiers;

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&what);
    }
    /// Such as "Ctrl+Shift+Z" or "Space" for a key that went down or repeated; else empty.
    std::string chord() const;
};

}  // namespace dapple
