// A linked shader program, and its uniforms.
#pragma once

#include <optional>
#include <span>

#include "base/value.hpp"
#include "gl/owned.hpp"

namespace dapple::gl {

enum class Stage { Vertex, TessControl, TessEvaluation, Geometry, Fragment, Compute };

/// The attributes of a Mesh, in the order of their locations.
enum class Attribute { Position, Normal, TexCoord, Tangent, Color };

/// One that the compiler kept.
struct Uniform {
    std::string name;
    int location = -1;
    unsigned type = 0;
    int count = 1;
    std::optional<TextureKind> sampler;
};

class Program {
public:
    /// A program that does not compile is an ordinary state: see linked() and the logs.
    explicit Program(const std::map<Stage, std::string_view>& sources);

    bool linked() const { return linked_; }
    const std::map<Stage, std::string>& stageLogs() const { return stageLogs_; }
    const std::string& linkLog() const { return linkLog_; }
    std::uint64_t serial() const { return name_.serial(); }
    /// Whether any stage mentions gl_PrimitiveID.
    bool numbersPrimitives() const { return numbersPrimitives_; }
    std::span<const Uniform> uniforms() const { return uniforms_; }

    void use() const;
    /// On the program in use. Numbers are converted to the uniform's type; missing ones are zero.
    static void set(const Uniform& uniform, Numbers numbers);
    /// Runs the compute program in use, and makes what it writes visible to whatever follows.
    static void dispatch(glm::ivec2 groups);

private:
    void findUniforms();

    Owned name_;
    bool linked_ = false;
    bool numbersPrimitives_ = false;
    std::map<Stage, std::string> stageLogs_;
    std::string linkLog_;
    std::vector<Uniform> uniforms_;
};

}  // namespace dapple::gl
