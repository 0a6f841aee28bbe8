#include "capture/output_name.hpp"

#include <cctype>
#include <charconv>

#include "base/files.hpp"

namespace dapple {
namespace {

struct NumberPlace {
    std::size_t start;
    std::size_t length;
    int digits;
};

std::optional<NumberPlace> numberPlaceIn(const std::string& name) {
    for (std::size_t start = name.size(); start-- > 0;) {
        if (name[start] != '%') continue;
        const std::size_t end = name.find_first_not_of("0123456789", start + 1);
        if (end == std::string::npos || name[end] != 'd') continue;
        const std::string width = name.substr(start + 1, end - start - 1);
        if (width.empty() && std::isalpha(static_cast<unsigned char>(name[end + 1])) == 0)
            return NumberPlace{start, 2, 1};
        if (width.size() == 2 && width[0] == '0') return NumberPlace{start, 4, width[1] - '0'};
    }
    return std::nullopt;
}

}  // namespace

OutputFormat outputFormatOf(const Path& output) {
    const std::string extension = extensionOf(output);
    if (extension == ".png") return OutputFormat::Png;
    if (extension == ".mp4") return OutputFormat::Mp4;
    if (extension == ".webm") return OutputFormat::Webm;
    if (extension == ".gif") return OutputFormat::Gif;
    fail({output}, "an output's name must end in .png, .mp4, .webm or .gif");
}

bool isNumbered(const Path& output) {
    return extensionOf(output) == ".png" && numberPlaceIn(output.filename().string());
}

Path frameFile(const Path& output, int frame) {
    if (!isNumbered(output)) return output;
    std::string name = output.filename().string();
    const NumberPlace place = *numberPlaceIn(name);
    name.replace(place.start, place.length, fmt::format("{:0{}}", frame, place.digits));
    return output.parent_path() / name;
}

std::set<Path> existingFrames(const Path& output, int frames) {
    std::error_code ignored;
    if (!isNumbered(output))
        return fs::exists(output, ignored) ? std::set{output} : std::set<Path>{};
    const std::size_t start = numberPlaceIn(output.filename().string())->start;
    std::set<Path> found;
    for (const auto& entry : fs::directory_iterator(normalPath(output).parent_path(), ignored)) {
        const std::string name = entry.path().filename().string();
        // Digits may follow the number, so each length of it is tried.
        for (std::size_t end = start + 1; end < name.size(); ++end) {
            int frame = 0;
            std::from_chars(&name[start], &name[end], frame);
            if (frame >= 0 && frame < frames && frameFile(output, frame).filename() == name)
                found.insert(frameFile(output, frame));
        }
    }
    return found;
}

void refuseOverwritingInput(const Path& output, const std::set<Path>& inputs) {
    std::error_code ignored;
    if (!fs::exists(output, ignored)) return;
    for (const Path& input : inputs)
        if (fs::equivalent(output, input, ignored))
            fail({output}, "this output is also an input; choose another name");
}

}  // namespace dapple
