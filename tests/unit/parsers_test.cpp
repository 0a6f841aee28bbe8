#include <random>

#include "fuzz/target.hpp"
#include "support/catch.hpp"

namespace dapple::test {
namespace {

std::string damagedInput(std::string input, std::mt19937& random) {
    constexpr std::string_view marks = "{}[]()<>,;:\"\\\n#$/*=.-019e \xC2\xA0";
    for (auto changes = 1 + random() % 2; changes > 0 && !input.empty(); --changes) {
        const std::size_t at = random() % input.size();
        const std::size_t length = 1 + random() % 12;
        switch (random() % 4) {
            case 0: input.erase(at, length); break;
            case 1: input.insert(at, input.substr(random() % input.size(), length)); break;
            case 2: input.insert(at, 1, marks[random() % marks.size()]); break;
            default: input[at] ^= static_cast<char>(1U << random() % 8);
        }
    }
    return input;
}

TEST_CASE("each parser refuses a damaged input or keeps its promises", "[parsers]") {
    const fuzz::Target target =
        GENERATE(from_range(fuzz::targets().begin(), fuzz::targets().end()));
    const fuzz::Samples samples = target.samples();
    constexpr std::size_t rounds = 150;
    std::mt19937 random{7};
    std::size_t accepted = 0;
    for (std::size_t round = 0; round < rounds; ++round) {
        const std::string input = damagedInput(samples[round % samples.size()], random);
        CAPTURE(target.name, round, input);
        REQUIRE_NOTHROW(accepted += target.check(input) ? 1 : 0);
    }
    CAPTURE(target.name);
    CHECK(accepted > rounds / 10);
    CHECK(accepted < rounds);
}

}  // namespace
}  // namespace dapple::test
