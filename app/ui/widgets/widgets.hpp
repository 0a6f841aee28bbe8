// The widgets that panels are made of. All take users' text as it is, "%" and "##" included.
//
// Each gives its text as its name to the widget map, through which tests find it.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "glsl/parameter.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/rect.hpp"
#include "ui/widgets/theme.hpp"

namespace dapple {

inline ImVec2 toImGui(glm::vec2 vector) { return {vector.x, vector.y}; }
inline glm::vec2 toGlm(ImVec2 vector) { return {vector.x, vector.y}; }
Rect itemRect();
/// From the cursor to the end of the current ImGui window.
Rect remainingRect();

/// `text` as a label for any ImGui widget, which would otherwise cut it at "##" or refuse it empty.
std::string literal(std::string_view text);

float textWidth(std::string_view text);
void showText(std::string_view text, ImU32 tint = color::text);
void showWrapped(std::string_view text, ImU32 tint = color::text);
/// Draws in `box`, centred vertically and cut short with an ellipsis. `align` is 0 for the left,
/// and 1 for the right. Gives whether all of it fitted.
bool drawFitted(std::string_view text, Rect box, ImU32 tint, float align = 0);
/// Shows while the pointer rests on the last item.
void tooltip(std::string_view text);
constexpr double tooltipDelay = 0.45;
/// Call on any input.
void restartTooltipDelay();

void fillRect(Rect rect, ImU32 tint, float rounding = 0);
/// An invisible button, for widgets that draw themselves.
bool hotSpot(std::string_view name, glm::vec2 size, ImGuiButtonFlags flags = 0);

enum class Emphasis { Plain, Primary };

/// `width` is in pixels; 0 fits the text and -1 fills the row.
bool button(std::string_view text, Emphasis emphasis = Emphasis::Plain, float width = 0);
/// A frameless square, a frame's height on each side. `name` is its tooltip, unless `help` is.
bool iconButton(const char* glyph, std::string_view name, ImU32 tint = color::label,
                std::string_view help = {});
/// An icon button that is lit while `on`.
bool litButton(const char* glyph, std::string_view name, bool on, ImU32 tint,
               std::string_view help);
float toggleWidth();
bool toggle(std::string_view name, bool& on);
bool listItem(std::string_view text, bool selected = false, const char* glyph = nullptr,
              std::string_view detail = {});
/// A listItem in a popup, which a click closes.
bool popupItem(std::string_view text, bool selected = false, const char* glyph = nullptr,
               std::string_view detail = {});
/// From one listItem to the next, for a clipper.
float listItemPitch();
/// While it gives true, draw menuItems and end with ImGui::EndMenu().
bool beginMenu(std::string_view text, bool enabled = true);
bool menuItem(std::string_view text, bool checked = false, bool enabled = true,
              std::string_view shortcut = {});
/// Gives true on each change.
bool textField(std::string_view name, std::string& text, std::string_view hint = {},
               ImGuiInputTextFlags flags = 0);

/// While it gives true, draw popupItems and end with ImGui::EndPopup().
bool beginDropDown(std::string_view name, std::string_view shown, float leastWidth = 0);
/// As ImGui::BeginPopup, but below `anchor`, or above it where there is more room.
bool beginPopupAt(const char* popup, Rect anchor, float width);
bool dropDown(std::string_view name, int& chosen, std::span<const std::string> options);

/// `spellings` are in the order of the enumeration.
template <class Enum>
bool enumDropDown(std::string_view name, Enum& chosen, std::span<const std::string> spellings) {
    int index = static_cast<int>(chosen);
    const bool changed = dropDown(name, index, spellings);
    chosen = static_cast<Enum>(index);
    return changed;
}

struct NumberStyle {
    std::optional<Range> slider;  ///< Dragging stays within it; typing need not.
    std::optional<Range> limits;  ///< Nothing passes these.
    bool logarithmic = false;
    bool whole = false;
    double speed = 0.01;  ///< Without a slider: the change for each point dragged.
    const char* unit = "";
    bool filled = true;  ///< Shows where the value is on the slider.
    ImU32 fill = color::accentSoft;
};

/// Dragged to change, finely with Shift, and clicked to type. Takes finite numbers only.
bool numberField(std::string_view name, double& value, const NumberStyle& style = {});
/// Side by side, in rows of up to four. Their names are "0", "1" and so on, unless there is one.
bool numberFields(Numbers& numbers, const NumberStyle& style = {});

/// Width and height, in pixels of a picture.
bool sizeFields(glm::ivec2& size);

/// A heading that folds what follows. Gives whether it is open.
bool section(std::string_view title, bool startsOpen = true);
/// Starts a row with its label in the column that all rows share, and sizes the next widget to the
/// rest, less `reserved` pixels. The label is the last item, for a tooltip.
void rowLabel(std::string_view text, float reserved = 0, ImU32 tint = color::label);
/// The same before a toggle, which makes way for a long label.
void toggleLabel(std::string_view text, float reserved = 0, ImU32 tint = color::label);
/// Moves ImGui's cursor to a slice off the left of `bar`, and sizes the next widget to it.
void placeInBar(Rect& bar, float width, float gap = 0);
/// Moves to where `count` icon buttons end the row.
void alignIconsRight(int count);

}  // namespace dapple
