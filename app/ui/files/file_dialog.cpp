// The file browser behind Dialogs::chooseFile.
#include <utility>

#include <algorithm>
#include "editor/folder_listing.hpp"
#include "platform/folders.hpp"
#include "ui/lab.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

bool isFolder(const Path& path) {
    std::error_code unreadable;
    return fs::is_directory(path, unreadable);
}

bool isThere(const Path& path) {
    std::error_code unreadable;
    return fs::exists(path, unreadable);
}

struct Bookmark {
    std::string name;
    Path folder;
    const char* glyph = icon::folder;
};

/// Those that exist, each once.
std::vector<Bookmark> bookmarksFor(const Lab& lab) {
    const Path home = homeFolder();
    std::vector<Bookmark> kept;
    for (const Bookmark& bookmark : {Bookmark{"Home", home, icon::home},
                                     {"Desktop", home / "Desktop"},
                                     {"Documents", home / "Documents"},
                                     {"Downloads", home / "Downloads"},
                                     {"Working folder", normalPath(".")},
                                     {"This scene's", lab.sceneSource().parent_path(), icon::cube},
                                     {"My shaders", userShaderFolder(), icon::code}})
        if (isFolder(bookmark.folder) &&
            std::ranges::count(kept, bookmark.folder, &Bookmark::folder) == 0)
            kept.push_back(bookmark);
    return kept;
}

class FileBrowser {
public:
    FileBrowser(FileRequest request, const Path& lastFolder) : request_{std::move(request)} {
        const Path fallback = lastFolder.empty() ? normalPath(".") : lastFolder;
        Path start = typedPath(request_.start.string(), fallback, homeFolder());
        const std::string name = isFolder(start) ? "" : start.filename().string();
        while (!isFolder(start) && start.has_relative_path()) start = start.parent_path();
        enter(start);
        if (request_.purpose == FilePurpose::Save) name_ = name;
    }

    bool operator()(Lab& lab) {
        const NameScope scope("file");
        if (bookmarks_.empty()) bookmarks_ = bookmarksFor(lab);
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(260), px(60), px(320));
        drawPlace();
        drawBookmarks(height);
        ImGui::SameLine();
        const bool doubleClicked = drawEntries(height);
        if (std::exchange(focusName_, false)) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (textField("name", name_, "A name or a path", ImGuiInputTextFlags_AutoSelectAll)) {
            message_.clear();
            replacing_.clear();
        }
        showWrapped(message_, replacing_.empty() ? color::error : color::warning);
        nameItem("message", message_);

        constexpr std::array verbs{"Open", "Save", "Choose"};
        const std::array<std::string, 2> labels{
            replacing_.empty() ? verbs.at(static_cast<std::size_t>(request_.purpose)) : "Replace",
            "Cancel"};
        const std::optional<std::size_t> answer = drawAnswers(lab, labels);
        if (answer == 1 && request_.cancelled) lab.later(request_.cancelled);
        if (answer == 1) return false;
        const std::optional<Path> file = answer || doubleClicked ? accept() : std::nullopt;
        if (!file) return true;
        // Meshes and captures do not belong among the user's shaders.
        if (file->parent_path() != userShaderFolder()) lab.dialogs.lastFolder = file->parent_path();
        lab.later([chosen = request_.chosen, file](Lab& current) { chosen(current, *file); });
        return false;
    }

private:
    void enter(const Path& folder) {
        Result<std::vector<FolderEntry>> listed =
            attempt([&] { return listFolder(folder, request_.extensions); });
        folder_ = folder;
        entries_ = std::move(listed.value).value_or(std::vector<FolderEntry>{});
        if (request_.purpose == FilePurpose::Folder)
            std::erase_if(entries_, [](const FolderEntry& entry) { return !entry.folder; });
        message_ = listed.problems.empty() ? "" : listed.problems[0].message;
        if (request_.purpose != FilePurpose::Save) name_.clear();
        replacing_.clear();
        focusName_ = true;
    }

    void drawPlace() {
        if (iconButton(icon::up, "Up")) enter(folder_.parent_path());
        ImGui::SameLine();
        ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
        nameItem("folder", folder_.string());
        // The end of a long path says the most.
        std::string shown = folder_.string();
        for (std::size_t slash = 0; textWidth(shown) > itemRect().size().x &&
                                    (slash = shown.find_first_of("/\\", 4)) != std::string::npos;)
            shown.replace(0, slash, "…");
        drawFitted(shown, itemRect(), color::label);
    }

    void drawBookmarks(float height) {
        const NameScope scope("place");
        beginPane("places", {px(146), height}, false);
        for (const Bookmark& bookmark : bookmarks_) {
            if (listItem(bookmark.name, bookmark.folder == folder_, bookmark.glyph))
                enter(bookmark.folder);
            tooltip(bookmark.folder.string());
        }
        ImGui::EndChild();
    }

    /// Gives whether a file was double-clicked.
    bool drawEntries(float height) {
        ImGui::PushStyleColor(ImGuiCol_ChildBg, color::panel);
        ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, px(6));
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(6), px(6)});
        beginPane(literal(folder_.string()).c_str(), {0, height}, true);
        ImGui::PopStyleVar(2);
        ImGui::PopStyleColor();
        if (entries_.empty())
            drawFitted(request_.extensions.size() == 1
                           ? fmt::format("No {} files here", request_.extensions[0])
                           : "Nothing to choose here",
                       remainingRect(), color::dim, 0.5f);
        std::optional<FolderEntry> clicked;
        bool doubled = false;
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(entries_.size()), listItemPitch());
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                const FolderEntry& entry = entries_[i];
                if (listItem(entry.name, entry.name == name_,
                             entry.folder ? icon::folder : icon::file))
                    clicked = entry;
                doubled = doubled || (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0) &&
                                      entry.name == name_ && !entry.folder);
            }
        }
        ImGui::EndChild();
        if (clicked && clicked->folder) enter(folder_ / clicked->name);
        if (clicked && !clicked->folder && std::exchange(name_, clicked->name) != name_)
            replacing_.clear();
        return doubled;
    }

    /// The user's choice, or nothing when they have more to do first.
    std::optional<Path> accept() {
        const Path path = typedPath(name_, folder_, homeFolder());
        focusName_ = true;
        if (isFolder(path)) {
            if (request_.purpose == FilePurpose::Folder) return path;
            name_.clear();
            enter(path);
            return std::nullopt;
        }
        if (request_.purpose == FilePurpose::Save) return acceptForSaving(path);
        if (request_.purpose == FilePurpose::Open && isThere(path)) return path;
        message_ = fmt::format("There is no {} '{}'",
                               request_.purpose == FilePurpose::Open ? "file" : "folder", name_);
        return std::nullopt;
    }

    std::optional<Path> acceptForSaving(const Path& typed) {
        const Path path = withExtension(typed, request_.extensions);
        if (!isFolder(path.parent_path())) {
            message_ = fmt::format("There is no folder '{}'", path.parent_path().string());
            return std::nullopt;
        }
        if (!isThere(path) || std::exchange(replacing_, path) == path) return path;
        message_ = fmt::format("'{}' exists already", path.filename().string());
        return std::nullopt;
    }

    FileRequest request_;
    std::vector<Bookmark> bookmarks_;
    Path folder_;
    std::vector<FolderEntry> entries_;
    std::string name_;
    std::string message_;
    Path replacing_;  ///< The file that the user has been warned about.
    bool focusName_ = true;
};

}  // namespace

void Dialogs::chooseFile(FileRequest request) {
    const std::string title = request.title;
    show({title, 700, FileBrowser{std::move(request), lastFolder}});
}

}  // namespace dapple
