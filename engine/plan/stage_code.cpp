#include "plan/stage_code.hpp"

#include <algorithm>
#include <bit>

#include "plan/inspector.hpp"

namespace dapple {
namespace {

// In these templates "$" stands for a prefix and "@" for an expression. An offset is counted from
// the block's corner: it is then a constant, and neighbours' taps are seen to be the same.

constexpr std::string_view fetchCode = R"(uniform sampler2D $Picture;
uniform vec2 $Span;
vec4 $Known(vec4 pixel) { return @; }
vec4 $Texel(ivec2 at) {
    return $Known(texelFetch($Picture, clamp(at, ivec2(0), textureSize($Picture, 0) - 1), 0));
}
vec4 $At(vec2 uv) { return $Known(textureLod($Picture, uv * $Span, 0.0)); }
)";

constexpr std::string_view sameCode =
    "vec4 $Read(ivec2 offset) { return $Texel(dpCorner + offset); }\n";

constexpr std::string_view stretchCode =
    "vec4 $Read(ivec2 offset) { return $At((vec2(dpCorner + offset) + 0.5) * dpUvStep); }\n";

constexpr std::string_view enlargeCode = R"(vec4 $Enlarged(ivec2 offset) {
    ivec2 corner = @;
    vec2 between = (vec2(offset) + 0.5) * (1.0 / float($Ratio)) - 0.5;
    ivec2 low = ivec2(floor(between));
    vec2 share = between - floor(between);
    vec4 lower = mix($Texel(corner + low), $Texel(corner + (low + ivec2(1, 0))), share.x);
    vec4 upper = mix($Texel(corner + (low + ivec2(0, 1))), $Texel(corner + (low + 1)), share.x);
    return $Known(mix(lower, upper, share.y));
}
)";

constexpr std::string_view reduceCode = R"(vec4 $Reduced(ivec2 offset) {
    vec4 sum = vec4(0);
    for (int y = 0; y < $Ratio; ++y)
        for (int x = 0; x < $Ratio; ++x) sum += $Texel((dpCorner + offset) * $Ratio + ivec2(x, y));
    return $Known(sum * (1.0 / float($Ratio * $Ratio)));
}
)";

constexpr std::string_view resizeCode = R"(uniform bool $Enlarges;
vec4 $Read(ivec2 offset) { return $Enlarges ? $Enlarged(offset) : $Reduced(offset); }
)";

constexpr std::string_view geometryCode = R"(uniform sampler2D dpGeometry;
uniform int dpShrink;
vec4 dpGeometryAt(ivec2 offset) {
    ivec2 at = (dpCorner + offset) * dpShrink + (dpShrink >> 1);
    return texelFetch(dpGeometry, clamp(at, ivec2(0), textureSize(dpGeometry, 0) - 1), 0);
}
)";

constexpr std::string_view filteredTapCode = R"(uniform ivec2 dpLastPixel;
vec4 $dpMainRead(ivec2 offset) {
    ivec2 inside = clamp(dpCorner + offset, ivec2(0), dpLastPixel);
    return @dpRun(inside - dpCorner, @dpMainRead(offset));
}
)";

std::string filled(std::string_view code, std::string_view prefix,
                   std::string_view expression = {}) {
    std::string text;
    for (const char c : code) {
        if (c == '$' || c == '@')
            text += c == '$' ? prefix : expression;
        else
            text += c;
    }
    return text;
}

/// The functions of the stage interface, as docs/shaders.md lists them.
std::string_view interfaceCode(std::string_view name) {
    static const std::map<std::string_view, std::string_view> code{
        {"fragCoord", "vec2 $fragCoord = vec2(0);\n"},
        {"fragUv", "vec2 $fragUv = vec2(0);\n"},
        {"tap", "vec4 $tap(int dx, int dy) { return $dpMainRead(@); }\n"},
        {"pictureAt", "vec4 $pictureAt(vec2 uv) { return $dpMainAt(uv); }\n"},
        {"original", "vec4 $original() { return $dpOriginalRead($dpOffset); }\n"},
        {"originalAt", "vec4 $originalAt(vec2 uv) { return $dpOriginalAt(uv); }\n"},
        {"saved", "vec4 $saved() { return $dpSavedRead($dpOffset); }\n"},
        {"savedAt", "vec4 $savedAt(vec2 uv) { return $dpSavedAt(uv); }\n"},
        {"sceneDepth",
         "float $sceneDepth(int dx, int dy) { return dpGeometryAt(@).w; }\n"
         "float $sceneDepth() { return $sceneDepth(0, 0); }\n"},
        {"sceneNormal",
         "vec3 $sceneNormal(int dx, int dy) { return dpGeometryAt(@).xyz; }\n"
         "vec3 $sceneNormal() { return $sceneNormal(0, 0); }\n"},
        {"sceneDepthAt",
         "float $sceneDepthAt(vec2 uv) { return textureLod(dpGeometry, uv, 0.0).w; }\n"},
        {"sceneNormalAt",
         "vec3 $sceneNormalAt(vec2 uv) { return textureLod(dpGeometry, uv, 0.0).xyz; }\n"},
    };
    return code.at(name);
}

std::string resizingCode(const Read& read, const std::string& prefix, glm::ivec2 block) {
    // A block that starts on a texel's edge shares its texels at offsets known when compiling.
    const bool aligned = read.ratio > 0 && block.x % read.ratio == 0 && block.y % read.ratio == 0;
    const std::string corner =
        aligned ? fmt::format("dpCorner >> {}", std::countr_zero(static_cast<unsigned>(read.ratio)))
                : "ivec2(0);\n    offset += dpCorner";
    std::string text = filled(read.ratio > 0 ? "const int $Ratio = @;\n" : "uniform int $Ratio;\n",
                              prefix, std::to_string(read.ratio));
    if (read.fetch != Fetch::Reduce) text += filled(enlargeCode, prefix, corner);
    if (read.fetch != Fetch::Enlarge) text += filled(reduceCode, prefix);
    if (read.fetch == Fetch::Resize) return text + filled(resizeCode, prefix);
    return text + filled("vec4 $Read(ivec2 offset) { return $@(offset); }\n", prefix,
                         read.fetch == Fetch::Reduce ? "Reduced" : "Enlarged");
}

std::string readCode(const Read& read, const std::string& prefix, glm::ivec2 block) {
    if (read.fetch == Fetch::None) return {};
    if (read.fetch == Fetch::Register)
        return filled("vec4 $Read(ivec2 offset) { return @dpInput; }\n", prefix,
                      slotPrefix(read.slot));
    std::string text = filled(fetchCode, prefix, read.opaque ? "vec4(pixel.rgb, 1)" : "pixel");
    if (read.fetch == Fetch::Same) return text + filled(sameCode, prefix);
    if (read.fetch == Fetch::Stretch) return text + filled(stretchCode, prefix);
    return text + resizingCode(read, prefix, block);
}

std::string constantsCode(const StageRecipe& stage, const Outline& outline,
                          const std::string& prefix) {
    std::string text;
    for (const auto& [name, constant] : stage.constants)
        text += fmt::format("const {0} {1}{2} = {0}({3:#});\n", outline.find(name)->type, prefix,
                            name, constant.numbers[0]);
    return text;
}

std::string runCode(const StageRecipe& stage, const StageFacts& facts, const std::string& prefix,
                    bool rounds) {
    const std::string centre = "(vec2(dpCorner + offset) + 0.5)";
    std::string text = filled(
        "vec4 $dpRun(ivec2 offset, vec4 pixel) {\n    $dpOffset = offset;\n    $dpInput = pixel;\n",
        prefix);
    if (facts.interface.contains("fragCoord"))
        text += filled("    $fragCoord = @;\n", prefix, centre);
    if (facts.interface.contains("fragUv"))
        text += filled("    $fragUv = @ * dpUvStep;\n", prefix, centre);
    const FunctionPass& function = stage.function();
    std::string argument = function.reach == Reach::Color ? "pixel" : "";
    if (function.reach == Reach::Gather) argument = centre + " * dpUvStep";
    return text + fmt::format("    pixel = {}{}({});\n    {}\n    {}\n    return pixel;\n}}\n",
                              prefix, function.function, argument,
                              rounds ? roundingStatement(stage.format) : "",
                              alphaStatement(stage.alpha));
}

/// Adds the stage at `slot`, and gives whether it reads the scene's depth or normals.
bool addStageCode(Source& source, const Recipe& recipe, std::size_t slot) {
    const StageRecipe& stage = recipe.stages[slot];
    const FunctionPass& function = stage.function();
    const std::string prefix = slotPrefix(slot);
    const Source code = codeOf(stage);
    const Outline outline(code.text());
    const StageFacts facts = inspectStage(outline, function.function);

    std::string prelude =
        filled("ivec2 $dpOffset = ivec2(0);\nvec4 $dpInput = vec4(0);\n", prefix) +
        readCode(stage.main, prefix + "dpMain", recipe.block) +
        readCode(stage.original, prefix + "dpOriginal", recipe.block) +
        readCode(stage.saved, prefix + "dpSaved", recipe.block);
    if (slot == 1 && recipe.filtersTaps())
        prelude += filled(filteredTapCode, prefix, slotPrefix(0));
    const std::string tapOffset =
        prefix + "dpOffset + " + (function.transposed ? "ivec2(dy, dx)" : "ivec2(dx, dy)");
    for (const std::string& name : facts.interface)
        prelude += filled(interfaceCode(name), prefix, tapOffset);
    source.append(prelude + constantsCode(stage, outline, prefix));
    source.append(isolateStage(code, function.function, prefix, stage.constants));

    // Storing a byte rounds it just so. How a driver rounds to half a float is its own affair.
    const bool rounds = slot + 1 < recipe.stages.size() || stage.format == BufferFormat::Rgba16F;
    source.appendAt(runCode(stage, facts, prefix, rounds), code.origin(code.lineCount()));
    return std::ranges::any_of(facts.interface,
                               [](const std::string& name) { return name.starts_with("scene"); });
}

}  // namespace

Source stageCode(const Recipe& recipe) {
    Source stages;
    bool readsGeometry = false;
    std::string chain;
    for (std::size_t slot = 0; slot < recipe.stages.size(); ++slot) {
        readsGeometry |= addStageCode(stages, recipe, slot);
        if (slot == 0 && recipe.filtersTaps()) continue;
        const bool fetches =
            slot == 0 && !recipe.program && recipe.stages[0].function().reach == Reach::Color;
        chain += filled(fetches ? "    pixel = $dpRun(offset, $dpMainRead(offset));\n"
                                : "    pixel = $dpRun(offset, pixel);\n",
                        slotPrefix(slot));
    }
    Source source{"ivec2 dpCorner = ivec2(0);\nuniform vec2 dpUvStep;"};
    if (readsGeometry) source.append(geometryCode);
    source.append(stages);
    source.append("vec4 dpShade(ivec2 offset, vec4 pixel) {\n" + chain + "    return pixel;\n}");
    return source;
}

std::string_view alphaStatement(Alpha alpha) {
    switch (alpha) {
        case Alpha::Opaque: return "pixel.a = 1.0;";
        case Alpha::Premultiply: return "pixel.a = clamp(pixel.a, 0.0, 1.0); pixel.rgb *= pixel.a;";
        case Alpha::Cover:
            return "pixel.a = min(max(max(pixel.r, pixel.g), max(pixel.b, pixel.a)), 1.0);";
        default: return {};
    }
}

std::string_view roundingStatement(BufferFormat format) {
    switch (format) {
        case BufferFormat::Rgba8:
            return "pixel = roundEven(clamp(pixel, 0.0, 1.0) * 255.0) * (1.0 / 255.0);";
        case BufferFormat::Rgba16F:  // Keeps 10 of a float's 23 fraction bits, and flushes
                                     // subnormals.
            return "pixel = clamp(pixel, -65504.0, 65504.0) * "
                   "vec4(greaterThan(abs(pixel), vec4(6.1035e-5))); "
                   "pixel = uintBitsToFloat((floatBitsToUint(pixel) + 0x1000u) & 0xFFFFE000u);";
        default: return {};
    }
}

}  // namespace dapple
