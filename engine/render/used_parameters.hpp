// Tells which of a shader's parameters have no say in the picture.
#pragma once

#include "render/program_cache.hpp"

namespace dapple {

/// Empty if `plan` does not draw with `shader`.
std::set<std::string> droppedParameters(const ShaderPtr& shader, const Plan& plan,
                                        const ProgramCache& programs);

}  // namespace dapple
