// Where each widget is and what it shows, for tests and scripts that drive the real window.
//
// When DAPPLE_WIDGET_MAP names a file, each frame rewrites it. docs/window.md gives the format.
#pragma once

#include <string>
#include <string_view>

#include "ui/widgets/rect.hpp"

namespace dapple {

/// Names ImGui's last item, unless it is scrolled out of sight.
void nameItem(std::string_view name, std::string_view value = {});
/// Names something drawn by hand.
void nameRect(std::string_view name, Rect rect, std::string_view value = {});
/// Reports a state that has no place in the window.
inline void nameValue(std::string_view name, std::string_view value) { nameRect(name, {}, value); }

/// Until the end of the scope, names start with `prefix` and a dot, and ImGui's ids are distinct.
/// It must end inside the ImGui window or popup in which it began.
class NameScope {
public:
    /// `index` tells apart rows that may have the same text.
    explicit NameScope(std::string_view prefix, int index = 0);
    NameScope(const NameScope&) = delete;
    NameScope& operator=(const NameScope&) = delete;
    ~NameScope();

private:
    std::size_t outerLength_;
};

void clearWidgetMap();
void writeWidgetMap();

}  // namespace dapple
