// WebGL starts every variable at zero, and shaders from the web rely on it. Desktop drivers do not.
#pragma once

#include <string>
#include <string_view>

namespace dapple {

/// `text` with zeros for its uninitialised globals, locals and `out` parameters, on the same lines.
/// Whatever macros could give another meaning is left alone.
std::string withVariablesZeroed(std::string_view text);

}  // namespace dapple
