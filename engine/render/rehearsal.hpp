// Drivers finish compiling a program in its first draw, for the very state of that draw. A
// rehearsal makes that draw on another thread, with stand-ins of a few pixels.
#pragma once

#include "gl/program.hpp"
#include "plan/plan.hpp"
#include "render/gpu_assets.hpp"

namespace dapple {

struct Rehearsal {
    struct Binding {
        gl::TargetDesc desc;
        Sampler sampler;
    };
    std::vector<gl::TargetDesc> outputs;
    bool depthTest = false;
    bool computes = false;
    Primitive primitive = Primitive::Triangles;
    int patchVertices = 0;
    Values values;  ///< With zeros instead, a loop in an early stage might never end.
    std::map<std::string, Binding, std::less<>> bindings;
};

Rehearsal rehearsalOf(const Plan& plan, const Pass& pass, const Draw& draw, GpuAssets& assets);

/// Programs that do nothing, made on first use, with which a rehearsal ends.
///
/// When one context deletes a program that another has drawn with, Mesa 22 unbinds the other's
/// shaders behind its back (free_zombie_shaders), and binds them again only when the program
/// changes. So a second draw with the same program crashes. The worker therefore never draws twice
/// in a row with one program. Nor is it left holding one, or it might be the one to delete it.
struct IdlePrograms {
    std::optional<gl::Program> drawing;
    std::optional<gl::Program> computing;
};

/// Draws or dispatches nothing, with the idle program of that kind.
void letGoOfProgram(bool computes, IdlePrograms& idle);

/// Returns when the draw is done.
void rehearse(const gl::Program& program, const Rehearsal& rehearsal, IdlePrograms& idle);

}  // namespace dapple
