// --set, --key and --expr: text from the command line as settings of a scene.
#pragma once

#include "import/library.hpp"

namespace dapple {

enum class AssignmentKind { Set, Key, Expr };

struct Assignment {
    AssignmentKind kind = AssignmentKind::Set;
    std::string name;
    std::string value;
};

/// Splits at the first "=". Fails without one.
Assignment parseAssignment(AssignmentKind kind, const std::string& text);

/// Fails on an unknown name, or a value that the parameter cannot take.
void applyAssignment(Scene& scene, const Assignment& assignment, Library& library);

}  // namespace dapple
