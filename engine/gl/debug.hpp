// Makes any misuse of OpenGL fatal, for tests and for debugging.
#pragma once

namespace dapple::gl {

/// Names a file. While it is set, the driver's first complaint is appended there and aborts.
constexpr const char* debugVariable = "DAPPLE_GL_DEBUG";

/// Whether contexts should be made with the debug flag.
bool debugWanted();
/// Call in each context, after the functions are loaded. Does nothing unless it is wanted.
void abortOnMisuse();

}  // namespace dapple::gl
