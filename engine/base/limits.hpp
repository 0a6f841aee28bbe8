// Bounds on input, far above real use. docs/limits.md lists them for users.
#pragma once

#include <cstddef>

namespace dapple::limits {

constexpr std::size_t textBytes = std::size_t{16} << 20;  ///< A shader, scene or material file.
constexpr std::size_t fileBytes = std::size_t{1} << 30;   ///< A mesh or picture file.
constexpr std::size_t embeddedBytes = std::size_t{128} << 20;  ///< The files inside one PNG.
constexpr std::size_t glibBytes = std::size_t{1} << 20;        ///< A glman scene.
constexpr int pictureSide = 16384;
constexpr std::size_t picturePixels = std::size_t{1} << 27;
constexpr std::size_t triangles = 20'000'000;
constexpr std::size_t vertices = 30'000'000;
constexpr std::size_t faceCorners = 20'000;  ///< Of one polygon.
constexpr int includeDepth = 32;
constexpr std::size_t expandedShaderBytes = std::size_t{4} << 20;
constexpr int jsonDepth = 64;
constexpr std::size_t jsonValues = 2'000'000;
constexpr std::size_t objects = 10'000;
constexpr std::size_t effects = 256;
constexpr std::size_t passes = 64;     ///< Of one surface or effect.
constexpr std::size_t keys = 100'000;  ///< Of one track.
constexpr int frames = 1'000'000;      ///< Of one capture, and of one replay of feedback.
constexpr int samples = 64;
constexpr double leastScale = 1.0 / 64;
constexpr double mostScale = 64;
constexpr double leastFps = 0.001;
constexpr double mostFps = 1000;

}  // namespace dapple::limits
