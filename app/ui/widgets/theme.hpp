// The look of the window: its colours, fonts and scale.
#pragma once

#include <imgui.h>

namespace dapple {

namespace color {
constexpr ImU32 backdrop = IM_COL32(14, 15, 19, 255);  ///< Around the picture, and behind code.
constexpr ImU32 panel = IM_COL32(24, 26, 32, 255);
constexpr ImU32 raised = IM_COL32(32, 35, 43, 255);  ///< Menus, dialogs and headers.
constexpr ImU32 field = IM_COL32(41, 44, 54, 255);
constexpr ImU32 hover = IM_COL32(54, 58, 71, 255);
constexpr ImU32 line = IM_COL32(45, 48, 59, 255);
constexpr ImU32 text = IM_COL32(228, 230, 237, 255);
constexpr ImU32 label = IM_COL32(170, 175, 190, 255);
constexpr ImU32 dim = IM_COL32(122, 128, 145, 255);
constexpr ImU32 accent = IM_COL32(124, 156, 255, 255);
constexpr ImU32 accentBright = IM_COL32(156, 181, 255, 255);
constexpr ImU32 accentSoft = IM_COL32(59, 73, 120, 255);  ///< Selections, and a slider's fill.
constexpr ImU32 keyed = IM_COL32(240, 190, 96, 255);      ///< Whatever is animated.
constexpr ImU32 warning = IM_COL32(240, 190, 96, 255);
constexpr ImU32 error = IM_COL32(255, 118, 118, 255);

constexpr ImU32 withAlpha(ImU32 opaque, float alpha) {
    return (opaque & ~IM_COL32_A_MASK) | (static_cast<ImU32>(alpha * 255) << IM_COL32_A_SHIFT);
}
}  // namespace color

enum class Font { Text, Heading, Code };

/// Sets ImGui's style and loads the fonts for `scale` pixels to a point. Call between frames.
void applyTheme(float scale);

/// Points to whole pixels.
float px(float points);

/// Uses a font until the end of the scope. Only Text has the icons.
class FontScope {
public:
    explicit FontScope(Font font);
    FontScope(const FontScope&) = delete;
    FontScope& operator=(const FontScope&) = delete;
    ~FontScope();
};

}  // namespace dapple
