// The calls that differ between Dear ImGui 1.86 and 1.90 to 1.92.
//
// ImGui::IsKeyPressed(ImGuiKey_...) works on all of them for the keys that 1.86 names, and is true
// in the frame of each press or repeat. For any other key, compare Lab::event.chord().
#pragma once

#include <imgui.h>

#include "platform/window.hpp"

namespace dapple {

/// ImGui's context and its renderer, with the window's clipboard and keys.
class ImGuiSession {
public:
    explicit ImGuiSession(Window& window);
    ImGuiSession(const ImGuiSession&) = delete;
    ImGuiSession& operator=(const ImGuiSession&) = delete;
    ~ImGuiSession();
};

/// Hands ImGui one event and starts a frame, which ImGui::Render ends.
void beginImGuiFrame(const InputEvent& event);
/// Draws the frame that ended last into the bound framebuffer.
void paintImGuiFrame();

/// Call after changing the fonts.
void uploadFonts();
void pushFont(ImFont* font);
ImTextureID textureId(unsigned name);
/// A child window without a border. End it with ImGui::EndChild().
bool beginPane(const char* name, ImVec2 size, bool padded, ImGuiWindowFlags flags = 0);

void closePopups();
/// A custom text widget calls this in each frame that it has the focus, to hold shortcuts back.
void claimKeyboard();

}  // namespace dapple
