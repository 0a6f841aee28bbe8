// What must hold for any input of each family of parsers. libFuzzer and a seeded test both ask.
#pragma once

#include "base/files.hpp"
#include "scene/scene.hpp"

namespace dapple::fuzz {

using Samples = std::vector<std::string>;

struct Target {
    std::string_view name;
    /// Gives whether the input was accepted. Throws only if a parser broke its promise.
    bool (*check)(std::string_view input);
    /// Inputs to start from, most of them sound.
    Samples (*samples)();
};

std::span<const Target> targets();

bool checkGlib(std::string_view input);
bool checkObj(std::string_view input);
bool checkPicture(std::string_view input);
bool checkScene(std::string_view input);
bool checkShader(std::string_view input);
bool checkWebShader(std::string_view input);

Samples glibSamples();
Samples objSamples();
Samples pictureSamples();
Samples sceneSamples();
Samples shaderSamples();
Samples webShaderSamples();

void require(bool holds, const char* promise);

/// An input that stands for several files has form feeds between them. Missing parts are empty.
std::vector<std::string> partsOf(std::string_view input, std::size_t count);
/// Where those files pretend to be.
Path inputFile(std::string_view name);
FileReader readerOf(Overlay files);

Path checkoutFolder();
/// The files with this extension in a folder of the checkout, in the order of their names.
Samples filesIn(std::string_view folder, std::string_view extension);

/// The scene must come back equal from its own file.
void requireSavable(const Scene& scene);
/// The shader must be planned, or refused, and each generated line must know its origin.
void requireDrawable(const ShaderPtr& shader, ShaderRole role, bool compute);

}  // namespace dapple::fuzz
