// The captures that the window has been asked for, which run on other threads.
#pragma once

#include <list>

#include "capture/background_capture.hpp"

namespace dapple {

struct Lab;

class Captures {
public:
    /// The scene at the playhead, on the canvas that the viewport shows.
    static CaptureRequest requestFor(const Lab& lab);

    void start(Lab& lab, CaptureRequest request);
    /// Saves the viewport's picture under a name that is free, once that picture is finished.
    void askForSnapshot() { ++snapshotsWanted_; }
    void takeSnapshot(Lab& lab);
    /// Reports each capture that has ended, and starts those whose turn it is.
    void advance(Lab& lab);

    /// Of the oldest capture that has pictures to draw.
    std::optional<CaptureProgress> progress() const;
    /// Ends that same capture.
    void cancel(Lab& lab);
    /// Waits for the pictures that only have to be encoded.
    void finishSnapshots(Lab& lab);

private:
    /// Captures of one kind take turns, so that they never hold more memory than one needs. A
    /// snapshot only has to be encoded, and a series has more than one picture.
    enum class Kind { Snapshot, Still, Series };

    struct Entry {
        Path output;
        Kind kind;
        CaptureWork work;
        std::unique_ptr<BackgroundCapture> running;  ///< Null until its turn.
        bool cancelled = false;

        bool drawing() const { return kind != Kind::Snapshot && !cancelled; }
        void begin(Lab& lab);
        void finish(Lab& lab);
    };

    Path freeName(const Path& stem) const;

    std::list<Entry> entries_;
    int snapshotsWanted_ = 0;
};

}  // namespace dapple
