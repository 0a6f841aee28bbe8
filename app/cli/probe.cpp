#include "cli/probe.hpp"

#include "assets/image_file.hpp"
#include "base/text.hpp"
#include "capture/canvas.hpp"
#include "capture/output_name.hpp"
#include "import/preload.hpp"
#include "inspect/lens.hpp"
#include "platform/headless_context.hpp"

namespace dapple {
namespace {

/// A bundled shader or an include may be given by its name alone.
Path probedFile(const Path& typed, const Library& library) {
    const std::set<Path> read = library.dependencies();
    if (read.contains(normalPath(typed))) return normalPath(typed);
    for (const Path& file : read)
        if (file.generic_string().ends_with("/" + typed.generic_string()) &&
            library.reader().exists(file))
            return file;
    return normalPath(typed);
}

}  // namespace

void addProbeOptions(CommandLine& line, ProbeArguments& arguments) {
    line.group("Probing");
    line.option("--probe", "FILE:LINE:EXPR", "Print a value from a shader; -o shows it as colours",
                [&](const std::string& text) { arguments.probe = parseProbe(text); });
    line.option("--at", "X,Y", "The pixel to probe, from the top left; repeatable",
                [&](const std::string& text) {
                    const std::vector<std::string_view> fields = split(text, ',');
                    if (fields.size() != 2) fail({}, "'{}' is not X,Y", text);
                    arguments.pixels.emplace_back(wholeArgument(fields[0], 0, limits::pictureSide),
                                                  wholeArgument(fields[1], 0, limits::pictureSide));
                });
}

void runProbe(const ProbeArguments& arguments, const BuiltScene& built, const Path& png,
              Library& library) {
    if (!arguments.probe) throw UsageError{"--at needs --probe"};
    if (arguments.pixels.empty() && png.empty())
        throw UsageError{"--probe needs --at X,Y or -o OUT.png"};
    if (!png.empty() && extensionOf(png) != ".png") throw UsageError{"--probe writes only a .png"};
    if (!png.empty()) refuseOverwritingInput(png, built.inputs);
    if (const Problems problems = preload(built.scene, library); hasErrors(problems))
        throw Failure(problems);
    const FrameInput input = stillInput(built.scene, library);
    for (const glm::ivec2 pixel : arguments.pixels)
        if (pixel.x >= input.size.x || pixel.y >= input.size.y)
            fail({}, "{},{} is outside the picture of {}x{}", pixel.x, pixel.y, input.size.x,
                 input.size.y);

    Probe probe = *arguments.probe;
    probe.where.file = probedFile(probe.where.file, library);
    const HeadlessContext context;
    const Sight sight = Lens{library}.probe(built.scene, input, probe);
    std::string lines;
    for (const glm::ivec2 pixel : arguments.pixels) {
        const PixelValue value = sight.values->at({pixel.x, input.size.y - 1 - pixel.y});
        if (value.count == 0)
            fail(probe.where, "this line does not run for the pixel {},{}", pixel.x, pixel.y);
        lines += exactText(value) + "\n";
    }
    if (!png.empty()) writeFile(png, encodePng(readPicture(sight.shown)));
    fmt::print("{}", lines);
}

}  // namespace dapple
