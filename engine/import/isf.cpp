#include "import/isf.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "glsl/includes.hpp"
#include "glsl/legacy.hpp"
#include "glsl/stock_vertex.hpp"
#include "import/isf_header.hpp"
#include "import/web_glsl.hpp"

namespace dapple {
namespace {

/// ISF has straight alpha, and the stack premultiplied.
constexpr std::string_view isfLibrary = R"(vec2 RENDERSIZE = uResolution;
float TIME = uTime;
float TIMEDELTA = uFrameIndex == 0 ? 0.0 : uTimeDelta;
int FRAMEINDEX = uFrameIndex;
vec4 DATE = uDate;
#define vv_FragNormCoord isf_FragNormCoord
vec2 IMG_SIZE(sampler2D image) { return vec2(textureSize(image, 0)); }
vec4 IMG_NORM_PIXEL(sampler2D image, vec2 place) { return texture(image, place); }
vec4 IMG_PIXEL(sampler2D image, vec2 place) { return texture(image, place / IMG_SIZE(image)); }
vec4 IMG_THIS_PIXEL(sampler2D image) { return texture(image, isf_FragNormCoord); }
vec4 IMG_THIS_NORM_PIXEL(sampler2D image) { return IMG_THIS_PIXEL(image); }
float dpWholePow(float x, float n) { return pow(abs(x), n) * (mod(n, 2.0) == 1.0 ? sign(x) : 1.0); }
vec4 dpStraight(vec4 pixel) { return pixel.a > 0.0 ? vec4(pixel.rgb / pixel.a, pixel.a) : pixel; }
)";

constexpr std::string_view isfVertexHead = R"(out vec2 isf_FragNormCoord;
#define vv_vertShaderInit isf_vertShaderInit
void isf_vertShaderInit() {
    gl_Position = vec4(gl_Vertex.xy, 0, 1);
    isf_FragNormCoord = gl_MultiTexCoord0.xy;
}
)";

constexpr std::string_view isfMain = R"(void dpOwnMain();
void main() {{ gl_FragColor = vec4(0); dpOwnMain(); {} }}
)";

constexpr std::string_view premultiplyResult =
    "gl_FragColor.a = clamp(gl_FragColor.a, 0.0, 1.0); gl_FragColor.rgb *= gl_FragColor.a;";

constexpr std::string_view isfDisplay = R"(#version 330 core
uniform sampler2D dpShown;
in vec2 dpST;
void main() {{ gl_FragColor = texture(dpShown, dpST); {} }}
)";

bool readsPixels(std::string_view function) {
    return (function.starts_with("IMG_") && function.ends_with("PIXEL")) || function == "texture" ||
           function == "texture2D" || function == "texelFetch";
}

/// GLSL leaves pow(-2., 3.) undefined, but most drivers multiply it out, and authors rely on that.
bool raisesToWholePower(TokenSpan arguments) {
    if (arguments.size() < 3 || arguments[arguments.size() - 2].text != ",") return false;
    const bool constantBase = arguments.size() == 3 && arguments[0].kind == TokenKind::Number;
    const std::optional<double> power = parseNumber(arguments.back().text);
    return !constantBase && power && *power > 2 && *power == std::floor(*power);
}

/// `picture` is the sampler that holds premultiplied pixels, if any.
Source inIsfDialect(const Source& code, ShaderStage stage, std::string_view picture) {
    const Tokens tokens = codeTokens(code.text());
    Rewriter rewriter(code.text());
    std::vector<std::size_t> open;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        const std::string_view text = tokens[i].text;
        if (text == "main" && stage == ShaderStage::Fragment) rewriter.replace(text, "dpOwnMain");
        if (text == "(") open.push_back(i);
        if (text != ")" || open.empty()) continue;
        const std::string_view function = tokens[open.back() - 1].text;
        const TokenSpan arguments = TokenSpan{tokens}.subspan(open.back() + 1, i - open.back() - 1);
        open.pop_back();
        if (function == "pow" && raisesToWholePower(arguments))
            rewriter.replace(function, "dpWholePow");
        if (readsPixels(function) && !arguments.empty() && arguments[0].text == picture) {
            rewriter.insertBefore(function, "dpStraight(");
            rewriter.insertAfter(text, ")");
        }
    }
    return code.withText(rewriter.result());
}

ProgramPass isfPass(StageSources sources) {
    adaptLegacy(sources);
    addStockVertexStage(sources, Coordinates::AnyVec2);
    return {std::move(sources)};
}

std::string pictureInput(const IsfHeader& header) {
    std::string name;
    for (const IsfInput& input : header.inputs) {
        const std::string& candidate = input.parameter.name;
        if (input.image && (name.empty() || candidate == "inputImage" || candidate == "startImage"))
            name = candidate;
    }
    return name;
}

class IsfBuilder {
public:
    IsfBuilder(const Path& file, ShaderRole role, const Path& shaderFolder, FileReader& files)
        : header_{readIsfHeader(files.text(file), file, files)},
          effect_{role == ShaderRole::Effect},
          picture_{effect_ ? pictureInput(header_) : ""},
          shader_{.name = file.stem().string(),
                  .summary = header_.description,
                  .file = file,
                  .warnings = header_.warnings} {
        addStage(ShaderStage::Fragment, readSource(file, shaderFolder, files));
        if (const Path vertex = Path{file}.replace_extension(".vs"); files.exists(vertex))
            addStage(ShaderStage::Vertex, readSource(vertex, shaderFolder, files));
        for (const IsfInput& input : header_.inputs) addInput(input);
        for (const Buffer& buffer : header_.buffers) addBuffer(buffer);
    }

    Shader build() {
        // A vertex stage places a picture in the frame, not on a mesh, so it draws off screen.
        if (!effect_ && code_.contains(ShaderStage::Vertex) && header_.targets.back().empty())
            addBuffer({header_.targets.back() = "dpFrame"});
        for (std::size_t i = 0; i < header_.targets.size(); ++i)
            if (!header_.targets[i].empty() || i + 1 == header_.targets.size()) addPass(i);
        if (!header_.targets.back().empty()) {
            ProgramPass display =
                isfPass({{ShaderStage::Fragment,
                          Source{fmt::format(isfDisplay, effect_ ? premultiplyResult : "")}}});
            display.values["dpShown"] = samplers_.at(header_.targets.back());
            shader_.passes.emplace_back(std::move(display));
        }
        return std::move(shader_);
    }

private:
    void addStage(ShaderStage stage, const Source& code) {
        checkSizeOfPasses(code.text().size() * header_.targets.size(), shader_.file);
        GlslNames names = namesIn(code);
        if (!names.contains("main")) fail({code.origin(1).file}, "the shader has no main()");
        used_.merge(names);
        GlslNames inputs;
        for (const IsfInput& input : header_.inputs) inputs.insert(input.parameter.name);
        for (const Buffer& buffer : header_.buffers) inputs.insert(buffer.name);
        code_[stage] = hosted(inIsfDialect(code, stage, picture_), inputs);
    }

    /// Gives false for a name that was declared before.
    bool declare(std::string_view type, const std::string& name, const Location& where) {
        if (!declared_.insert(name).second) return false;
        if (isEngineUniform(name)) return true;
        declarations_.appendAt(fmt::format("uniform {} {};", type, name), where);
        // The reference library's own variables, which a few files read.
        for (const auto& [suffix, declaration] :
             {std::pair{"imgRect", "vec4 {0} = vec4(0, 0, 1, 1);"},
              {"imgSize", "vec2 {0} = IMG_SIZE({1});"},
              {"flip", "bool {0} = false;"}})
            if (const std::string own = fmt::format("_{}_{}", name, suffix); used_.contains(own))
                declarations_.appendAt(fmt::format(fmt::runtime(declaration), own, name), where);
        return true;
    }

    void addInput(const IsfInput& input) {
        const Parameter& parameter = input.parameter;
        if (!declare(input.glslType, parameter.name, parameter.where)) return;
        if (parameter.name == picture_)
            samplers_[picture_] = bufferTexture(inputBuffer);
        else
            shader_.parameters.push_back(parameter);
    }

    /// Its name is made to differ from that of the stack's picture, whatever the author calls it.
    void addBuffer(Buffer buffer) {
        declare("sampler2D", buffer.name, {shader_.file});
        samplers_[buffer.name] = bufferTexture(storedName(buffer.name));
        buffer.name = storedName(buffer.name);
        shader_.buffers.push_back(std::move(buffer));
    }

    static std::string storedName(const std::string& target) {
        return target == inputBuffer ? target + ' ' : target;
    }

    Source stageSource(ShaderStage stage, std::size_t index) const {
        const Source& code = code_.at(stage);
        const bool vertex = stage == ShaderStage::Vertex;
        const bool shown = effect_ && header_.targets[index].empty();
        // A stage that starts in no file is taken for the stock one, which covers its target.
        Source source{"#version 330 core", {code.origin(1).file}};
        // Some hosts turn an int into a uint unasked, which GLSL 3.30 leaves to an extension.
        if (used_.contains("uint")) source.append("#extension GL_ARB_gpu_shader5 : enable");
        source.append(engineUniforms);
        source.append(vertex ? std::string{isfVertexHead} : fragmentHead("isf_FragNormCoord"));
        source.append(fmt::format("int PASSINDEX = {};\n{}", index, isfLibrary));
        if (!vertex) source.append(fmt::format(isfMain, shown ? premultiplyResult : ""));
        source.append(declarations_);
        source.append(code);
        return source;
    }

    void addPass(std::size_t index) {
        StageSources sources;
        for (const auto& [stage, code] : code_) sources[stage] = stageSource(stage, index);
        ProgramPass pass = isfPass(std::move(sources));
        pass.target = storedName(header_.targets[index]);
        pass.values = samplers_;
        shader_.passes.emplace_back(std::move(pass));
    }

    IsfHeader header_;
    bool effect_;
    std::string picture_;
    Shader shader_;
    StageSources code_;
    GlslNames used_;
    GlslNames declared_;
    Source declarations_;
    Values samplers_;
};

}  // namespace

Shader readIsf(const Path& file, ShaderRole role, const Path& shaderFolder, FileReader& files) {
    return IsfBuilder{file, role, shaderFolder, files}.build();
}

}  // namespace dapple
