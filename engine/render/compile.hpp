// Builds the program of a recipe, and words the driver's complaints for the author.
#pragma once

#include <memory>

#include "gl/program.hpp"
#include "plan/recipe.hpp"

namespace dapple {

struct Compiled {
    std::shared_ptr<const gl::Program> program;  ///< Null if it failed.
    Problems problems;                           ///< At the author's own files and lines.
};

Compiled compile(const Recipe& recipe);

/// The problem of a shader as a whole, for when no line is to blame.
Problem shaderProblem(const Shader& shader, std::string_view message);

}  // namespace dapple
