#include "editor/open_files.hpp"

namespace dapple {
namespace {

std::optional<std::string> contentIn(const Overlay& overlay, const Path& file) {
    const auto found = overlay.find(file);
    return found == overlay.end() ? std::nullopt : std::optional{found->second};
}

bool liesUnder(const Path& file, const Path& folder) {
    std::error_code ignored;
    const Path relative = fs::relative(file, folder, ignored);  // Resolves links.
    return !relative.empty() && *relative.begin() != "..";
}

}  // namespace

TextFile* OpenFiles::find(const Path& file) {
    const auto found = std::ranges::find(files_, file, &TextFile::path);
    return found == files_.end() ? nullptr : &*found;
}

TextFile& OpenFiles::open(const Path& file) {
    const Path path = normalPath(file);
    if (!find(path)) {
        files_.emplace_back(path, library_.reader().bytes(path, limits::textBytes));
        if (auto content = contentIn(library_.overlay(), path)) embedded_[path] = *content;
    }
    front_ = path;
    return *front();
}

void OpenFiles::close(const Path& file) {
    const auto found = std::ranges::find(files_, file, &TextFile::path);
    if (found == files_.end()) return;
    setOverlay(file, contentIn(embedded_, file));
    embedded_.erase(file);
    const auto next = files_.erase(found);
    if (!front() && !files_.empty()) front_ = (next == files_.end() ? files_.back() : *next).path();
}

void OpenFiles::publish() {
    for (const TextFile& file : files_)
        setOverlay(file.path(), file.unsaved() ? std::optional{file.buffer().text()}
                                               : contentIn(embedded_, file.path()));
}

void OpenFiles::setOverlay(const Path& file, const std::optional<std::string>& content) {
    if (contentIn(library_.overlay(), file) != content) library_.setOverlay(file, content);
}

bool OpenFiles::isProtected(const Path& file) const {
    const bool open = std::ranges::count(files_, file, &TextFile::path) > 0;
    return (open ? embedded_ : library_.overlay()).contains(file) ||
           liesUnder(file, library_.dataFolder() / "shaders") ||
           liesUnder(file, library_.dataFolder() / "assets");
}

Overlay OpenFiles::unsavedTexts() const {
    Overlay texts;
    for (const TextFile& file : files_)
        if (file.unsaved()) texts[file.path()] = file.buffer().text();
    return texts;
}

void OpenFiles::restore(const Overlay& texts) {
    for (const auto& [file, text] : texts) {
        if (find(file) == nullptr && !library_.reader().exists(file)) files_.emplace_back(file, "");
        open(file).buffer().assign(text);
    }
    publish();
}

}  // namespace dapple
