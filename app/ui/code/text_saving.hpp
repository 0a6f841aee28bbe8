// Saving and closing the editor's texts, with the questions that keep work safe.
#pragma once

#include "ui/lab.hpp"

namespace dapple {

/// Saves an open file, and then runs `proceed`. It asks first if the file has changed on disk, or
/// is one that Dapple never overwrites; `proceed` does not run if the user cancels.
void saveText(Lab& lab, const Path& file, const Task& proceed = {});
/// Asks whether to save each of `files` that has unsaved text, and then runs `proceed`.
void offerToSave(Lab& lab, std::vector<Path> files, const Task& proceed);
void closeText(Lab& lab, const Path& file);

}  // namespace dapple
