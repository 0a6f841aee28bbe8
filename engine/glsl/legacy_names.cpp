#include "glsl/legacy_names.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace dapple {
namespace {

using LegacyNames = std::multimap<std::string_view, LegacyName>;

/// A row may list several names.
void addRows(LegacyNames& all, std::initializer_list<LegacyName> rows) {
    for (const LegacyName& row : rows)
        for (const std::string_view name : words(row.name)) all.emplace(name, row);
}

void addVariableRows(LegacyNames& all) {
    using enum ShaderStage;
    addRows(all, {
                     {"gl_Vertex", "aPosition", Vertex},
                     {"gl_Normal", "aNormal", Vertex},
                     {"gl_Color", "aColor", Vertex},
                     {"gl_MultiTexCoord0", "aTexCoord", Vertex},
                     {"gl_MultiTexCoord1 gl_MultiTexCoord2 gl_MultiTexCoord3 gl_MultiTexCoord4 "
                      "gl_MultiTexCoord5 gl_MultiTexCoord6 gl_MultiTexCoord7 gl_SecondaryColor",
                      "vec4(0, 0, 0, 1)", Vertex},
                     {"ftransform", "dpTransform", Vertex},
                     {"gl_TexCoord", "dpFixedIn.texCoord", Fragment},
                     {"gl_TexCoord", "dpFixedOut.texCoord"},
                     {"gl_Color", "dpFixedIn.color", Fragment},
                     {"gl_FrontColor", "dpFixedOut.color"},
                     {"gl_BackColor gl_ClipVertex", "dpUnread"},
                     {"gl_PositionIn", "gl_in", Geometry, ".gl_Position"},
                     {"gl_PointSizeIn", "gl_in", Geometry, ".gl_PointSize"},
                     {"gl_TexCoordIn", "dpFixedIn", Geometry, ".texCoord"},
                     {"gl_FrontColorIn", "dpFixedIn", Geometry, ".color"},
                     {"gl_VerticesIn", "gl_in.length()", Geometry},
                     {"gl_FragColor", "dpFragData[0]", Fragment},
                     {"gl_FragData", "dpFragData", Fragment},
                     {"gl_FragDepthEXT", "gl_FragDepth", Fragment},
                     {"attribute", "in", Vertex},
                     {"varying", "in", Fragment},
                     {"varying", "out"},
                 });
}

void addStateRows(LegacyNames& all) {
    addRows(all, {
                     {"gl_ModelViewMatrix", "uModelView"},
                     {"gl_ProjectionMatrix", "uProjection"},
                     {"gl_ModelViewProjectionMatrix", "uModelViewProjection"},
                     {"gl_NormalMatrix", "mat3(uNormalMatrix)"},
                     {"gl_ModelViewMatrixInverse", "inverse(uModelView)"},
                     {"gl_ProjectionMatrixInverse", "inverse(uProjection)"},
                     {"gl_ModelViewProjectionMatrixInverse", "inverse(uModelViewProjection)"},
                     {"gl_ModelViewMatrixTranspose", "transpose(uModelView)"},
                     {"gl_ModelViewMatrixInverseTranspose", "transpose(inverse(uModelView))"},
                     {"gl_TextureMatrix", "dpTextureMatrix"},
                     {"gl_LightSource", "dpLights"},
                     {"gl_LightModel", "dpLightModel"},
                     {"gl_FrontMaterial gl_BackMaterial", "dpMaterial"},
                     {"texture1D texture2D texture3D textureCube texture2DRect", "texture"},
                     {"texture1DProj texture2DProj texture3DProj", "textureProj"},
                     {"texture1DLod texture2DLod texture3DLod textureCubeLod texture2DLodEXT "
                      "textureCubeLodEXT",
                      "textureLod"},
                     {"texture2DProjLod texture3DProjLod", "textureProjLod"},
                     {"texture2DGrad texture2DGradEXT texture2DGradARB", "textureGrad"},
                     {"texelFetch2D texelFetch3D", "texelFetch"},
                     {"textureSize2D textureSize3D", "textureSize"},
                 });
}

}  // namespace

const LegacyName* findLegacyName(std::string_view name, ShaderStage stage) {
    static const LegacyNames names = [] {
        LegacyNames all;
        addVariableRows(all);
        addStateRows(all);
        return all;
    }();
    for (auto [row, end] = names.equal_range(name); row != end; ++row)
        if (row->second.stage.value_or(stage) == stage) return &row->second;
    return nullptr;
}

std::string_view behindGstapName(std::string_view name) {
    static const std::map<std::string_view, std::string_view> aliases{
        {"aVertex", "gl_Vertex"},
        {"aNormal", "gl_Normal"},
        {"aColor", "gl_Color"},
        {"aTexCoord0", "gl_MultiTexCoord0"},
        {"uModelViewMatrix", "gl_ModelViewMatrix"},
        {"uProjectionMatrix", "gl_ProjectionMatrix"},
        {"uModelViewProjectionMatrix", "gl_ModelViewProjectionMatrix"},
        {"uNormalMatrix", "gl_NormalMatrix"},
        {"uModelViewMatrixInverse", "gl_ModelViewMatrixInverse"},
    };
    if (const auto found = aliases.find(name); found != aliases.end()) return found->second;
    const bool laterCoordinate =
        name.size() == 10 && name.starts_with("aTexCoord") && name[9] >= '1' && name[9] <= '7';
    return laterCoordinate ? "gl_MultiTexCoord1" : name;
}

std::span<const LegacySupport> legacySupports() {
    // The light and the material are as OpenGL starts them, but for the light's place.
    static constexpr auto supports = std::to_array<LegacySupport>({
        {"aPosition", "in vec4 aPosition;"},
        {"aNormal", "in vec3 aNormal;"},
        {"aTexCoord", "in vec4 aTexCoord;"},
        {"aTangent", "in vec4 aTangent;"},
        {"aColor", "in vec4 aColor;"},
        {"uModelView", "uniform mat4 uModelView;"},
        {"uProjection", "uniform mat4 uProjection;"},
        {"uModelViewProjection", "uniform mat4 uModelViewProjection;"},
        {"uNormalMatrix", "uniform mat3 uNormalMatrix;"},
        {"dpTransform", "#define dpTransform() (uModelViewProjection * aPosition)"},
        {"dpUnread", "vec4 dpUnread;"},
        {"dpTextureMatrix",
         "const mat4 dpTextureMatrix[8] = mat4[](mat4(1), mat4(1), mat4(1), mat4(1), mat4(1), "
         "mat4(1), mat4(1), mat4(1));"},
        {"dpLights",
         "struct dpLight { vec4 ambient, diffuse, specular, position, halfVector; vec3 "
         "spotDirection; float spotExponent, spotCutoff, spotCosCutoff, constantAttenuation, "
         "linearAttenuation, quadraticAttenuation; };\n"
         "#define dpLit(level) dpLight(vec4(0, 0, 0, 1), vec4(vec3(level), 1), vec4(vec3(level), "
         "1), vec4(0, 5, 5, 1), vec4(0, 0.3827, 0.9239, 0), vec3(0, 0, -1), 0.0, 180.0, -1.0, "
         "1.0, 0.0, 0.0)\n"
         "const dpLight dpLights[8] = dpLight[](dpLit(1), dpLit(0), dpLit(0), dpLit(0), dpLit(0), "
         "dpLit(0), dpLit(0), dpLit(0));"},
        {"dpLightModel",
         "struct dpAmbience { vec4 ambient; };\n"
         "const dpAmbience dpLightModel = dpAmbience(vec4(0.2, 0.2, 0.2, 1));"},
        {"dpMaterial",
         "struct dpFinish { vec4 emission, ambient, diffuse, specular; float shininess; };\n"
         "const dpFinish dpMaterial = dpFinish(vec4(0, 0, 0, 1), vec4(0.2, 0.2, 0.2, 1), "
         "vec4(0.8, 0.8, 0.8, 1), vec4(0, 0, 0, 1), 0.0);"},
        {"dpTexture",
         "vec4 dpTexture(sampler2D map, vec2 at) { return texture(map, at); }\n"
         "vec4 dpTexture(sampler3D map, vec3 at) { return texture(map, at); }\n"
         "vec4 dpTexture(samplerCube map, vec3 at) { return texture(map, at); }"},
        {"dpPow",
         "float dpPow(float x, float y) { return pow(x, y); }\n"
         "vec2 dpPow(vec2 x, float y) { return pow(x, vec2(y)); }\n"
         "vec3 dpPow(vec3 x, float y) { return pow(x, vec3(y)); }\n"
         "vec4 dpPow(vec4 x, float y) { return pow(x, vec4(y)); }"},
        {"dpBiasedTexture",
         "vec4 dpTexture(sampler2D map, vec2 at, float bias) { return texture(map, at, bias); }"},
        // The stock vertex stage feeds these two by their names.
        {"v_tex_coord_", "in vec4 v_tex_coord_;"},
        {"v_color_", "in vec4 v_color_;"},
    });
    return supports;
}

std::optional<std::string_view> usualAttribute(std::string_view name) {
    // glman's own, which on a sphere points at the north pole.
    if (name == "Tangent") return "vec4(aTangent.w * cross(aNormal, aTangent.xyz), 0)";
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 5> values{{
        {"position pos vertex vertexposition", "aPosition"},
        {"normal vertexnormal", "vec4(aNormal, 0)"},
        {"texcoord texcoord0 texcoords texturecoord uv st", "aTexCoord"},
        {"tangent", "aTangent"},
        {"color vertexcolor", "aColor"},
    }};
    std::string plain = lowerCase(name);
    std::erase(plain, '_');
    for (const auto& [names, value] : values)
        for (const std::string_view usual : words(names))
            for (const std::string_view prefix : {"", "a", "in"})
                if (plain == fmt::format("{}{}", prefix, usual)) return value;
    return std::nullopt;
}

}  // namespace dapple
