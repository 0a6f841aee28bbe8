// What every panel, action and service works on.
#pragma once

#include <limits>

#include "editor/document.hpp"
#include "editor/notices.hpp"
#include "editor/open_files.hpp"
#include "editor/playback.hpp"
#include "editor/selection.hpp"
#include "import/library.hpp"
#include "platform/window.hpp"
#include "scene/tracks.hpp"
#include "ui/dialogs.hpp"
#include "ui/inspection/inspection.hpp"
#include "ui/viewport/preview.hpp"
#include "ui/workbench.hpp"

namespace dapple {

struct Lab {
    Library& library;
    Window& window;
    Preview preview;
    Document document;
    Selection selection;
    Playback playback;
    Notices notices;
    Layout layout;
    Dialogs dialogs;
    Workbench workbench;
    OpenFiles openFiles{library};
    Inspection inspection;
    Path importedFile;       ///< Where a document that has no file came from, such as a `.glib`.
    Problems sceneProblems;  ///< Why the scene's file, as it is now, cannot be reloaded.

    /// Every event gets an ImGui frame of its own, so none is lost or reordered however slow the
    /// scene is. In other frames it holds only the modifiers.
    InputEvent event;
    double now = 0;           ///< Seconds since the window opened.
    double gestureUntil = 0;  ///< Until then, edits join one step of the history.
    double nextFrame = 0;     ///< Without input, the window sleeps until then.
    std::vector<Task> postponed;
    /// Each runs once, before the next frame's services, whenever that frame may come.
    std::vector<Task> retries;
    std::string untitledName = "Untitled";  ///< What to call a document that has no file.
    bool closed = false;

    Scene& scene() { return document.scene; }
    const Scene& scene() const { return document.scene; }
    /// The scene at the playhead's time, as a save or a capture should keep it.
    Scene snapshot() const;
    TrackTime trackTime() const;
    /// As trackTime, but for where the playhead would come to rest: there an edit sets its key.
    TrackTime keyTime() const;
    /// Whether the playhead is on the move.
    bool playing() const { return playback.playing && (preview.moving || playback.insisted); }
    std::string documentName() const;
    /// The `.dapple` or `.glib` that the scene came from, or nothing.
    const Path& sceneSource() const {
        return document.file().empty() ? importedFile : document.file();
    }
    /// The shader of a material or an effect; null for other owners.
    const LoadedShader* shaderOf(Owner owner) const;
    /// That of each material and effect; null for one that cannot be read.
    std::vector<ShaderPtr> shadersInUse() const;
    /// At the playhead. A bad expression gives the initial value.
    Value currentValue(Owner owner, const Parameter& parameter) const;

    /// Changes a value as the user means it: a keyed one gets a key at the playhead, which stops.
    void setValue(Owner owner, const Parameter& parameter, Value value);
    /// The same for the main view's camera, given as two values of cameraParameters().
    void setCamera(const Values& before, const Values& after);
    /// Sets the owner's tracks going, if it has any, whatever was paused or held.
    void playTracksOf(Owner owner);
    /// Starts a new document, without asking.
    void replaceScene(Scene opened, Path sceneFile);

    /// Runs `task` after this ImGui frame, where it may reshape the scene or throw a Failure.
    void later(Task task) { postponed.push_back(std::move(task)); }
    /// Asks for a frame. Ask again in each frame; from another thread, use `window.wake()`.
    void wakeIn(double seconds) { nextFrame = std::min(nextFrame, now + seconds); }
    /// For gestures that hold no button, such as the wheel: keeps the history's step open.
    void extendGesture(double seconds = 0.4) { gestureUntil = now + seconds; }

    /// Brings the panel with this title to the front.
    void show(std::string_view title);
    bool isShown(std::string_view title) const;
    /// Null if no panel has that place.
    const Panel* frontPanel(Place place) const;
};

/// The user's own shaders, which are listed beside the bundled ones.
Path userShaderFolder();

/// Opens any file, or a bundled scene by name, asking first if that would lose work.
void openInLab(Lab& lab, const std::string& fileOrName);
/// Run `use` once the file has been read, perhaps in the background. A broken file is reported
/// instead, so that the scene stays as it was.
void withMesh(Lab& lab, const MeshRef& mesh, const Task& use);
void withPicture(Lab& lab, const TextureRef& texture, TextureKind kind, const Task& use);
/// Runs `proceed` once each of `guards` has agreed.
void afterGuards(Lab& lab, std::vector<Guard> guards, const Task& proceed);
void requestClose(Lab& lab);

}  // namespace dapple
