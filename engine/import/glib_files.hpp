// The files that a glman scene names, and the textures that it puts on its units.
#pragma once

#include "base/files.hpp"
#include "import/glib_program.hpp"

namespace dapple {

class GlibFiles {
public:
    GlibFiles(FileReader& files, GlibNotes& notes) : files_{files}, notes_{notes} {}

    /// The file that `words` start with, which may lack `extension`. A missing one keeps its name,
    /// so that loading it names the fault, and finds it once it is there.
    Path locate(GlibWords words, std::string_view extension = {});

    /// Obeys `command`, in lower case, if it is one about textures.
    bool setTexture(std::string_view command, GlibWords words);
    /// What the sampler reads now.
    std::optional<TextureRef> textureFor(const GlibSampler& sampler) const;
    /// Makes the unit's flat texture one that a view draws, and gives that buffer's name.
    std::string drawInto(int unit);
    /// Of the empty texture on the unit; zero if there is none.
    glm::ivec2 sizeOn(int unit) const;

private:
    void load(TextureKind kind, GlibWords words);

    FileReader& files_;
    GlibNotes& notes_;
    /// Each unit holds one texture of each kind.
    std::map<std::pair<int, TextureKind>, TextureRef> bound_;
    std::map<int, glm::ivec2> sizes_;
    Wrap wrap_ = Wrap::Repeat;
};

}  // namespace dapple
