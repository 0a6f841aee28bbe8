#include "import/isf_header.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "import/web_glsl.hpp"
#include "scene/json.hpp"

namespace dapple {
namespace {

constexpr std::size_t mostIsfInputs = 1024;

/// The comment with the JSON in it, which other comments may come before.
std::optional<Token> headerComment(std::string_view text) {
    if (text.find("/*") == std::string_view::npos) return std::nullopt;
    for (const Token& token : tokenize(text)) {
        if (token.kind != TokenKind::Comment) break;
        if (token.text.starts_with("/*") && trim(token.text.substr(2)).starts_with('{'))
            return token;
    }
    return std::nullopt;
}

/// Hosts let a comma end a list, and numbers be written as in GLSL, so files in the wild do both.
std::string strictJson(std::string_view text) {
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    std::string strict = " ";
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        const std::string_view rest = text.substr(i + 1);
        const char next = rest.empty() ? ' ' : rest[0];
        quoted = quoted != (c == '"');
        if (quoted && c == '\\') {
            strict += text.substr(i++, 2);
        } else if (!quoted && c == '.') {
            strict +=
                fmt::format("{}.{}", isDigit(strict.back()) ? "" : "0", isDigit(next) ? "" : "0");
        } else if (!quoted && c == ',') {
            const std::string_view after =
                rest.substr(std::min(rest.find_first_not_of(" \t\n"), rest.size()));
            strict += after.starts_with('}') || after.starts_with(']') ? ' ' : ',';
        } else {
            strict += c == '\t' ? ' ' : c;
        }
    }
    return strict;
}

/// Keys are meant to be in capitals, but not always are. Of two alike, the last counts.
const Json* isfMember(const Json& object, std::string_view key) {
    const Json* found = nullptr;
    for (const Json& member : object.members())
        if (lowerCase(member.name) == lowerCase(key) && member.type != Json::Type::Null)
            found = &member;
    return found;
}

const Json& requiredMember(const Json& object, std::string_view key) {
    const Json* member = isfMember(object, key);
    if (!member) fail(object.where(), R"(this entry of "{}" needs a "{}")", object.name, key);
    return *member;
}

/// Switches come as true, 1 and 1.0, and numbers sometimes in quotes.
float looseNumber(const Json& json) {
    if (json.scalar == "true" || json.scalar == "false") return json.scalar == "true" ? 1 : 0;
    const std::optional<double> number = parseNumber(json.scalar);
    return static_cast<float>(number ? *number : json.number());
}

bool isSet(const Json& object, std::string_view key) {
    const Json* member = isfMember(object, key);
    return member != nullptr && looseNumber(*member) > 0;
}

/// A member's numbers, or none.
Numbers numbersOf(const Json& object, std::string_view key) {
    const Json* member = isfMember(object, key);
    if (!member) return {};
    if (member->type != Json::Type::Array) return {looseNumber(*member)};
    Numbers numbers;
    for (const Json& item : member->items(mostIsfInputs)) numbers.push_back(looseNumber(item));
    return numbers;
}

/// It goes into the shader's text, so it must be a name and nothing more.
std::string glslName(const std::string& name, const Json& json) {
    const Tokens tokens = tokenize(name);
    if (tokens.size() != 1 || tokens[0].kind != TokenKind::Name)
        fail(json.where(), "'{}' cannot be a name in GLSL", name);
    return std::string{tokens[0].text};
}

void readChoiceList(Parameter& parameter, const Json& json) {
    const Json* labels = isfMember(json, "LABELS");
    for (const float value : numbersOf(json, "VALUES")) {
        const std::size_t index = parameter.choices.size();
        const int whole = static_cast<int>(std::clamp(value, -1e9f, 1e9f));
        const bool labelled = labels != nullptr && index < labels->parts.size();
        parameter.choices.push_back(
            {labelled ? labels->parts[index].scalar : std::to_string(whole), whole});
    }
}

void readValues(Parameter& parameter, const Json& json, std::size_t components) {
    const Numbers least = numbersOf(json, "MIN");
    const Numbers most = numbersOf(json, "MAX");
    const bool ranged = !least.empty() && !most.empty();
    if (ranged && !parameter.color && parameter.type != ParameterType::Bool) {
        const auto [low, high] = std::minmax({std::ranges::min(least), std::ranges::max(most)});
        if (low < high) parameter.range = Range{low, high};
    }
    if (parameter.type == ParameterType::Int) readChoiceList(parameter, json);
    Numbers initial = numbersOf(json, "DEFAULT");
    if (initial.empty() && !parameter.choices.empty())
        initial = {static_cast<float>(parameter.choices[0].value)};
    if (initial.empty() && parameter.range)
        initial.assign(components, std::clamp(0.0f, parameter.range->min, parameter.range->max));
    if (parameter.color) initial.resize(std::max<std::size_t>(initial.size(), 3), 0);
    initial.resize(components, parameter.color ? 1 : 0);
    if (parameter.type == ParameterType::Bool)
        initial[0] = initial[0] != 0 && !parameter.momentary ? 1 : 0;
    parameter.initial = std::move(initial);
}

struct IsfType {
    std::string_view name;
    std::string_view glslType;
    ParameterType type = ParameterType::Texture;
    std::size_t components = 1;
    std::string_view standIn;
};

const IsfType& isfTypeOf(const Json& json) {
    using enum ParameterType;
    static constexpr std::array<IsfType, 10> types{{
        {"float", "float", Float},
        {"bool", "bool", Bool},
        {"event", "bool", Bool},
        {"long", "int", Int},
        {"point2D", "vec2", Float, 2},
        {"color", "vec4", Float, 4},
        {"image", "sampler2D", Texture, 1, "landscape"},
        {"cube", "samplerCube", Texture, 1, "landscape"},
        {"audio", "sampler2D", Texture, 1, "silent-wave"},
        {"audioFFT", "sampler2D", Texture, 1, "black"},
    }};
    std::vector<std::string> names;
    for (const IsfType& type : types) {
        if (lowerCase(type.name) == lowerCase(json.text())) return type;
        names.emplace_back(type.name);
    }
    fail(json.where(), "'{}' is no type of ISF input; there are {}", json.text(),
         fmt::join(names, ", "));
}

IsfInput isfInput(const Json& json, Problems& warnings) {
    const Json& name = requiredMember(json, "NAME");
    const IsfType& type = isfTypeOf(requiredMember(json, "TYPE"));
    const Json* label = isfMember(json, "LABEL");
    Parameter parameter{.name = glslName(name.text(), name),
                        .type = type.type,
                        .color = type.name == "color",
                        .momentary = type.name == "event",
                        .textureKind = type.name == "cube" ? TextureKind::Cube : TextureKind::Flat,
                        .label = label ? label->scalar : "",
                        .where = name.where()};
    if (type.type == ParameterType::Texture)
        parameter.initial = TextureRef{generatedSource(type.standIn), Filter::Linear, Wrap::Clamp};
    else
        readValues(parameter, json, type.components);
    if (type.name.starts_with("audio"))
        warnings.push_back(warning(parameter.where, "audio is not supported, so '{}' reads silence",
                                   parameter.name));
    return {std::move(parameter), type.glslType, type.name == "image"};
}

/// Version 2 has an object of these by name, and version 1 a list.
IsfInput importedPicture(const Json& json, const Path& file, FileReader& files) {
    const auto locate = [&](const Json& path) {
        const auto found = files.find(file.parent_path(), path.text());
        if (!found) fail(path.where(), "cannot find the imported picture '{}'", path.text());
        return found->string();
    };
    const Json& path = requiredMember(json, "PATH");
    const bool cube = path.type == Json::Type::Array;
    TextureRef texture{cube ? "" : locate(path), Filter::Linear, Wrap::Clamp};
    if (cube)
        for (const Json& face : path.items(6)) texture.faces.push_back(locate(face));
    const Json* name = isfMember(json, "NAME");
    return {{.name = glslName(name ? name->text() : json.name, json),
             .type = ParameterType::Texture,
             .initial = std::move(texture),
             .textureKind = cube ? TextureKind::Cube : TextureKind::Flat,
             .where = json.where()},
            cube ? "samplerCube" : "sampler2D"};
}

/// An input may well be called "width", so the frame's size goes by its longer names.
std::string sizeFormula(const Json& json, const std::vector<IsfInput>& inputs) {
    const Tokens tokens = tokenize(json.scalar);
    Rewriter rewriter(json.scalar);
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        if (tokens[i - 1].text != "$") continue;
        std::string name{tokens[i].text};
        const auto isNamed = [&](const IsfInput& input) { return input.parameter.name == name; };
        if (name == "WIDTH" || name == "HEIGHT")
            name = name == "WIDTH" ? "frameWidth" : "frameHeight";
        else if (std::ranges::none_of(inputs, isNamed))
            fail(json.where(), "the size '{}' uses '{}', which is no input", json.scalar, name);
        rewriter.replace(textBetween(tokens[i - 1], tokens[i]), name);
    }
    return fmt::format("({})", rewriter.result());
}

Buffer& bufferCalled(IsfHeader& header, const std::string& name) {
    const auto found = std::ranges::find(header.buffers, name, &Buffer::name);
    return found == header.buffers.end() ? header.buffers.emplace_back(Buffer{name}) : *found;
}

void readBufferSettings(Buffer& buffer, const Json& json, const std::vector<IsfInput>& inputs) {
    if (const Json* width = isfMember(json, "WIDTH")) buffer.width = sizeFormula(*width, inputs);
    if (const Json* height = isfMember(json, "HEIGHT"))
        buffer.height = sizeFormula(*height, inputs);
    if (isSet(json, "FLOAT")) buffer.format = BufferFormat::Rgba32F;
    buffer.persistent |= isSet(json, "PERSISTENT");
}

/// The entries of a member that may be a list or an object.
std::span<const Json> entriesOf(const Json& object, std::string_view key, std::size_t most) {
    const Json* member = isfMember(object, key);
    if (!member) return {};
    if (member->parts.size() > most)
        fail(member->where(), R"("{}" has {} entries; the limit is {})", key, member->parts.size(),
             most);
    return member->type == Json::Type::Object ? member->members() : member->items(most);
}

void readPasses(IsfHeader& header, const Json& json) {
    for (const Json& entry : entriesOf(json, "PERSISTENT_BUFFERS", limits::passes)) {
        const bool bare = entry.type == Json::Type::Text;
        Buffer& buffer = bufferCalled(header, glslName(bare ? entry.text() : entry.name, entry));
        buffer.persistent = true;
        if (!bare) readBufferSettings(buffer, entry, header.inputs);
    }
    for (const Json& pass : entriesOf(json, "PASSES", limits::passes)) {
        const Json* target = isfMember(pass, "TARGET");
        std::string name =
            target && !target->text().empty() ? glslName(target->text(), *target) : "";
        if (name.empty() && (isfMember(pass, "WIDTH") || isfMember(pass, "HEIGHT")))
            name = fmt::format("dpPass{}", header.targets.size());
        if (!name.empty()) readBufferSettings(bufferCalled(header, name), pass, header.inputs);
        header.targets.push_back(std::move(name));
    }
    if (header.targets.empty()) header.targets.emplace_back();
}

}  // namespace

bool hasIsfHeader(std::string_view text) { return headerComment(text).has_value(); }

IsfHeader readIsfHeader(std::string_view text, const Path& file, FileReader& files) {
    const std::optional<Token> comment = headerComment(text);
    if (!comment) fail({file}, "an ISF file opens with a comment that holds a JSON object");
    std::string_view inside = comment->text.substr(2);
    if (inside.ends_with("*/")) inside.remove_suffix(2);
    const Json json = parseJson(strictJson(inside), file, comment->line, RepeatedKeys::Kept);

    IsfHeader header;
    if (const Json* description = isfMember(json, "DESCRIPTION"))
        header.description = description->scalar;
    for (const Json& input : entriesOf(json, "INPUTS", mostIsfInputs))
        header.inputs.push_back(isfInput(input, header.warnings));
    for (const Json& picture : entriesOf(json, "IMPORTED", mostIsfInputs))
        header.inputs.push_back(importedPicture(picture, file, files));
    readPasses(header, json);
    return header;
}

}  // namespace dapple
