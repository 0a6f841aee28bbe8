// What a window leaves behind for the next start, should it die.
#pragma once

#include "base/files.hpp"
#include "scene/scene.hpp"

namespace dapple {

struct RecoveryRecord {
    Scene scene;
    bool sceneUnsaved = false;
    std::string name;  ///< What the window called the scene.
    Path sceneFile;
    Path importedFile;
    Overlay texts;  ///< The editor's unsaved ones.

    bool holdsWork() const { return sceneUnsaved || !texts.empty(); }
    bool operator==(const RecoveryRecord&) const = default;
};

/// One file, so that it is replaced in one step. Texts stand in it byte for byte, whatever their
/// encoding, where a person can still find them.
std::string printRecord(const RecoveryRecord& record, const Path& file);
/// Fails on a damaged record.
RecoveryRecord parseRecord(std::string_view bytes, const Path& file);

/// Whether the scenes have any of the user's files in common.
bool shareFiles(const Scene& first, const Scene& second);

}  // namespace dapple
