// What the planner needs to know about shader code, worked out once and not every frame.
#pragma once

#include <unordered_map>

#include "glsl/isolate.hpp"
#include "plan/recipe.hpp"

namespace dapple {

struct CodeFacts {
    std::map<std::string, TextureKind> samplers;  ///< Those that are declared and used.
    StageFacts stage;                             ///< Of a whole program: `loops` and `discards`.
    bool rigid = false;                           ///< Its vertices go where the matrices put them.
    bool solid = false;  ///< It is rigid, and each triangle hides what lies behind it.
    /// On the mesh `screen` it surely writes every pixel.
    bool coversScreen = false;
    ShaderPtr asStage;  ///< The same picture from a colour stage, if one can give it.
    std::optional<Primitive> geometryInput;  ///< What a geometry stage wants from the mesh.
    bool sizesPoints = false;                ///< It sets gl_PointSize.
};

class Inspector {
public:
    const CodeFacts& program(const ShaderPtr& shader, std::size_t pass);
    const CodeFacts& stage(const StageRecipe& stage);
    /// Forgets the shaders that no longer live, whose addresses others may take.
    void sweep();

private:
    struct Entry {
        std::weak_ptr<const Shader> shader;
        CodeFacts facts;
    };
    std::unordered_map<Hash, Entry> entries_;
};

/// The stage's whole file, with its loops unrolled if the recipe says so.
Source codeOf(const StageRecipe& stage);

}  // namespace dapple
