// What an output's name asks for: a format, and perhaps numbered files.
#pragma once

#include <set>

#include "base/problem.hpp"

namespace dapple {

enum class OutputFormat { Png, Mp4, Webm, Gif };

/// Fails on any other extension.
OutputFormat outputFormatOf(const Path& output);

/// Whether the file's name has a place for a number: "%04d", or "%d" before anything but a letter.
/// Any other "%" is part of the name.
bool isNumbered(const Path& output);
Path frameFile(const Path& output, int frame);
/// The files that writing so many frames would replace.
std::set<Path> existingFrames(const Path& output, int frames);

/// Fails if `output` is one of `inputs`, under any name.
void refuseOverwritingInput(const Path& output, const std::set<Path>& inputs);

}  // namespace dapple
