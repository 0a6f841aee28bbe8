#include "import/library.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "glsl/reader.hpp"
#include "import/file_kind.hpp"
#include "import/web_shader.hpp"
#include "scene/spelling.hpp"

namespace dapple {
namespace {

// Every shader file goes through one of these two, so they choose among the formats' readers.

Shader readSurfaceFile(const Path& file, const Path& shaderFolder, FileReader& files) {
    if (auto shader = readWebShader(file, ShaderRole::Surface, shaderFolder, files))
        return std::move(*shader);
    return readSurface(surfaceFilesBeside(file, files), shaderFolder, files);
}

Shader readEffectFile(const Path& file, const Path& shaderFolder, FileReader& files) {
    if (auto shader = readWebShader(file, ShaderRole::Effect, shaderFolder, files))
        return std::move(*shader);
    return readEffect(file, shaderFolder, files);
}

/// Where the bundled entries of one kind are.
struct Shelf {
    std::string_view noun;
    std::string_view folder;
    std::string_view extension;
};

Shelf shelfOf(EntryKind kind) {
    if (kind == EntryKind::Surface) return {"surface", "shaders/surface", ".frag"};
    if (kind == EntryKind::Effect) return {"effect", "shaders/post", ".glsl"};
    return {"scene", "assets/scenes", ".dapple"};
}

std::vector<Path> filesIn(const Path& folder, std::string_view extension) {
    std::vector<Path> files;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored))
        if (extensionOf(entry.path()) == extension && entry.is_regular_file(ignored) &&
            !entry.path().filename().string().starts_with('.'))
            files.push_back(entry.path());
    return files;
}

/// Shadertoy and ISF shaders serve as surfaces and as effects alike.
std::vector<Path> usersFilesIn(const Path& folder, EntryKind kind) {
    std::vector<Path> found = filesIn(folder, shelfOf(kind).extension);
    if (kind == EntryKind::Scene) return found;
    for (const std::string_view extension : {".fs", ".json"})
        std::ranges::copy(filesIn(folder, extension), std::back_inserter(found));
    const EntryKind other = kind == EntryKind::Effect ? EntryKind::Surface : EntryKind::Effect;
    FileReader files;
    for (const Path& file : filesIn(folder, shelfOf(other).extension))
        if (attempt([&] {
                return files.text(file).find("mainImage") != std::string::npos;
            }).value.value_or(false))
            found.push_back(file);
    return found;
}

[[noreturn]] void failUnknownEntry(EntryKind kind, const std::string& name,
                                   const std::vector<LibraryEntry>& entries) {
    std::vector<std::string> names;
    names.reserve(entries.size());
    for (const LibraryEntry& entry : entries) names.push_back(entry.name);
    failUnknown(shelfOf(kind).noun, name, names);
}

Hash hashOfFiles(const SurfaceFiles& files) {
    Hasher hasher;
    for (const auto& [stage, file] : files.stages) hasher.add(stage, file.string());
    for (const auto& [name, comment] : files.controls) hasher.add(name, comment);
    return hasher.add(files.gstap).hash();
}

}  // namespace

struct Library::State {
    struct KeptShader {
        LoadedShader loaded;
        std::set<Path> asked;
        bool stale = true;
    };

    explicit State(Path folder) : dataFolder{std::move(folder)}, assets{dataFolder / "assets"} {}

    /// Runs `read` unless the shader is at hand. One that fails leaves the last good version.
    template <class Read>
    const LoadedShader& load(Hash key, Read read) {
        KeptShader& kept = shaders[key];
        if (!kept.stale) return kept.loaded;
        FileReader files{overlay};
        Result<Shader> result = attempt([&] { return read(dataFolder / "shaders", files); });
        kept.loaded.problems = result.value ? result.value->warnings : result.problems;
        // A save that changes nothing keeps the address, and with it the programs and the feedback.
        if (result.value && (!kept.loaded.shader || *kept.loaded.shader != *result.value))
            kept.loaded.shader = std::make_shared<Shader>(std::move(*result.value));
        kept.asked = files.asked();
        kept.stale = false;
        return kept.loaded;
    }

    void useOverlay(Overlay changed) {
        overlay = std::make_shared<const Overlay>(std::move(changed));
        assets.setOverlay(overlay);
    }

    Path dataFolder;
    AssetCache assets;
    std::vector<Path> userFolders;
    std::shared_ptr<const Overlay> overlay = std::make_shared<Overlay>();
    std::map<EntryKind, std::vector<LibraryEntry>> entries;
    std::map<Hash, KeptShader> shaders;
};

Library::Library(const Path& dataFolder)
    : state_{std::make_unique<State>(normalPath(dataFolder))} {}
Library::~Library() = default;

const Path& Library::dataFolder() const { return state_->dataFolder; }

void Library::addFolder(const Path& folder) {
    if (std::ranges::count(folders(), normalPath(folder)) > 0) return;
    state_->userFolders.push_back(normalPath(folder));
    state_->entries.clear();
}

std::vector<Path> Library::folders() const {
    std::vector<Path> all{dataFolder() / shelfOf(EntryKind::Surface).folder,
                          dataFolder() / shelfOf(EntryKind::Effect).folder};
    all.insert(all.end(), state_->userFolders.begin(), state_->userFolders.end());
    return all;
}

const std::vector<LibraryEntry>& Library::entries(EntryKind kind) {
    const auto [place, added] = state_->entries.try_emplace(kind);
    std::vector<LibraryEntry>& list = place->second;
    if (!added) return list;
    const Shelf shelf = shelfOf(kind);
    for (const Path& file : filesIn(dataFolder() / shelf.folder, shelf.extension))
        list.push_back({file.stem().string(), file.stem().string(), file});
    for (const Path& folder : state_->userFolders)
        for (const Path& file : usersFilesIn(folder, kind))
            list.push_back({file.stem().string(), file.string(), file});
    std::ranges::stable_sort(list, {}, &LibraryEntry::name);
    return list;
}

std::string Library::resolve(EntryKind kind, const std::string& nameOrFile) {
    const std::vector<LibraryEntry>& known = entries(kind);
    const auto named = std::ranges::find(known, nameOrFile, &LibraryEntry::name);
    if (named != known.end()) return named->source;
    FileReader files = reader();
    if (!looksLikeFile(nameOrFile) && !files.exists(nameOrFile))
        failUnknownEntry(kind, nameOrFile, known);
    requireFile(nameOrFile, files);
    const auto listed = std::ranges::find(known, normalPath(nameOrFile), &LibraryEntry::file);
    return listed != known.end() ? listed->source : normalPath(nameOrFile).string();
}

Path Library::fileOf(EntryKind kind, const std::string& source) {
    if (Path{source}.is_absolute()) return source;
    const std::vector<LibraryEntry>& known = entries(kind);
    const auto found = std::ranges::find(known, source, &LibraryEntry::source);
    if (found == known.end()) failUnknownEntry(kind, source, known);
    return found->file;
}

const LoadedShader& Library::surface(const Material& material) {
    const bool named = material.files.stages.empty();
    const Hash key =
        named ? hashOf(EntryKind::Surface, material.surface) : hashOfFiles(material.files);
    return state_->load(key, [&](const Path& shaderFolder, FileReader& files) {
        if (!named) return readSurface(material.files, shaderFolder, files);
        return readSurfaceFile(fileOf(EntryKind::Surface, material.surface), shaderFolder, files);
    });
}

const LoadedShader& Library::effect(const std::string& source) {
    return state_->load(
        hashOf(EntryKind::Effect, source), [&](const Path& shaderFolder, FileReader& files) {
            return readEffectFile(fileOf(EntryKind::Effect, source), shaderFolder, files);
        });
}

AssetCache& Library::assets() { return state_->assets; }

void Library::setOverlay(const Path& file, std::optional<std::string> content) {
    Overlay changed = *state_->overlay;
    if (content)
        changed[normalPath(file)] = std::move(*content);
    else
        changed.erase(normalPath(file));
    state_->useOverlay(std::move(changed));
    reload(file);
}

void Library::addOverlay(const Overlay& contents) {
    Overlay changed = contents;
    changed.insert(overlay().begin(), overlay().end());
    state_->useOverlay(std::move(changed));
    for (const auto& entry : contents) reload(entry.first);
}

const Overlay& Library::overlay() const { return *state_->overlay; }

FileReader Library::reader() const { return FileReader{state_->overlay}; }

void Library::reload(const Path& file) {
    const Path changed = normalPath(file);
    // A shader that asked for no file had an unknown name, which the new file may now bear.
    for (auto& [key, kept] : state_->shaders)
        kept.stale = kept.stale || kept.asked.empty() || kept.asked.contains(changed);
    state_->entries.clear();
    state_->assets.reload(changed);
}

std::set<Path> Library::dependencies() const {
    std::set<Path> files = state_->assets.dependencies();
    for (const auto& [key, kept] : state_->shaders)
        files.insert(kept.asked.begin(), kept.asked.end());
    return files;
}

}  // namespace dapple
