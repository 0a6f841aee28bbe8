// Cuts one stage out of an effect file and gives its names a prefix, so that any stages can share
// a program.
#pragma once

#include "glsl/constant.hpp"
#include "glsl/source.hpp"

namespace dapple {

/// What the code that a stage reaches does.
struct StageFacts {
    /// The functions and variables of the stage interface, such as "tap", that it uses.
    std::set<std::string, std::less<>> interface;
    std::size_t taps = 0;    ///< Calls of `tap` and its like, with every function written out.
    std::size_t length = 0;  ///< Its tokens, counted in the same way.
    bool tapsSideways = false;
    bool tapsUpAndDown = false;
    bool loops = false;
    bool discards = false;
    /// It uses derivatives, `gl_FragCoord` or a global that it may change, so each pixel needs a
    /// fragment of its own.
    bool needsFragment = false;

    bool runsInBlocks() const { return !loops && !discards && !needsFragment; }
};

StageFacts inspectStage(const Outline& outline, std::string_view function);

/// The prefix of the names of the stage at `slot` in a program.
std::string slotPrefix(std::size_t slot);
/// `text`, such as a uniform's name or a compiler's message, without such prefixes.
std::string withoutSlotPrefixes(std::string_view text);

/// `code` without the functions that `function` does not reach and without its header lines.
/// The uniforms in `constants` are renamed out of the way, for the caller to define.
Source isolateStage(const Source& code, std::string_view function, const std::string& prefix,
                    const Constants& constants);

}  // namespace dapple
