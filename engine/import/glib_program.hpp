// A glman `Program`: its stages, and the uniforms that its line sets.
#pragma once

#include "import/glib_text.hpp"
#include "scene/scene.hpp"

namespace dapple {

struct GlibSampler {
    TextureKind kind = TextureKind::Flat;
    int unit = 0;
    std::optional<GlibWord> setAt;  ///< Unless the scene leaves it on its default unit.
};

constexpr int glibNoise2Unit = 2;
constexpr int glibNoise3Unit = 3;

/// A texture unit that a scene names. Fails on one that no driver has.
int glibUnit(float number, const Location& where);

class GlibProgram {
public:
    /// Reads the stages for their uniforms. Their faults are left for when they are loaded.
    GlibProgram(std::string name, const SurfaceFiles& surface, const Path& shaderFolder,
                FileReader& files);

    bool declares(std::string_view uniform) const { return types_.contains(uniform); }
    /// Applies the name and value that `words` start with, and gives the words that are left.
    /// Their brackets stand apart.
    GlibWords setUniform(GlibWords words, GlibNotes& notes);
    /// Sets `Timer` going, unless the scene has given it a value.
    void startTimer(double period);

    Material material;
    std::map<std::string, GlibSampler, std::less<>> samplers;

private:
    void setNumbers(const GlibWord& name, char bracket, Numbers numbers, GlibNotes& notes);

    std::map<std::string, std::string, std::less<>> types_;
    bool whole_ = true;  ///< Whether every stage could be read.
};

/// Whether the word after a uniform's name opens its value with a bracket.
bool opensGlibValue(const GlibWord& word);

}  // namespace dapple
