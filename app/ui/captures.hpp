// The captures that the window is working on, a little in each frame.
#pragma once

#include <list>

#include "capture/capture_job.hpp"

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
    /// Reports each capture that ends.
    void advance(Lab& lab);
    void cancel(Lab& lab);

    /// The oldest capture of more than one picture, or null.
    const CaptureJob* longJob() const;
    /// Waits for the stills.
    void finishStills(Lab& lab);

private:
    struct Running {
        Path output;
        bool still;
        std::unique_ptr<CaptureJob> job;
    };

    Path freeName(const Path& stem) const;
    /// Gives false once it has ended, well or badly.
    static bool step(Lab& lab, Running& running, std::chrono::milliseconds patience);

    std::list<Running> running_;
    int snapshotsWanted_ = 0;
};

}  // namespace dapple
