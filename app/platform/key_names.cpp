#include "platform/key_names.hpp"

#include <GLFW/glfw3.h>

#include <map>

namespace dapple {
namespace {

const std::map<int, KeyChange>& namedKeys() {
    static const std::map<int, KeyChange> keys{
        {GLFW_KEY_BACKSPACE, {"Backspace", 8}},
        {GLFW_KEY_TAB, {"Tab", 9}},
        {GLFW_KEY_ENTER, {"Enter", 13}},
        {GLFW_KEY_KP_ENTER, {"Enter", 13}},
        {GLFW_KEY_LEFT_SHIFT, {"", 16}},
        {GLFW_KEY_RIGHT_SHIFT, {"", 16}},
        {GLFW_KEY_LEFT_CONTROL, {"", 17}},
        {GLFW_KEY_RIGHT_CONTROL, {"", 17}},
        {GLFW_KEY_LEFT_ALT, {"", 18}},
        {GLFW_KEY_RIGHT_ALT, {"", 18}},
        {GLFW_KEY_PAUSE, {"Pause", 19}},
        {GLFW_KEY_ESCAPE, {"Escape", 27}},
        {GLFW_KEY_SPACE, {"Space", 32}},
        {GLFW_KEY_PAGE_UP, {"PageUp", 33}},
        {GLFW_KEY_PAGE_DOWN, {"PageDown", 34}},
        {GLFW_KEY_END, {"End", 35}},
        {GLFW_KEY_HOME, {"Home", 36}},
        {GLFW_KEY_LEFT, {"Left", 37}},
        {GLFW_KEY_UP, {"Up", 38}},
        {GLFW_KEY_RIGHT, {"Right", 39}},
        {GLFW_KEY_DOWN, {"Down", 40}},
        {GLFW_KEY_INSERT, {"Insert", 45}},
        {GLFW_KEY_DELETE, {"Delete", 46}},
    };
    return keys;
}

/// The layout's own character, so that Ctrl+Z is under the Z of a German keyboard too. Digits, and
/// the keys of a layout without Latin letters, go by their place on a US keyboard.
char printedCharacter(int glfwKey, int scancode) {
    const bool digit = glfwKey >= GLFW_KEY_0 && glfwKey <= GLFW_KEY_9;
    const char* shown = digit ? nullptr : glfwGetKeyName(glfwKey, scancode);
    if (shown && std::string_view{shown}.size() == 1)
        return shown[0] >= 'a' && shown[0] <= 'z' ? static_cast<char>(shown[0] - 'a' + 'A')
                                                  : shown[0];
    return glfwKey > ' ' && glfwKey <= '~' ? static_cast<char>(glfwKey) : '\0';
}

}  // namespace

KeyChange identifyKey(int glfwKey, int scancode) {
    if (const auto found = namedKeys().find(glfwKey); found != namedKeys().end())
        return found->second;
    if (glfwKey >= GLFW_KEY_F1 && glfwKey <= GLFW_KEY_F12)
        return {fmt::format("F{}", glfwKey - GLFW_KEY_F1 + 1), 112 + glfwKey - GLFW_KEY_F1};
    const char character = printedCharacter(glfwKey, scancode);
    if (character == '\0') return {};
    const bool sameOnTheWeb =
        (character >= 'A' && character <= 'Z') || (character >= '0' && character <= '9');
    return {std::string(1, character), sameOnTheWeb ? character : 0};
}

}  // namespace dapple
