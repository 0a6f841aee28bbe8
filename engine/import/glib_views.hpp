// Gathers a glman scene's draws into views, as its camera, target and transforms change.
#pragma once

#include <set>

#include "import/glib_text.hpp"
#include "scene/scene.hpp"

namespace dapple {

class GlibViews {
public:
    explicit GlibViews(GlibNotes& notes);

    /// Obeys `command`, in lower case, if it is one about the camera, transforms or clearing.
    bool obey(std::string_view command, GlibWords words);
    /// With no names, later objects are drawn in the picture.
    void drawInto(std::vector<std::string> targets, glm::ivec2 size);
    /// Places the object by the current transforms.
    void add(Object object, const GlibWord& command);
    std::vector<View> finish();

private:
    using Handler = void (GlibViews::*)(GlibWords words);

    /// Those that are left out take their place's default.
    Numbers arguments(GlibWords words, Numbers defaults);
    void lookAt(GlibWords words);
    void perspective(GlibWords words);
    void ortho(GlibWords words);
    void background(GlibWords words);
    void clear(GlibWords words);
    void translate(GlibWords words);
    void rotate(GlibWords words);
    void scale(GlibWords words);
    void push(GlibWords words);
    void pop(GlibWords words);
    void startView(bool cleared);

    GlibNotes& notes_;
    std::vector<View> views_;
    View next_;  ///< The camera, target and background as they stand.
    std::set<std::vector<std::string>> cleared_;
    std::vector<glm::mat4> matrices_{glm::mat4{1}};
};

}  // namespace dapple
