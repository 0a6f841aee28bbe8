// The top of the Scene panel: the objects, and the mesh and material of the selected one.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

class ObjectList {
public:
    void draw(Lab& lab);
    /// Turns the selected object's row into a text field.
    void startRenaming(Lab& lab);

private:
    struct Renaming {
        Owner object;
        std::string name;
        bool focused = false;
    };

    void drawRows(Lab& lab);
    void drawRow(Lab& lab, Owner object, bool selected);
    void drawNameField(Lab& lab, Renaming& renaming);

    std::optional<Renaming> renaming_;
    std::optional<Owner> revealed_;  ///< The selection that the list last scrolled to.
};

void drawObjectChoices(Lab& lab, Owner object);
void addObjectActions(Lab& lab, const std::shared_ptr<ObjectList>& list);

}  // namespace dapple
