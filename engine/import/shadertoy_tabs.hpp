// A Shadertoy shader as the site's editor shows it: tabs of code, each with up to four inputs.
#pragma once

#include "base/value.hpp"
#include "glsl/source.hpp"

namespace dapple {

struct ShadertoyInput {
    std::string kind;     ///< The site's word: "buffer", "texture", "keyboard", "video" and so on.
    std::string what;     ///< A buffer's name, or the path of the media on the site.
    TextureRef sampling;  ///< Without a source.
    bool srgb = false;
};

struct ShadertoyTab {
    std::string name;  ///< "Image", or "Buffer A" to "Buffer D".
    Source code;
    std::map<int, ShadertoyInput> inputs;  ///< By channel.
};

struct ShadertoyTabs {
    std::string title;
    Source common;
    std::vector<ShadertoyTab> passes;  ///< In the order that they run, so Image is last.
    bool wired = true;                 ///< Code alone does not say what its inputs are.
    Problems warnings;
};

/// From JSON, as the site's API or its export writes it.
ShadertoyTabs readShadertoyExport(const Path& file, FileReader& files);
/// From code. A file named like a tab, such as Image.glsl, takes the other tabs from beside it.
ShadertoyTabs readShadertoyCode(const Path& file, const Path& shaderFolder, FileReader& files);

/// The files, by name, from which readShadertoyCode gets the same tabs back.
std::map<std::string, std::string> tabFiles(const ShadertoyTabs& tabs);

/// Lines inside JSON are located in "FILE#TAB". This gives FILE, and any other path as it is.
Path fileHoldingTab(const Path& file);

}  // namespace dapple
