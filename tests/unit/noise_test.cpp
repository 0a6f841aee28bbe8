#include "assets/noise.hpp"

#include <libdeflate.h>

#include <array>

#include "support/catch.hpp"

namespace dapple::test {

TEST_CASE("noise swings as far as glman's", "[assets]") {
    const auto check = [](std::string_view name, std::array<double, 4> deviations) {
        const Image noise = makeNoise(name);
        const double texels = static_cast<double>(noise.bytes.size()) / 4;
        for (std::size_t channel = 0; channel < 4; ++channel) {
            double sum = 0;
            double squares = 0;
            for (std::size_t i = channel; i < noise.bytes.size(); i += 4) {
                sum += noise.bytes[i] - 127;
                squares += std::pow(noise.bytes[i] - 127, 2);
            }
            CHECK(sum / texels == Approx(0).margin(0.2));
            CHECK(std::sqrt(squares / texels) / 255 == Approx(deviations[channel]).epsilon(0.05));
        }
    };
    check("noise2", {0.074, 0.024, 0.014, 0.007});
    check("noise3", {0.066, 0.032, 0.017, 0.0075});
}

TEST_CASE("noise is 127 on its lattices, and smooth across its edges", "[assets]") {
    const Image noise = makeNoise("noise3");
    REQUIRE(noise.layers == 64);
    const auto byte = [&](glm::ivec3 at, int channel) -> int {
        at %= 64;
        return noise.bytes[4 * ((at.z * 64 + at.y) * 64 + at.x) + channel];
    };
    int offLattice = 0;
    int steepest = 0;
    for (int i = 0; i < 64 * 64; ++i) {
        const int a = i % 64;
        const int b = i / 64;
        for (int channel = 0; channel < 4; ++channel)
            offLattice += std::abs(byte(glm::ivec3{a, b, a + b} * (16 >> channel), channel) - 127);
        steepest = std::max({steepest, std::abs(byte({63, a, b}, 0) - byte({0, a, b}, 0)),
                             std::abs(byte({a, 63, b}, 0) - byte({a, 0, b}, 0)),
                             std::abs(byte({a, b, 63}, 0) - byte({a, b, 0}, 0))});
    }
    CHECK(offLattice == 0);
    CHECK(steepest <= 12);  // Edges that did not match would differ by up to 100.
}

TEST_CASE("finer noise samples the same field", "[assets]") {
    const Image coarse = makeNoise("noise2");
    const Image fine = makeNoise("noise2:128");
    for (int i = 0; i < 64; ++i) CHECK(coarse.at(i, i * 7 % 64) == fine.at(2 * i, i * 7 % 64 * 2));
    CHECK_THROWS_WITH(makeNoise("noise3:4096"), mentions("8 to 256"));
    CHECK_THROWS_WITH(makeNoise("nois3"), mentions("did you mean 'noise3'"));
}

TEST_CASE("the bytes of the noise never change, since users' pictures depend on them", "[assets]") {
    const auto checksum = [](const Image& image) {
        return libdeflate_crc32(0, image.bytes.data(), image.bytes.size());
    };
    CHECK(checksum(makeNoise("noise2")) == 0x86888FA7U);
    CHECK(checksum(makeNoise("noise3")) == 0x20638534U);
}

}  // namespace dapple::test
