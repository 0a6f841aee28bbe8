// Renders a still, a sequence, a video or a sheet a step at a time, for window and command line.
#pragma once

#include <chrono>

#include "capture/sheet.hpp"
#include "import/library.hpp"
#include "render/renderer.hpp"

namespace dapple {

struct CaptureRequest {
    Scene scene;  ///< Its canvas gives the size, and its timeline the first time and the rate.
    Path output;
    int frames = 1;
    std::vector<Sweep> sweeps;
    std::vector<std::string> captions;  ///< Parameters, or "t" for the time.
    bool embedSources = false;
    PlanOptions plan;
    FrameInput controls;    ///< Gives the mouse, the keys and the date.
    std::set<Path> inputs;  ///< Must not be overwritten, like every file that the scene reads.
};

/// The frames of one round of the timeline. The next would be the first again.
int framesOfLoop(const Timeline& timeline);

/// Needs an OpenGL context throughout. Destroying it cancels: finished files stay, and no
/// unfinished one does.
class CaptureJob {
public:
    /// Fails, before anything is drawn, on whatever can be known to be wrong.
    CaptureJob(CaptureRequest request, Library& library);
    ~CaptureJob();

    /// Draws at most one picture, and waits at most `patience` for the encoder. Gives false once
    /// everything is written. Fails on any error in a shader or a file.
    bool step(std::chrono::milliseconds patience);

    /// From 0 to 1.
    double progress() const;
    /// Such as "frame 12 of 60, 0:07 left".
    std::string status() const;
    const Problems& warnings() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dapple
