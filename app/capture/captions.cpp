#include "capture/captions.hpp"

namespace dapple {

std::vector<Caption> findCaptions(const Scene& scene, const std::vector<std::string>& names,
                                  ShaderSource& shaders) {
    std::vector<Caption> captions;
    for (const std::string& name : names) {
        captions.push_back({name});
        if (name != "t") captions.back().address = findAddresses(scene, name, shaders)[0];
    }
    return captions;
}

std::vector<std::string> captionLines(const std::vector<Caption>& captions, const Scene& scene) {
    const double time = scene.timeline.time;
    std::vector<std::string> lines;
    lines.reserve(captions.size());
    for (const auto& [name, address] : captions)
        lines.push_back(name + " = " +
                        (address ? describeValue(address->parameter, valueAt(scene, *address, time))
                                 : fmt::format("{:.2f} s", time)));
    return lines;
}

}  // namespace dapple
