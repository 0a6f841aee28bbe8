#include "glsl/legacy_version.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace dapple {
namespace {

/// Extensions whose features the adapted shader has without asking.
bool isAbsorbed(std::string_view extension) {
    static const std::vector<std::string_view> absorbed = words(
        "GL_EXT_geometry_shader4 GL_ARB_geometry_shader4 GL_EXT_gpu_shader4 GL_NV_gpu_shader5 "
        "GL_ARB_tessellation_shader GL_ARB_compatibility GL_ARB_texture_rectangle "
        "GL_ARB_draw_buffers GL_EXT_draw_buffers GL_OES_standard_derivatives GL_EXT_frag_depth "
        "GL_EXT_shader_texture_lod GL_ARB_shader_texture_lod GL_OES_texture_3D");
    return std::ranges::count(absorbed, extension) > 0;
}

bool mentionsStartOf(TokenSpan tokens, std::string_view starts) {
    const std::vector<std::string_view> listed = words(starts);
    return std::ranges::any_of(tokens, [&](const Token& token) {
        return std::ranges::any_of(listed,
                                   [&](auto start) { return token.text.starts_with(start); });
    });
}

/// The lowest that serves: 3.30 is Dapple's floor, and 4.10 the last that macOS has.
int coreVersionFor(TokenSpan tokens, ShaderStage stage) {
    const int written = versionOf(tokens).number;
    if (written > 410 && mentionsStartOf(tokens,
                                         "image iimage uimage atomic buffer binding memoryBarrier "
                                         "packHalf unpackHalf textureQuery early_fragment"))
        return written;
    const bool needsFour = stage == ShaderStage::TessControl ||
                           stage == ShaderStage::TessEvaluation || contains(tokens, "double") ||
                           mentionsStartOf(tokens, "dvec dmat GL_NV_gpu_shader5");
    return written > 400 ? 410 : std::max(written, needsFour ? 400 : 330);
}

}  // namespace

GlslVersion versionOf(TokenSpan tokens) {
    for (const TokenSpan line : directivesIn(tokens)) {
        if (!isDirective(line, 0, "version") || line.size() < 3) continue;
        const double number = std::clamp(parseNumber(line[2].text).value_or(0), 0.0, 1000.0);
        return {static_cast<int>(number), textOf(line.subspan(3)), line[0].line};
    }
    return {};
}

bool asksForCore(TokenSpan tokens) {
    const GlslVersion version = versionOf(tokens);
    return version.number >= 330 && (version.profile.empty() || version.profile == "core") &&
           std::ranges::none_of(directivesIn(tokens), [](TokenSpan line) {
               return isDirective(line, 0, "extension") && line.size() > 2 &&
                      isAbsorbed(line[2].text);
           });
}

Source coreHeading(const Source& source, TokenSpan tokens, ShaderStage stage, Rewriter& rewriter) {
    Source heading;
    const auto enable = [&](std::string_view extension, int line) {
        heading.appendAt(fmt::format("#ifdef {0}\n#extension {0} : enable\n#endif", extension),
                         source.origin(line));
    };
    const int versionLine = versionOf(tokens).line;
    heading.appendAt(fmt::format("#version {} core", coreVersionFor(tokens, stage)),
                     source.origin(versionLine));
    // Lenient drivers have always had what this adds, such as initialisers in braces.
    enable("GL_ARB_shading_language_420pack", versionLine);
    for (const TokenSpan line : directivesIn(tokens)) {
        const bool extension = isDirective(line, 0, "extension") && line.size() > 2;
        if (extension || isDirective(line, 0, "version")) rewriter.replace(textOf(line), "");
        if (extension && !isAbsorbed(line[2].text) && line.back().text != "disable")
            enable(line[2].text, line[0].line);
    }
    return heading;
}

}  // namespace dapple
