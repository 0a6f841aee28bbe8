// The strips above and below the code in the editor. Each takes its room from `rest`.
#pragma once

#include "ui/code/code_view.hpp"

namespace dapple {

void drawFileTabs(Lab& lab, Rect& rest);
/// Says so if the file has changed on disk under unsaved text, or can only be saved as a copy.
void drawFileBanner(Lab& lab, const TextFile& file, Rect& rest);
/// The cursor's place, and the problem there or else the file's first.
void drawStatusBar(Lab& lab, const TextFile& file, const Problems& problems, Rect& rest);
/// The probed expression, which can be typed over.
void drawProbeBar(Lab& lab, std::string& typed, Rect& rest);

class FindBar {
public:
    /// Starts with the selected text, if it is part of one line.
    void open(const TextBuffer& buffer);
    void step(TextBuffer& buffer, CodeView& view, bool forward) const;
    /// Gives the matches to mark.
    std::vector<TextRange> draw(const Lab& lab, TextBuffer& buffer, CodeView& view, Rect& rest);

private:
    std::string wanted_;
    bool shown_ = false;
    bool wantsFocus_ = false;
};

}  // namespace dapple
