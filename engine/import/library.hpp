// Finds surfaces, effects and scenes by name, and keeps the shaders that have been read.
#pragma once

#include <memory>

#include "assets/asset_cache.hpp"
#include "scene/shader_source.hpp"

namespace dapple {

enum class EntryKind { Surface, Effect, Scene };

struct LibraryEntry {
    std::string name;
    std::string source;  ///< What a scene stores: a bundled entry's name, or else the path.
    Path file;
};

class Library : public ShaderSource {
public:
    /// `dataFolder` holds the bundled shaders/ and assets/.
    explicit Library(const Path& dataFolder);
    ~Library() override;

    const Path& dataFolder() const;
    /// Offers the shaders in a user's folder beside the bundled ones.
    void addFolder(const Path& folder);
    /// The bundled shader folders and the added ones.
    std::vector<Path> folders() const;
    /// Sorted by name. Listing reads no shader in full and compiles none.
    const std::vector<LibraryEntry>& entries(EntryKind kind);
    /// What a scene stores for a name or a file that a user typed. Fails with the nearest name.
    std::string resolve(EntryKind kind, const std::string& nameOrFile);
    /// The file behind what a scene stores. Fails on an unknown name.
    Path fileOf(EntryKind kind, const std::string& source);

    const LoadedShader& surface(const Material& material) override;
    const LoadedShader& effect(const std::string& source) override;
    AssetCache& assets();

    /// Lets `content` stand in for `file`, or with nothing returns to the disk; then reloads.
    void setOverlay(const Path& file, std::optional<std::string> content);
    /// The same for many files at once.
    void addOverlay(const Overlay& contents);
    const Overlay& overlay() const;
    /// Reads through the overlay.
    FileReader reader() const;
    /// Whatever came from `file` is read again on its next use, and folders are listed again.
    void reload(const Path& file);
    /// Every file that the kept shaders and assets came from or looked for.
    std::set<Path> dependencies() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dapple
