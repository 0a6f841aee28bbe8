#include "import/web_shader.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "glsl/outline.hpp"
#include "import/isf.hpp"
#include "import/isf_header.hpp"
#include "import/shadertoy.hpp"

namespace dapple {
namespace {

bool isShadertoyCode(std::string_view text) {
    if (text.find("mainImage") == std::string_view::npos) return false;
    const Outline outline(text);
    // A port that has its own main() and its own uniforms is an ordinary shader.
    const Declaration* main = outline.find("main");
    const bool needsHost =
        outline.mentions("iResolution") > 0 && outline.find("iResolution") == nullptr;
    return outline.mentions("mainImage") > 0 &&
           (main == nullptr || main->kind != DeclarationKind::Function || needsHost);
}

/// The Image tab may take even its mainImage() from a macro in Common.
std::optional<WebFormat> formatOfFile(const Path& file, const std::string& text,
                                      FileReader& files) {
    const Path common = file.parent_path() / ("Common" + file.extension().string());
    const std::optional<WebFormat> format = webFormatOf(text);
    if (format || file.stem() != "Image" || !files.exists(common)) return format;
    return webFormatOf(files.text(common) + '\n' + text);
}

void refuseLoneTab(std::string_view text, const Path& file) {
    for (const std::string_view entry : {"mainSound", "mainCubemap"}) {
        if (text.find(entry) == std::string_view::npos) continue;
        if (const Outline outline(text); outline.find(entry) && !outline.find("main"))
            fail({file}, "this is a Shadertoy {} pass, which is not supported",
                 lowerCase(entry.substr(4)));
    }
}

ShadertoyTabs tabsOf(WebFormat format, const Path& file, const Path& shaderFolder,
                     FileReader& files) {
    return format == WebFormat::ShadertoyExport ? readShadertoyExport(file, files)
                                                : readShadertoyCode(file, shaderFolder, files);
}

}  // namespace

std::optional<WebFormat> webFormatOf(std::string_view text) {
    const std::string_view content = trim(text);
    if ((content.starts_with('{') || content.starts_with('[')) &&
        content.find("\"renderpass\"") != std::string_view::npos)
        return WebFormat::ShadertoyExport;
    // Any reader refuses such code, and sooner than it could be looked through here.
    if (text.size() > limits::expandedShaderBytes) return std::nullopt;
    const bool isf = hasIsfHeader(text);
    // An ISF shader that was converted from the site may keep its mainImage(), and has a main().
    if (isShadertoyCode(text) && !(isf && Outline{text}.find("main") != nullptr))
        return WebFormat::ShadertoyCode;
    return isf ? std::optional{WebFormat::Isf} : std::nullopt;
}

std::optional<ShaderRole> webShaderRole(const Path& file, FileReader& files) {
    const std::string text = attempt([&] { return files.text(file); }).value.value_or("");
    const std::optional<WebFormat> format = formatOfFile(file, text, files);
    if (!format) return std::nullopt;
    if (format != WebFormat::Isf) return ShaderRole::Surface;
    // A broken header still opens, so that it can be mended with its problem on show.
    const auto header = attempt([&] { return readIsfHeader(text, file, files); }).value;
    const bool filters = header ? std::ranges::any_of(header->inputs, &IsfInput::image)
                                : text.find("inputImage") != std::string::npos;
    return filters ? ShaderRole::Effect : ShaderRole::Surface;
}

std::optional<Shader> readWebShader(const Path& file, ShaderRole role, const Path& shaderFolder,
                                    FileReader& files) {
    const std::string text = files.text(file);
    const std::optional<WebFormat> format = formatOfFile(file, text, files);
    if (!format) {
        refuseLoneTab(text, file);
        return std::nullopt;
    }
    if (format == WebFormat::Isf) return readIsf(file, role, shaderFolder, files);
    return shadertoyShader(file, tabsOf(*format, file, shaderFolder, files), role,
                           {normalPath(shaderFolder / "../assets"), files});
}

std::optional<ShadertoyTabs> readSeveralTabs(const Path& file, const Path& shaderFolder,
                                             FileReader& files) {
    const std::optional<WebFormat> format = formatOfFile(file, files.text(file), files);
    const bool inFolder = format == WebFormat::ShadertoyCode && file.stem() == "Image";
    if (format != WebFormat::ShadertoyExport && !inFolder) return std::nullopt;
    return tabsOf(*format, file, shaderFolder, files);
}

}  // namespace dapple
