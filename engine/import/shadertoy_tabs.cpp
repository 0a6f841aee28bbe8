#include "import/shadertoy_tabs.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "glsl/includes.hpp"
#include "scene/json.hpp"
#include "scene/spelling.hpp"

namespace dapple {
namespace {

struct BufferTab {
    std::string_view name;
    std::string_view apiId;
    std::string_view siteId;
};

constexpr std::array<BufferTab, 4> bufferTabs{{{"Buffer A", "257", "4dXGR8"},
                                               {"Buffer B", "258", "XsXGR8"},
                                               {"Buffer C", "259", "4sXGR8"},
                                               {"Buffer D", "260", "XdfGR8"}}};

bool isTabName(std::string_view name) {
    return name == "Image" || name == "Common" ||
           std::ranges::count(bufferTabs, name, &BufferTab::name) > 0;
}

/// The site has called the same buffer "Buffer A", "Buf A" and "none", so only its id counts.
std::string bufferNamed(const Json& id) {
    for (const BufferTab& tab : bufferTabs)
        if (id.scalar == tab.apiId || id.scalar == tab.siteId) return std::string{tab.name};
    return "Buffer " + id.scalar;
}

Problem unsupportedPass(const Location& where, std::string_view name) {
    return warning(where, "the {} pass is not supported, and is left out", name);
}

/// The two layouts have different keys for some members.
std::string memberText(const Json& object, std::string_view key, std::string_view otherKey = {}) {
    const Json* member = object.find(key);
    if (!member && !otherKey.empty()) member = object.find(otherKey);
    return member ? member->scalar : "";
}

TextureRef siteSampling(std::string_view filter, std::string_view wrap, bool upright) {
    TextureRef sampling{.wrap = wrap == "repeat" ? Wrap::Repeat : Wrap::Clamp, .flip = !upright};
    if (filter != "mipmap")
        sampling.filter = filter == "nearest" ? Filter::Nearest : Filter::Linear;
    return sampling;
}

ShadertoyInput exportedInput(const Json& json) {
    const Json sampler = json.find("sampler") ? json.at("sampler") : Json::object();
    ShadertoyInput input{
        .kind = memberText(json, "ctype", "type"),
        .what = memberText(json, "src", "filepath"),
        .sampling = siteSampling(memberText(sampler, "filter"), memberText(sampler, "wrap"),
                                 memberText(sampler, "vflip") != "false"),
        .srgb = memberText(sampler, "srgb") == "true"};
    if (input.kind == "buffer") input.what = bufferNamed(json.at("id"));
    return input;
}

Source exportedCode(const Json& pass, const Path& file, std::string_view tab) {
    const Path place = fmt::format("{}#{}", file.string(), tab);
    const std::string& code = pass.at("code").text();
    if (code.size() > limits::expandedShaderBytes)
        fail({place}, "the code is larger than the limit of {} MiB",
             limits::expandedShaderBytes >> 20);
    return Source{plainText(code, place) + '\n', {place, 1}};
}

ShadertoyTab exportedTab(const Json& pass, const Path& file, const std::string& name) {
    ShadertoyTab tab{name, exportedCode(pass, file, name)};
    if (const Json* inputs = pass.find("inputs"))
        for (const Json& input : inputs->items(limits::passes))
            tab.inputs[input.at("channel").whole(0, 3)] = exportedInput(input);
    return tab;
}

const Json& exportedShader(const Json& json, Problems& warnings) {
    if (json.type == Json::Type::Array) {
        if (json.parts.empty()) fail(json.where(), "the export holds no shader");
        if (json.parts.size() > 1)
            warnings.push_back(warning(
                json.where(), "the export holds {} shaders; this is the first", json.parts.size()));
        return exportedShader(json.parts[0], warnings);
    }
    for (const std::string_view wrapper : {"Shader", "shaders"})
        if (const Json* inside = json.find(wrapper)) return exportedShader(*inside, warnings);
    return json;
}

std::string_view between(std::string_view text, std::string_view start, std::string_view end) {
    const std::size_t found = text.find(start);
    if (found == std::string_view::npos) return {};
    text.remove_prefix(found + start.size());
    return text.substr(0, text.find(end));
}

/// Backups list each tab's inputs under its heading, like
/// " * **iChannel0**: Buffer A _(linear, clamp, vflipped)_". Gives whether any tab has a heading.
bool wireAsListed(std::vector<ShadertoyTab>& passes, std::string_view readme) {
    bool listed = false;
    auto tab = passes.end();
    for (const std::string_view line : split(readme, '\n')) {
        if (line.starts_with("### ")) {
            tab = std::ranges::find(passes, line.substr(4), &ShadertoyTab::name);
            // Buffers run in the order listed, and Image stays last.
            if (tab < passes.end() - 1) tab = std::rotate(tab, tab + 1, passes.end() - 1);
        }
        if (tab == passes.end()) continue;
        listed = true;
        const std::string_view channel = between(line, "**iChannel", "**");
        if (channel.size() != 1 || channel[0] < '0' || channel[0] > '3') continue;
        std::vector<std::string_view> options = split(between(line, "_(", ")_"), ',');
        options.resize(3);
        const std::string_view what = between(line, "**: ", " _(");
        ShadertoyInput input{.kind = std::string{what},
                             .sampling = siteSampling(options[0], options[1], !options[2].empty())};
        if (what.starts_with("Buffer ")) input.what = std::exchange(input.kind, "buffer");
        if (what.starts_with('[')) {
            input.kind = between(what, "[", "]");
            input.what = between(what, "(", ")");
        }
        tab->inputs[channel[0] - '0'] = std::move(input);
    }
    return listed;
}

/// With no word on the wiring, iChannel0 to 3 of every tab are those of buffers A to D that exist.
void wireInOrder(std::vector<ShadertoyTab>& passes) {
    for (int channel = 0; channel < 4; ++channel) {
        const std::string name{bufferTabs.at(channel).name};
        if (std::ranges::count(passes, name, &ShadertoyTab::name) == 0) continue;
        for (ShadertoyTab& tab : passes)
            tab.inputs[channel] = {"buffer", name, siteSampling("linear", "clamp", true)};
    }
}

}  // namespace

ShadertoyTabs readShadertoyExport(const Path& file, FileReader& files) {
    ShadertoyTabs tabs;
    const Json json = parseJson(files.text(file), file);
    const Json& shader = exportedShader(json, tabs.warnings);
    if (const Json* info = shader.find("info")) {
        const std::string author = memberText(*info, "username");
        tabs.title = memberText(*info, "name") + (author.empty() ? "" : ", by " + author);
    }
    std::optional<ShadertoyTab> image;
    for (const Json& pass : shader.at("renderpass").items(limits::passes)) {
        const std::string& type = pass.at("type").text();
        if (type == "image") {
            image = exportedTab(pass, file, "Image");
        } else if (type == "common") {
            tabs.common.append(exportedCode(pass, file, "Common"));
        } else if (type != "buffer") {
            tabs.warnings.push_back(unsupportedPass({file}, type));
        } else if (const auto& outputs = pass.at("outputs").items(limits::passes);
                   !outputs.empty()) {
            tabs.passes.push_back(exportedTab(pass, file, bufferNamed(outputs[0].at("id"))));
        }
    }
    if (!image) fail({file}, "the export has no image pass, and no other kind can be shown");
    tabs.passes.push_back(std::move(*image));
    return tabs;
}

ShadertoyTabs readShadertoyCode(const Path& file, const Path& shaderFolder, FileReader& files) {
    ShadertoyTabs tabs{.wired = false};
    const auto beside = [&](std::string_view tab) {
        const Path path = file.parent_path() / (std::string{tab} + file.extension().string());
        return files.exists(path) ? std::optional{path} : std::nullopt;
    };
    const std::string stem = file.stem().string();
    if (const auto common = isTabName(stem) && stem != "Common" ? beside("Common") : std::nullopt)
        tabs.common = readSource(*common, shaderFolder, files);
    if (stem != "Image") {
        tabs.passes.push_back({"Image", readSource(file, shaderFolder, files)});
        return tabs;
    }
    for (const BufferTab& tab : bufferTabs)
        if (const auto path = beside(tab.name))
            tabs.passes.push_back({std::string{tab.name}, readSource(*path, shaderFolder, files)});
    tabs.passes.push_back({"Image", readSource(file, shaderFolder, files)});
    if (const auto path = beside("Sound"))
        tabs.warnings.push_back(unsupportedPass({*path}, "sound"));
    if (const auto path = beside("Cube A"))
        tabs.warnings.push_back(unsupportedPass({*path}, "cubemap"));
    const Path readme = file.parent_path() / "README.md";
    tabs.wired = files.exists(readme) && wireAsListed(tabs.passes, files.text(readme));
    if (!tabs.wired) wireInOrder(tabs.passes);
    return tabs;
}

std::map<std::string, std::string> tabFiles(const ShadertoyTabs& tabs) {
    std::map<std::string, std::string> files;
    if (tabs.common.lineCount() > 0) files["Common.glsl"] = tabs.common.text();
    std::string readme = fmt::format("# {}\n", tabs.title);
    for (const ShadertoyTab& tab : tabs.passes) {
        if (!isTabName(tab.name)) fail({}, "'{}' is none of the site's four buffers", tab.name);
        files[tab.name + ".glsl"] = tab.code.text();
        readme += fmt::format("\n### {}\n", tab.name);
        for (const auto& [channel, input] : tab.inputs)
            readme += fmt::format(" * **iChannel{}**: {} _({}, {}{})_\n", channel,
                                  input.kind == "buffer"
                                      ? input.what
                                      : fmt::format("[{}]({})", input.kind, input.what),
                                  spell(input.sampling.filter), spell(input.sampling.wrap),
                                  input.sampling.flip ? "" : ", vflipped");
    }
    if (tabs.wired) files["README.md"] = std::move(readme);
    return files;
}

Path fileHoldingTab(const Path& file) {
    const std::string name = file.string();
    const std::size_t mark = name.rfind('#');
    const bool inside = mark != std::string::npos && isTabName(name.substr(mark + 1));
    return inside ? Path{name.substr(0, mark)} : file;
}

}  // namespace dapple
