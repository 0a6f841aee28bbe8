#include "assets/noise.hpp"

#include <array>
#include <cstdint>

#include "base/problem.hpp"
#include "base/text.hpp"

namespace dapple {
namespace {

// All arithmetic is on integers, with this many bits after the point.
using Fixed = std::int32_t;
constexpr int fixedBits = 12;
constexpr Fixed fixedOne = 1 << fixedBits;

/// Bytes for each unit of noise, chosen to give the standard deviations of glman's channels.
constexpr std::array<Fixed, 4> flatGains{94, 35, 19, 9};
constexpr std::array<Fixed, 4> volumeGains{113, 51, 27, 12};

struct Gradient {
    Fixed x = 0;
    Fixed y = 0;
    Fixed z = 0;
};

/// Evenly spread directions, of lengths from 0.7 to 1.
std::vector<Gradient> randomGradients(int count, std::uint64_t seed, bool flat) {
    const auto next = [&seed] {
        seed = seed * 6364136223846793005U + 1442695040888963407U;  // Knuth's MMIX generator.
        return static_cast<Fixed>(seed >> (63 - fixedBits)) - fixedOne;
    };
    std::vector<Gradient> gradients;
    while (std::ssize(gradients) < count) {
        const Gradient g{next(), next(), flat ? 0 : next()};
        const Fixed squared = (g.x * g.x + g.y * g.y + g.z * g.z) >> fixedBits;
        if (squared >= fixedOne / 2 && squared <= fixedOne) gradients.push_back(g);
    }
    return gradients;
}

/// How a texel lies between two lattice points on one axis.
struct LatticeStep {
    int low = 0;
    int high = 0;
    Fixed weight = 0;    ///< Of the high point.
    Fixed lowSlope = 0;  ///< Each point's weight times the distance from it.
    Fixed highSlope = 0;

    Fixed blend(Fixed atLow, Fixed atHigh) const {
        return (atLow * (fixedOne - weight) + atHigh * weight) >> fixedBits;
    }
    Fixed rise(Fixed atLow, Fixed atHigh) const {
        return (atLow * lowSlope + atHigh * highSlope) >> fixedBits;
    }
};

std::vector<LatticeStep> latticeSteps(int side, int cells) {
    std::vector<LatticeStep> steps;
    for (int i = 0; i < side; ++i) {
        const int low = i * cells / side;
        const Fixed t = i * cells % side * fixedOne / side;
        const Fixed weight = (t * t >> fixedBits) * (3 * fixedOne - 2 * t) >> fixedBits;
        steps.push_back({low, (low + 1) % cells, weight, (fixedOne - weight) * t / fixedOne,
                         weight * (t - fixedOne) / fixedOne});
    }
    return steps;
}

/// Gradient noise is a weighted sum of planes, and the weights are a product over the axes. So
/// the lattice can be blended along z once a slice and along y once a row, which leaves each
/// texel one blend along x. Once z is blended, a Gradient's z holds the height of its plane.
void fillOctave(Image& image, int channel, Fixed gain) {
    const int cells = 4 << channel;
    const bool flat = image.layers == 1;
    const int area = cells * cells;
    const std::vector<LatticeStep> steps = latticeSteps(image.size.x, cells);
    const std::vector<Gradient> lattice =
        randomGradients(flat ? area : area * cells, channel + 1, flat);
    std::vector<Gradient> slice(area);
    std::vector<Gradient> row(cells);
    std::size_t byte = channel;
    for (const LatticeStep& z : std::span{steps}.first(image.layers)) {
        for (int i = 0; i < area; ++i) {
            const Gradient& a = lattice[z.low * area + i];
            const Gradient& b = flat ? a : lattice[z.high * area + i];
            slice[i] = {z.blend(a.x, b.x), z.blend(a.y, b.y), z.rise(a.z, b.z)};
        }
        for (const LatticeStep& y : steps) {
            for (int i = 0; i < cells; ++i) {
                const Gradient& a = slice[y.low * cells + i];
                const Gradient& b = slice[y.high * cells + i];
                row[i] = {y.blend(a.x, b.x), 0, y.blend(a.z, b.z) + y.rise(a.y, b.y)};
            }
            for (const LatticeStep& x : steps) {
                const Gradient& a = row[x.low];
                const Gradient& b = row[x.high];
                const Fixed height = x.blend(a.z, b.z) + x.rise(a.x, b.x);
                image.bytes[byte] = 127 + ((height * gain + fixedOne / 2) >> fixedBits);
                byte += 4;
            }
        }
    }
}

}  // namespace

Image makeNoise(std::string_view name) {
    static const std::vector<std::string> kinds{"noise2", "noise3"};
    const std::string_view kind = name.substr(0, name.find(':'));
    if (kind != kinds[0] && kind != kinds[1])
        fail({}, "there is no generated texture named '{}'{}", kind, suggestion(kind, kinds));
    const bool flat = kind == kinds[0];

    const std::string_view typed = kind == name ? "64" : name.substr(kind.size() + 1);
    const double wanted = parseNumber(typed).value_or(0);
    const int largest = flat ? 4096 : 256;
    if (wanted < 8 || wanted > largest || wanted != std::floor(wanted))
        fail({}, "{} has 8 to {} texels a side, not '{}'", kind, largest, typed);

    const int side = static_cast<int>(wanted);
    Image image = Image::blank({side, side}, SampleType::Byte, flat ? 1 : side);
    for (int channel = 0; channel < 4; ++channel)
        fillOctave(image, channel, (flat ? flatGains : volumeGains)[channel]);
    return image;
}

}  // namespace dapple
