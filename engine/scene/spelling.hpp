// How scene files and the command line spell enumerations and the sources of things.
#pragma once

#include "scene/scene.hpp"

namespace dapple {

/// Each list is in the order of its enumeration.
using Spellings = std::vector<std::string>;
const Spellings& spellingsOf(Curve /*any*/);
const Spellings& spellingsOf(Filter /*any*/);
const Spellings& spellingsOf(Primitive /*any*/);
const Spellings& spellingsOf(Repeat /*any*/);
const Spellings& spellingsOf(ShaderStage /*any*/);
const Spellings& spellingsOf(Wrap /*any*/);

template <class Enum>
const std::string& spell(Enum value) {
    return spellingsOf(value)[static_cast<std::size_t>(value)];
}

/// Fails with the nearest of `known`, or with all of them when none is near.
[[noreturn]] void failUnknown(std::string_view noun, std::string_view name, const Spellings& known);

/// Whether `text` names a file, by having a dot or a slash. Built-in names have neither.
bool looksLikeFile(std::string_view text);
/// What a scene keeps for the text in a file in `folder`: a name, or an absolute path.
std::string sourceFromText(std::string text, const Path& folder);
/// The reverse: paths become relative.
std::string sourceToText(const std::string& source, const Path& folder);

}  // namespace dapple
