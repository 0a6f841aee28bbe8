#include "ui/widgets/imgui_versions.hpp"

#include <imgui_internal.h>
#if __has_include(<backends/imgui_impl_opengl3.h>)
#include <backends/imgui_impl_opengl3.h>
#else
#include <imgui_impl_opengl3.h>
#endif

#include <map>

namespace dapple {
namespace {

constexpr const char* backendGlsl = "#version 330 core";
constexpr float nowhere = -FLT_MAX;

const std::map<std::string, ImGuiKey>& imguiKeys() {
    static const std::map<std::string, ImGuiKey> keys{
        {"Tab", ImGuiKey_Tab},
        {"Left", ImGuiKey_LeftArrow},
        {"Right", ImGuiKey_RightArrow},
        {"Up", ImGuiKey_UpArrow},
        {"Down", ImGuiKey_DownArrow},
        {"PageUp", ImGuiKey_PageUp},
        {"PageDown", ImGuiKey_PageDown},
        {"Home", ImGuiKey_Home},
        {"End", ImGuiKey_End},
        {"Insert", ImGuiKey_Insert},
        {"Delete", ImGuiKey_Delete},
        {"Backspace", ImGuiKey_Backspace},
        {"Space", ImGuiKey_Space},
        {"Enter", ImGuiKey_Enter},
        {"Escape", ImGuiKey_Escape},
        {"A", ImGuiKey_A},
        {"C", ImGuiKey_C},
        {"V", ImGuiKey_V},
        {"X", ImGuiKey_X},
        {"Y", ImGuiKey_Y},
        {"Z", ImGuiKey_Z},
    };
    return keys;
}

Window& connectedWindow() { return *static_cast<Window*>(ImGui::GetIO().UserData); }

#if IMGUI_VERSION_NUM < 18700
void feedPointer(glm::vec2 point) { ImGui::GetIO().MousePos = {point.x, point.y}; }
void feedButton(ButtonChange change) { ImGui::GetIO().MouseDown[change.button] = change.down; }
void feedKey(ImGuiKey key, bool down) { ImGui::GetIO().KeysDown[key] = down; }
void feedScroll(glm::vec2 amount) {
    ImGui::GetIO().MouseWheelH = amount.x;
    ImGui::GetIO().MouseWheel = amount.y;
}
void feedModifiers(Modifiers held) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = held.ctrl;
    io.KeyShift = held.shift;
    io.KeyAlt = held.alt;
}
#else
void feedPointer(glm::vec2 point) { ImGui::GetIO().AddMousePosEvent(point.x, point.y); }
void feedButton(ButtonChange change) {
    ImGui::GetIO().AddMouseButtonEvent(change.button, change.down);
}
void feedKey(ImGuiKey key, bool down) { ImGui::GetIO().AddKeyEvent(key, down); }
void feedScroll(glm::vec2 amount) { ImGui::GetIO().AddMouseWheelEvent(amount.x, amount.y); }
void feedModifiers(Modifiers held) {
    feedKey(ImGuiMod_Ctrl, held.ctrl);
    feedKey(ImGuiMod_Shift, held.shift);
    feedKey(ImGuiMod_Alt, held.alt);
}
#endif

}  // namespace

ImGuiSession::ImGuiSession(Window& window) {
    ImGui::CreateContext();
    ImGui_ImplOpenGL3_Init(backendGlsl);
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &window;
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // A blinking cursor would keep the window awake.
    io.ConfigMacOSXBehaviors = false;       // Command arrives as Ctrl already.
    const auto paste = [](auto* /*context*/) {
        static std::string text;
        text = connectedWindow().clipboard();
        return text.c_str();
    };
    const auto copy = [](auto* /*context*/, const char* text) {
        connectedWindow().setClipboard(text);
    };
#if IMGUI_VERSION_NUM < 19110
    io.GetClipboardTextFn = paste;
    io.SetClipboardTextFn = copy;
#else
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = paste;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = copy;
#endif
#if IMGUI_VERSION_NUM < 18700
    for (const auto& [name, key] : imguiKeys()) io.KeyMap[key] = key;
#else
    io.ConfigInputTrickleEventQueue = false;
#endif
}

ImGuiSession::~ImGuiSession() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void beginImGuiFrame(const InputEvent& event) {
    feedModifiers(event.modifiers);
    if (const auto* move = event.as<PointerMove>()) feedPointer(move->position);
    if (event.as<PointerLeave>() && !ImGui::IsAnyMouseDown()) feedPointer({nowhere, nowhere});
    if (const auto* button = event.as<ButtonChange>()) feedButton(*button);
    if (const auto* scroll = event.as<Scroll>()) feedScroll(scroll->amount);
    if (const auto* typed = event.as<Character>()) ImGui::GetIO().AddInputCharacter(typed->code);

    // A key is down for one frame only. Were it held, ImGui would count a slow frame as repeats.
    const auto* change = event.as<KeyChange>();
    const std::string pressed = change != nullptr && change->down ? change->key : "";
    const bool tabIsShortcut = pressed == "Tab" && !ImGui::GetIO().WantTextInput;
    for (const auto& [name, key] : imguiKeys()) feedKey(key, name == pressed && !tabIsShortcut);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void paintImGuiFrame() { ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData()); }

void uploadFonts() {
#if IMGUI_VERSION_NUM < 19200
    // Making only the objects anew is not enough: 1.86 would remember the old buffers' sizes.
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplOpenGL3_Init(backendGlsl);
#endif
}

void pushFont(ImFont* font) {
#if IMGUI_VERSION_NUM < 19200
    ImGui::PushFont(font);
#else
    ImGui::PushFont(font, font->LegacySize);
#endif
}

ImTextureID textureId(unsigned name) {
#if IMGUI_VERSION_NUM < 19140
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui keeps the name in a pointer.
    return reinterpret_cast<ImTextureID>(std::uintptr_t{name});
#else
    return name;
#endif
}

bool beginPane(const char* name, ImVec2 size, bool padded, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM < 19000
    return ImGui::BeginChild(name, size, false,
                             flags | (padded ? ImGuiWindowFlags_AlwaysUseWindowPadding : 0));
#else
    return ImGui::BeginChild(name, size, padded ? ImGuiChildFlags_AlwaysUseWindowPadding : 0,
                             flags);
#endif
}

void closePopups() {
    if (!ImGui::GetCurrentContext()->OpenPopupStack.empty()) ImGui::ClosePopupToLevel(0, true);
}

void claimKeyboard() {
#if IMGUI_VERSION_NUM < 19200
    ImGui::GetCurrentContext()->WantTextInputNextFrame = 1;
#else
    ImGui::GetCurrentContext()->PlatformImeData.WantTextInput = true;
#endif
}

}  // namespace dapple
