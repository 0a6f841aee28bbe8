#include "import/shadertoy_program.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "glsl/outline.hpp"

namespace dapple {
namespace {

struct SiteValue {
    std::string_view name;
    std::string_view declaration;
};

/// Variables, not macros, because authors shadow these names and define macros of them.
constexpr std::array<SiteValue, 9> siteValues{{
    {"iResolution", "vec3 iResolution = vec3(uResolution, 1);"},
    {"iTime", "float iTime = uTime;"},
    {"iTimeDelta", "float iTimeDelta = uTimeDelta;"},
    {"iFrame", "int iFrame = uFrameIndex;"},
    {"iFrameRate", "float iFrameRate = uFrameRate;"},
    {"iMouse", "vec4 iMouse = uMouse;"},
    {"iDate", "vec4 iDate = uDate - vec4(0, 1, 0, 0);"},
    {"iSampleRate", "float iSampleRate = 44100.0;"},
    {"iChannelTime", "float iChannelTime[4] = float[4](uTime, uTime, uTime, uTime);"},
}};

/// Given to code that uses the name without declaring it.
constexpr std::array<SiteValue, 13> missingBuiltIns{{
    {"iGlobalTime", "float iGlobalTime = uTime;"},
    {"iGlobalFrame", "int iGlobalFrame = uFrameIndex;"},
    {"texture2D", "#define texture2D texture"},
    {"textureCube", "#define textureCube texture"},
    {"texture2DLodEXT", "#define texture2DLodEXT textureLod"},
    {"textureCubeLodEXT", "#define textureCubeLodEXT textureLod"},
    {"st_assert", "void st_assert(bool holds) {}\nvoid st_assert(bool holds, int color) {}"},
    {"packUnorm2x16", R"(#define packUnorm2x16 dpPackUnorm
uint dpPackUnorm(vec2 v) {
    uvec2 parts = uvec2(roundEven(clamp(v, 0.0, 1.0) * 65535.0));
    return parts.x | parts.y << 16;
})"},
    {"unpackUnorm2x16", R"(#define unpackUnorm2x16 dpUnpackUnorm
vec2 dpUnpackUnorm(uint bits) { return vec2(bits & 0xffffu, bits >> 16) / 65535.0; })"},
    {"packSnorm2x16", R"(#define packSnorm2x16 dpPackSnorm
uint dpPackSnorm(vec2 v) {
    uvec2 parts = uvec2(ivec2(roundEven(clamp(v, -1.0, 1.0) * 32767.0)));
    return parts.x & 0xffffu | parts.y << 16;
})"},
    {"unpackSnorm2x16", R"(#define unpackSnorm2x16 dpUnpackSnorm
vec2 dpUnpackSnorm(uint bits) { return max(vec2(ivec2(bits << 16, bits) >> 16) / 32767.0, -1.0); })"},
    {"packHalf2x16", R"(#define packHalf2x16 dpPackHalves
uint dpToHalf(float v) {
    uint bits = floatBitsToUint(v), size = bits & 0x7fffffffu, signBit = bits >> 16 & 0x8000u;
    if (size >= 0x477ff000u) return signBit | (size > 0x7f800000u ? 0x7e00u : 0x7c00u);
    if (size < 0x38800000u) return signBit | uint(roundEven(abs(v) * 16777216.0));
    return signBit | (size - 0x38000000u + 0xfffu + (size >> 13 & 1u)) >> 13;
}
uint dpPackHalves(vec2 v) { return dpToHalf(v.x) | dpToHalf(v.y) << 16; })"},
    {"unpackHalf2x16", R"(#define unpackHalf2x16 dpUnpackHalves
float dpFromHalf(uint bits) {
    uint size = bits & 0x7fffu;
    uint wide = size < 0x400u ? floatBitsToUint(float(size) / 16777216.0)
                              : (size << 13) + (size < 0x7c00u ? 0x38000000u : 0x70000000u);
    return uintBitsToFloat(wide | (bits & 0x8000u) << 16);
}
vec2 dpUnpackHalves(uint bits) { return vec2(dpFromHalf(bits), dpFromHalf(bits >> 16)); })"},
}};

/// Lets the compiler tell a picture from a cube map, by the type of the coordinate.
constexpr std::string_view eitherKindOfLookup = R"(vec2 dpOnPanorama(vec3 v) {
    return vec2(atan(v.x, -v.z) / 6.2831853, asin(normalize(v).y) / 3.1415927) + 0.5;
}
vec4 dpAnytexture(sampler2D s, vec2 p) { return texture(s, p); }
vec4 dpAnytexture(sampler2D s, vec2 p, float bias) { return texture(s, p, bias); }
vec4 dpAnytextureLod(sampler2D s, vec2 p, float lod) { return textureLod(s, p, lod); }
vec4 dpAnytextureLod(sampler2D s, vec3 v, float lod) { return textureLod(s, dpOnPanorama(v), lod); }
vec4 dpAnytexture(sampler2D s, vec3 v, float bias) { return dpAnytextureLod(s, v, bias); }
vec4 dpAnytexture(sampler2D s, vec3 v) { return dpAnytextureLod(s, v, 0.0); })";

using SiteChannels = std::array<ShadertoyChannel, 4>;

std::string channelDeclarations(const SiteChannels& channels, const GlslNames& used) {
    constexpr std::array types{"sampler2D", "sampler3D", "samplerCube"};
    std::string text;
    std::vector<std::string> sizes;
    for (const ShadertoyChannel& channel : channels) {
        const std::string name = fmt::format("iChannel{}", sizes.size());
        sizes.push_back(channel.uniform.empty()
                            ? "vec3(uResolution, 1)"
                            : fmt::format("vec3(textureSize({}, 0){})", name,
                                          channel.kind == TextureKind::Volume ? "" : ", 1"));
        if (channel.uniform.empty()) continue;
        text += fmt::format("uniform {} {};\n", types.at(static_cast<std::size_t>(channel.kind)),
                            channel.uniform);
        if (channel.uniform != name) text += fmt::format("#define {} {}\n", name, channel.uniform);
    }
    if (used.contains("iChannelResolution"))
        text += fmt::format("vec3 iChannelResolution[4] = vec3[4]({});\n", fmt::join(sizes, ", "));
    return text;
}

bool isGuessedLookup(TokenSpan call, const SiteChannels& channels) {
    if (call.size() < 3 || (call[0].text != "texture" && call[0].text != "textureLod"))
        return false;
    for (std::size_t i = 0; i < channels.size(); ++i)
        if (channels[i].guessed && call[2].text == fmt::format("iChannel{}", i)) return true;
    return false;
}

/// Drops the author's own declarations of the site's uniforms, and answers questions about the
/// dialect as WebGL 2 does.
Source inSiteDialect(const Source& code, const SiteChannels& channels) {
    const Outline outline(code.text());
    Rewriter rewriter(code.text());
    for (const Declaration& uniform : outline.variables("uniform"))
        if (isShadertoyUniform(uniform.name.text) && !contains(uniform.statement, ","))
            rewriter.replace(textOf(uniform.statement), "");
    const Tokens tokens = codeTokens(code.text());
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view name = tokens[i].text;
        if (name == "__VERSION__") rewriter.replace(name, "300");
        if (name == "GL_ES" || name == "main") rewriter.replace(name, fmt::format("dpOwn{}", name));
        if (isGuessedLookup(TokenSpan{tokens}.subspan(i), channels))
            rewriter.replace(name, fmt::format("dpAny{}", name));
    }
    return code.withText(rewriter.result());
}

/// As the author qualifies its parameters. Nothing if mainImage is only a macro.
std::optional<std::string> entryPrototype(const Outline& outline) {
    for (const Declaration& declared : outline.declarations()) {
        if (declared.name.text == "mainImage" && declared.kind == DeclarationKind::Function) {
            return fmt::format("void mainImage({} vec4, {} vec2);",
                               contains(declared.value, "inout") ? "inout" : "out",
                               contains(declared.value, "const") ? "const in" : "in");
        }
    }
    if (outline.find("mainImage")) return std::nullopt;
    return "void mainImage(out vec4, in vec2);";
}

}  // namespace

bool isShadertoyUniform(std::string_view name) {
    return name == "iChannelResolution" || isEngineUniform(name) ||
           std::ranges::count(siteValues, name, &SiteValue::name) > 0;
}

Source shadertoyFragment(const Source& code, const SiteChannels& channels, bool opaque) {
    const Outline outline(code.text());
    const GlslNames used = namesIn(code);
    GlslNames uniforms;
    for (const Declaration& uniform : outline.variables("uniform"))
        uniforms.emplace(uniform.name.text);
    Source fragment{"#version 330 core\n#define dpOwnGL_ES 1\n#define HW_PERFORMANCE 1"};
    fragment.append(engineUniforms);
    for (const SiteValue& value : siteValues) fragment.append(value.declaration);
    for (const SiteValue& value : missingBuiltIns)
        if (used.contains(value.name) && !outline.find(value.name))
            fragment.append(value.declaration);
    fragment.append(channelDeclarations(channels, used));
    if (std::ranges::any_of(channels, &ShadertoyChannel::guessed))
        fragment.append(eitherKindOfLookup);
    fragment.append(fragmentHead("dpST") + "out vec4 dpResult;");

    // main() comes first, where the author's macros cannot damage it.
    const std::string main = fmt::format(
        "void main() {{ vec4 dpPixel = vec4(0, 0, 0, 1); vec2 dpPlace = dpFragCoord.xy; "
        "mainImage(dpPixel, dpPlace); dpResult = {}; }}",
        opaque ? "vec4(dpPixel.rgb, 1)" : "dpPixel");
    const std::optional<std::string> prototype = entryPrototype(outline);
    if (prototype) fragment.append(*prototype + main);
    fragment.append(hosted(inSiteDialect(code, channels), uniforms));
    if (!prototype) fragment.append(main);
    return fragment;
}

}  // namespace dapple
