// dapple compare A.png B.png [--tolerance N] [--allow PERCENT] [--diff OUT.png] [--json]
#include "assets/image_file.hpp"
#include "capture/difference.hpp"
#include "capture/output_name.hpp"
#include "cli/commands.hpp"
#include "cli/report.hpp"

namespace dapple {
namespace {

struct CompareArguments {
    Arguments files;
    double tolerance = 0;
    double allowedPercent = 0;
    Path diff;
    bool json = false;
};

struct Comparison {
    glm::ivec2 firstSize;
    glm::ivec2 secondSize;
    std::optional<Difference> difference;  ///< None when the sizes differ.
    double percent = 100;
    bool matches = false;
};

Comparison compareFiles(const CompareArguments& asked) {
    const Image first = loadImage(asked.files[0]);
    const Image second = loadImage(asked.files[1]);
    refuseOverwritingInput(asked.diff, {asked.files.begin(), asked.files.end()});
    if (first.size != second.size) return {first.size, second.size};
    if (!asked.diff.empty()) writeFile(asked.diff, encodePng(differencePicture(first, second)));
    const Difference difference = measureDifference(first, second, asked.tolerance);
    const double percent =
        100 * static_cast<double>(difference.differing) / static_cast<double>(difference.pixels);
    return {first.size, second.size, difference, percent, percent <= asked.allowedPercent};
}

Json comparisonJson(const Result<Comparison>& result) {
    const bool matches = result.value && result.value->matches;
    const char* verdict = matches ? "match" : "different";
    Json json = Json::object();
    json.add("result", reportText(result.value ? verdict : "error"));
    json.add("ok", Json::ofBoolean(matches));
    json.add("problems", reportProblems(result.problems));
    if (!result.value) return json;
    Json sizes = Json::array();
    for (const glm::ivec2 size : {result.value->firstSize, result.value->secondSize})
        sizes.parts.push_back(Json::array({Json::ofNumber(size.x), Json::ofNumber(size.y)}));
    json.add("sizes", sizes);
    const std::optional<Difference>& difference = result.value->difference;
    if (!difference) return json;
    json.add("max", Json::ofNumber(difference->largest));
    json.add("mean", Json::ofNumber(difference->mean));
    json.add("psnr", difference->psnr ? Json::ofNumber(*difference->psnr) : Json{});
    json.add("pixels", Json::ofNumber(static_cast<int>(difference->pixels)));
    json.add("differing", Json::ofNumber(static_cast<int>(difference->differing)));
    json.add("percent", Json::ofNumber(result.value->percent));
    return json;
}

void printComparison(const Comparison& comparison, double tolerance) {
    if (!comparison.difference)
        fail({}, "the sizes differ: {}x{} and {}x{}", comparison.firstSize.x,
             comparison.firstSize.y, comparison.secondSize.x, comparison.secondSize.y);
    const Difference& difference = *comparison.difference;
    fmt::print("largest difference {:.4g}, mean {:.4g}, PSNR {}\n", difference.largest,
               difference.mean,
               difference.psnr ? fmt::format("{:.2f} dB", *difference.psnr) : "infinite");
    fmt::print("{}: {} of {} pixels ({:.4g}%) differ by more than {}\n",
               comparison.matches ? "match" : "different", difference.differing, difference.pixels,
               comparison.percent, tolerance);
}

}  // namespace

int compareCommand(const Arguments& arguments) {
    CompareArguments asked;
    CommandLine line{"dapple compare", "Measures how two pictures differ, in steps of 1/255."};
    line.files(asked.files, "PICTURE", "The two pictures");
    line.option("--tolerance", "N", "The largest difference that does not count (0)",
                [&](const std::string& text) { asked.tolerance = numberArgument(text, 0, 255); });
    line.option("--allow", "PERCENT", "The share of pixels that may differ by more (0)",
                [&](std::string_view text) {
                    if (text.ends_with('%')) text.remove_suffix(1);
                    asked.allowedPercent = numberArgument(text, 0, 100);
                });
    line.option("--diff", "OUT.png", "Write the difference as a picture",
                [&](const std::string& text) {
                    if (extensionOf(text) != ".png") fail({}, "'{}' must end in .png", text);
                    asked.diff = text;
                });
    line.flag("--json", asked.json, "Print the result as JSON");
    if (!line.parse(arguments)) return statusDone;
    if (asked.files.size() != 2) throw UsageError{"name two pictures to compare"};

    const Result<Comparison> result = attempt([&] { return compareFiles(asked); });
    if (asked.json) fmt::print("{}", printJson(comparisonJson(result)));
    const Comparison& comparison = result.orThrow();
    if (!asked.json) printComparison(comparison, asked.tolerance);
    return comparison.matches ? statusDone : statusFailed;
}

}  // namespace dapple
