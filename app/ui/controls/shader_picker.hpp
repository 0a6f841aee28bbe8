// Choosing a surface or an effect from the library, and the buttons that go with one.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

class ShaderPicker {
public:
    /// Gets what a scene stores for the choice. It runs outside the ImGui frame.
    using Chosen = std::function<void(Lab&, const std::string& source)>;

    /// Fills an open popup with a search field and the matching entries, and closes it on a choice.
    void draw(Lab& lab, EntryKind kind, const Chosen& chosen);

private:
    std::string query_;
    int highlighted_ = 0;
};

/// The button that shows a material's or an effect's source.
void drawEditButton(Lab& lab, Owner owner);

}  // namespace dapple
