// Questions and the file browser. One shows at a time, in the order asked, and none blocks.
#pragma once

#include <deque>

#include "ui/workbench.hpp"

namespace dapple {

struct Answer {
    std::string label;
    Task chosen;  ///< May be empty.
};

struct Question {
    std::string title;
    std::string text;
    std::vector<Answer> answers;  ///< Enter gives the first and Escape the last.
};

enum class FilePurpose { Open, Save, Folder };

struct FileRequest {
    std::string title;
    FilePurpose purpose = FilePurpose::Open;
    /// Such as ".png"; none lists every file. A name saved without one of them gets the first.
    std::vector<std::string> extensions;
    Path start;  ///< A folder, a file to suggest, or nothing for the last folder visited.
    /// Gets an absolute path. Saving over a file has been confirmed.
    std::function<void(Lab&, const Path&)> chosen;
    Task cancelled;  ///< May be empty.
};

struct Dialog {
    std::string title;
    float width = 420;  ///< In points.
    /// Draws the content, and gives false to close.
    std::function<bool(Lab&)> draw;
};

/// Callbacks run outside the ImGui frame, and a Failure that they throw becomes a notice.
class Dialogs {
public:
    void show(Dialog dialog);
    void ask(Question question);
    void chooseFile(FileRequest request);

    bool any() const { return !waiting_.empty(); }
    void draw(Lab& lab);

    Path lastFolder;

private:
    std::deque<Dialog> waiting_;
    double openedAt_ = 0;
};

/// The row of buttons that ends a dialog. Enter gives the first and Escape the last.
std::optional<std::size_t> drawAnswers(const Lab& lab, std::span<const std::string> labels);

}  // namespace dapple
