#include "import/shadertoy.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "glsl/builtins.hpp"
#include "glsl/outline.hpp"
#include "glsl/stock_vertex.hpp"
#include "import/shadertoy_program.hpp"

namespace dapple {
namespace {

bool isSound(const ShadertoyInput& input) {
    return input.kind == "music" || input.kind == "musicstream" || input.kind == "mic";
}

bool isMoving(const ShadertoyInput& input) {
    return input.kind == "video" || input.kind == "webcam";
}

TextureKind samplerKindOf(const ShadertoyInput& input) {
    if (input.kind == "volume") return TextureKind::Volume;
    return input.kind == "cubemap" ? TextureKind::Cube : TextureKind::Flat;
}

/// Shaders use some of the site's pictures as tables, and need a stand-in of the same kind.
std::string_view standInFor(const ShadertoyInput& input) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 6> byFileName{{
        {"f735bee5 tex16.pn cb49c003", "static"},
        {"3083c722 tex11.pn", "static-small"},
        {"0c7bf5fe tex12.pn", "grey-static"},
        {"0a405623 tex10.pn", "grey-static-small"},
        {"85a6d686 tex15.pn", "bayer"},
        {"08b42b43", "glyphs"},
    }};
    if (isSound(input)) return "silence";
    if (input.kind == "volume") return "static-3d";
    if (input.kind != "texture") return "landscape";
    const std::string start = Path{input.what}.filename().string().substr(0, 8);
    for (const auto& [starts, standIn] : byFileName)
        if (std::ranges::count(words(starts), start) > 0) return standIn;
    return "stone";
}

std::string whyStandIn(const ShadertoyInput& input) {
    if (input.kind.empty()) return "code does not say what its inputs are";
    if (input.kind == "mic") return "microphone input is not supported";
    if (isSound(input) || isMoving(input)) return input.kind + " input is not supported";
    return fmt::format("the site's {} is not in the file", input.kind);
}

/// iChannel0 for the Image tab, and iChannel0A for Buffer A.
std::string channelParameter(const ShadertoyTab& tab, int channel) {
    const char letter = tab.name.back();
    const bool lettered = letter >= 'A' && letter <= 'D';
    return fmt::format("iChannel{}{}", channel, lettered ? std::string{letter} : "");
}

class ShadertoyBuilder {
public:
    ShadertoyBuilder(const Path& file, const ShadertoyTabs& tabs, ShaderRole role,
                     const UniformContext& context)
        : tabs_{tabs},
          role_{role},
          context_{context},
          shader_{.name = file.stem().string(),
                  .summary = tabs.title,
                  .file = file,
                  .warnings = tabs.warnings} {}

    Shader build() {
        for (const ShadertoyTab& tab : tabs_.passes) addPass(tab);
        std::erase_if(shader_.parameters,
                      [](const Parameter& given) { return isShadertoyUniform(given.name); });
        return std::move(shader_);
    }

private:
    /// What the channels of one tab are wired with.
    struct Wiring {
        const ShadertoyTab& tab;
        const Outline& outline;
        GlslNames used;
        Values values;
    };

    void addPass(const ShadertoyTab& tab) {
        Source code = tabs_.common;
        code.append(tab.code);
        checkSizeOfPasses(bytes_ += code.text().size(), shader_.file);
        const Outline outline(code.text());
        Wiring wiring{tab, outline, namesIn(code)};
        if (!wiring.used.contains("mainImage") && !wiring.used.contains("define"))
            fail({tab.code.origin(1).file},
                 "there is no mainImage(), where a Shadertoy tab starts");
        addParameters(shader_, code, context_);
        std::array<ShadertoyChannel, 4> channels;
        for (int i = 0; i < 4; ++i) channels.at(i) = wire(wiring, i);

        const bool isImage = &tab == &tabs_.passes.back();
        ProgramPass pass{
            .sources = {{ShaderStage::Fragment, shadertoyFragment(code, channels, isImage)}},
            .values = std::move(wiring.values)};
        addStockVertexStage(pass.sources, Coordinates::AnyVec2);
        if (!isImage) {
            pass.target = tab.name;
            // Feedback makes every seek replay from the start, so only a buffer that needs it has
            // it.
            shader_.buffers.push_back(
                {.name = tab.name,
                 .format = BufferFormat::Rgba32F,
                 .persistent = readSoFar_.contains(tab.name) || wiring.used.contains("discard")});
        }
        shader_.passes.emplace_back(std::move(pass));
    }

    ShadertoyChannel wire(Wiring& wiring, int index) {
        const std::string name = fmt::format("iChannel{}", index);
        const Declaration* own = wiring.outline.find(name);
        const auto found = wiring.tab.inputs.find(index);
        ShadertoyInput input = found == wiring.tab.inputs.end() ? ShadertoyInput{} : found->second;
        const bool declared = own != nullptr && own->storage == "uniform";
        ShadertoyChannel channel{declared ? "" : name, samplerKindOf(input)};
        const bool used = wiring.used.contains(name) || wiring.used.contains("iChannel") ||
                          (!input.kind.empty() && wiring.used.contains("iChannelResolution"));
        const bool isPicture = role_ == ShaderRole::Effect && channel.kind == TextureKind::Flat &&
                               (index == 0 || isMoving(input));
        if (input.kind == "buffer") {
            wiring.values[name] = bufferTexture(input.what, input.sampling);
            if (used) readSoFar_.insert(input.what);
        } else if (input.kind == "keyboard") {
            input.sampling.source = keyboardTexture;
            wiring.values[name] = input.sampling;
        } else if (declared) {
            if (isPicture) wiring.values[name] = pictureSoFar(wiring, input);
        } else if (!used || (input.kind.empty() && tabs_.wired && !isPicture)) {
            if (channel.kind == TextureKind::Flat)
                wiring.values[name] = TextureRef{generatedSource("black"), Filter::Nearest};
        } else {
            // An author's macro of the same name leaves no room for ours.
            if (!own) channel.uniform = channelParameter(wiring.tab, index);
            channel.guessed = input.kind.empty() && !tabs_.wired;
            addChoice(wiring, channel, input, isPicture);
        }
        return channel;
    }

    /// Lets the user choose the channel's picture.
    void addChoice(Wiring& wiring, const ShadertoyChannel& channel, const ShadertoyInput& input,
                   bool isPicture) {
        Parameter parameter{.name = channel.uniform,
                            .type = ParameterType::Texture,
                            .textureKind = channel.kind,
                            .where = {wiring.tab.code.origin(1).file}};
        parameter.initial = isPicture ? pictureSoFar(wiring, input) : media(parameter, input);
        if (findParameter(shader_.parameters, parameter.name))
            wiring.values[parameter.name] = parameter.initial;
        else
            shader_.parameters.push_back(std::move(parameter));
    }

    static TextureRef pictureSoFar(const Wiring& wiring, const ShadertoyInput& input) {
        if (!input.kind.empty()) return bufferTexture(inputBuffer, input.sampling);
        TextureRef picture = bufferTexture(inputBuffer);
        if (wiring.used.contains("textureLod")) picture.filter = Filter::Mipmap;
        return picture;
    }

    /// The site's picture if the user has put it beside the shader, and otherwise a stand-in.
    TextureRef media(const Parameter& parameter, const ShadertoyInput& input) {
        TextureRef texture = input.sampling;
        if (input.srgb)
            shader_.warnings.push_back(
                warning(parameter.where, "{} is read without its sRGB option", parameter.name));
        const auto beside = input.kind == "texture"
                                ? context_.files.find(shader_.file.parent_path(),
                                                      Path{input.what}.filename().string())
                                : std::nullopt;
        if (beside) {
            texture.source = beside->string();
            return texture;
        }
        texture.source = generatedSource(standInFor(input));
        texture.flip = texture.flip && input.kind == "texture";
        shader_.warnings.push_back(warning(
            parameter.where, "{}, so {} shows the stand-in '{}'; set it to a picture of yours",
            whyStandIn(input), parameter.name, standInFor(input)));
        return texture;
    }

    const ShadertoyTabs& tabs_;
    ShaderRole role_;
    const UniformContext& context_;
    Shader shader_;
    GlslNames readSoFar_;
    std::size_t bytes_ = 0;
};

}  // namespace

Shader shadertoyShader(const Path& file, const ShadertoyTabs& tabs, ShaderRole role,
                       const UniformContext& context) {
    return ShadertoyBuilder{file, tabs, role, context}.build();
}

}  // namespace dapple
