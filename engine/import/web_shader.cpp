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
    const bool needsHost = outline.mentions("iResolution") > 0 && !outline.find("iResolution");
    return outline.mentions("mainImage") > 0 &&
           (!main || main->kind != DeclarationKind::Function || needsHost);
}

}  // namespace

std::optional<WebFormat> webFormatOf(std::string_view text) {
    const std::string_view content = trim(text);
    if ((content.starts_with('{') || content.starts_with('[')) &&
        content.find("\"renderpass\"") != std::string_view::npos)
        return WebFormat::ShadertoyExport;
    const bool isf = hasIsfHeader(text);
    // An ISF shader that was converted from the site may keep its mainImage(), and has a main().
    if (isShadertoyCode(text) && !(isf && Outline{text}.find("main")))
        return WebFormat::ShadertoyCode;
    return isf ? std::optional{WebFormat::Isf} : std::nullopt;
}

std::optional<ShaderRole> webShaderRole(const Path& file, FileReader& files) {
    const std::string text = attempt([&] { return files.text(file); }).value.value_or("");
    const std::optional<WebFormat> format = webFormatOf(text);
    if (!format) return std::nullopt;
    const bool filters =
        format == WebFormat::Isf &&
        std::ranges::any_of(readIsfHeader(text, file, files).inputs, &IsfInput::image);
    return filters ? ShaderRole::Effect : ShaderRole::Surface;
}

std::optional<Shader> readWebShader(const Path& file, ShaderRole role, const Path& shaderFolder,
                                    FileReader& files) {
    const std::optional<WebFormat> format = webFormatOf(files.text(file));
    if (!format) return std::nullopt;
    if (format == WebFormat::Isf) return readIsf(file, role, shaderFolder, files);
    const ShadertoyTabs tabs = format == WebFormat::ShadertoyExport
                                   ? readShadertoyExport(file, files)
                                   : readShadertoyCode(file, shaderFolder, files);
    return shadertoyShader(file, tabs, role, {normalPath(shaderFolder / "../assets"), files});
}

}  // namespace dapple
