#include "import/assignment.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "import/file_kind.hpp"
#include "scene/address.hpp"
#include "scene/spelling.hpp"
#include "scene/tracks.hpp"

namespace dapple {
namespace {

template <class Enum>
Enum enumFromText(std::string_view noun, std::string_view text) {
    const Spellings& names = spellingsOf(Enum{});
    const auto found = std::ranges::find(names, lowerCase(text));
    if (found == names.end()) failUnknown(noun, text, names);
    return static_cast<Enum>(found - names.begin());
}

bool switchFromText(std::string_view text) {
    const std::string word = lowerCase(text);
    if (word == "true" || word == "on" || word == "yes" || parseNumber(word) == 1.0) return true;
    if (word == "false" || word == "off" || word == "no" || parseNumber(word) == 0.0) return false;
    fail({}, "'{}' is not true, false, on, off, 1 or 0", text);
}

float choiceFromText(const Parameter& parameter, std::string_view text) {
    const auto plain = [](std::string_view label) {
        std::string word = lowerCase(label);
        std::ranges::replace(word, '-', ' ');
        return word;
    };
    Spellings labels;
    for (const Choice& choice : parameter.choices) {
        if (plain(choice.label) == plain(text) || parseNumber(text) == choice.value)
            return static_cast<float>(choice.value);
        labels.push_back(fmt::format("{} ({})", choice.label, choice.value));
    }
    fail({}, "'{}' is not among the choices: {}", text, fmt::join(labels, ", "));
}

float componentFromText(const Parameter& parameter, std::string_view text) {
    if (parameter.type == ParameterType::Bool) return switchFromText(text) ? 1 : 0;
    if (!parameter.choices.empty()) return choiceFromText(parameter, text);
    const std::optional<double> number = parseNumber(text);
    if (!number) fail({}, "'{}' is not a finite number", text);
    if (parameter.type == ParameterType::Int &&
        (*number != std::floor(*number) || std::abs(*number) > 1 << 24))
        fail({}, "'{}' is not a whole number within {} of zero", text, 1 << 24);
    const bool isLength = parameter.pixels && parameter.range && parameter.range->min >= 0;
    if (isLength && (*number < 0 || *number > limits::pictureSide))
        fail({}, "'{}' is not a length from 0 to {} pixels", text, limits::pictureSide);
    return static_cast<float>(*number);
}

/// "#rrggbb" or "#rrggbbaa".
Numbers colorFromHex(std::string_view text) {
    Numbers color;
    const bool wellFormed =
        (text.size() == 7 || text.size() == 9) &&
        text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
    if (!wellFormed) fail({}, "'{}' is not a colour like #ff8800", text);
    for (std::size_t at = 1; at < text.size(); at += 2) {
        int byte = 0;
        std::from_chars(&text[at], &text[at] + 2, byte, 16);
        color.push_back(static_cast<float>(byte) / 255);
    }
    return color;
}

void checkCount(const Address& address, std::size_t count) {
    const Parameter& parameter = address.parameter;
    const bool evenScale =
        address.owner.kind == OwnerKind::Object && !address.overrides && parameter.name == "scale";
    if (fitsParameter(parameter, count) || (evenScale && count == 1)) return;
    const bool decimalComma = count == 2 && fitsParameter(parameter, 1);
    fail({}, "'{}' takes {}, not {}{}", parameter.name, describeShape(parameter), count,
         decimalComma ? "; decimals take a point" : "");
}

Numbers numbersFromText(const Address& address, std::string_view text) {
    Numbers numbers;
    if (text.starts_with('#'))
        numbers = colorFromHex(text);
    else
        for (const std::string_view part : split(text, ','))
            numbers.push_back(componentFromText(address.parameter, part));
    checkCount(address, numbers.size());
    return numbers;
}

/// "T:V,T:V". A vector's components follow its time, and ":CURVE" may end a key.
Keys keysFromText(const Address& address, std::string_view text) {
    const auto endsKey = [](std::string_view word) {
        return std::ranges::count(spellingsOf(Curve{}), word) > 0;
    };
    std::vector<std::string> entries;
    for (const std::string_view part : split(text, ',')) {
        const std::vector<std::string_view> fields = split(part, ':');
        if (entries.empty() || fields.size() > (endsKey(fields.back()) ? 2 : 1))
            entries.emplace_back(part);
        else
            entries.back() += fmt::format(",{}", part);
    }
    if (entries.size() > limits::keys) fail({}, "a track has at most {} keys", limits::keys);
    Keys keys;
    for (const std::string& entry : entries) {
        const std::vector<std::string_view> fields = split(entry, ':');
        const std::optional<double> time = parseNumber(fields[0]);
        if (!time || fields.size() < 2 || fields.size() > 3)
            fail({}, "'{}' is not a key; write TIME:VALUE, as in 0:0.2,1.5:0.8", entry);
        setKey(keys,
               {*time, numbersFromText(address, fields[1]),
                fields.size() == 3 ? enumFromText<Curve>("curve", fields[2]) : Curve::Spline});
    }
    return keys;
}

/// One expression for all components, or one for each, between semicolons.
Formula formulaFromText(const Address& address, std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ';');
    if (parts.size() > 1) checkCount(address, parts.size());
    return {{parts.begin(), parts.end()}};
}

std::string textureSourceFromText(std::string_view text, Library& library) {
    if (!looksLikeFile(text) && text.find(':') != std::string_view::npos)
        return sourceFromText(std::string{text}, {});
    FileReader files = library.reader();
    const bool bundled =
        !files.exists(text) && files.exists(library.dataFolder() / "assets" / text);
    if (text.empty() || bundled) return std::string{text};
    requireFile(text, files);
    return normalPath(text).string();
}

/// `part` is what follows the parameter's name: nothing, ".filter", ".wrap" or ".flip".
TextureRef textureFromText(TextureRef texture, std::string_view part, std::string_view text,
                           Library& library) {
    if (part == ".filter") texture.filter = enumFromText<Filter>("filter", text);
    if (part == ".wrap") texture.wrap = enumFromText<Wrap>("wrap", text);
    if (part == ".flip") texture.flip = switchFromText(text);
    if (!part.empty()) return texture;
    const std::vector<std::string_view> faces = split(text, ',');
    texture.faces.clear();
    texture.source = faces.size() == 6 ? "" : textureSourceFromText(text, library);
    if (faces.size() == 6)
        for (const std::string_view face : faces)
            texture.faces.push_back(textureSourceFromText(face, library));
    return texture;
}

/// The ending of `name` that speaks of a texture's sampling, if it has one.
std::string_view texturePartOf(const Scene& scene, std::string_view name, Library& library) {
    for (const std::string_view part : {".filter", ".wrap", ".flip"}) {
        // An effect may have a parameter of its own that is called "wrap".
        if (name.ends_with(part) &&
            !attempt([&] { return findAddresses(scene, name, library); }).value)
            return part;
    }
    return {};
}

Setting settingFromText(const Scene& scene, const Address& address, const Assignment& assignment,
                        std::string_view part, Library& library) {
    const Parameter& parameter = address.parameter;
    if (parameter.type == ParameterType::Texture) {
        if (assignment.kind != AssignmentKind::Set) fail({}, "a texture cannot be animated");
        return textureFromText(std::get<TextureRef>(valueAt(scene, address, 0)), part,
                               assignment.value, library);
    }
    if (!part.empty()) fail({}, "'{}' is not a texture", parameter.name);
    if (assignment.kind == AssignmentKind::Set) return numbersFromText(address, assignment.value);
    if (assignment.kind == AssignmentKind::Key) return keysFromText(address, assignment.value);
    const Formula formula = formulaFromText(address, assignment.value);
    formulaAt(formula, scene.timeline.time);
    return formula;
}

}  // namespace

Assignment parseAssignment(AssignmentKind kind, const std::string& text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos || equals == 0) fail({}, "'{}' is not NAME=VALUE", text);
    const std::string_view view = text;
    return {kind, std::string{trim(view.substr(0, equals))},
            std::string{trim(view.substr(equals + 1))}};
}

void applyAssignment(Scene& scene, const Assignment& assignment, Library& library) {
    try {
        std::string_view name = assignment.name;
        const std::string_view part = texturePartOf(scene, name, library);
        name.remove_suffix(part.size());
        for (const Address& address : findAddresses(scene, name, library))
            assign(scene, address, settingFromText(scene, address, assignment, part, library));
    } catch (const Failure& failure) {
        constexpr std::array options{"--set", "--key", "--expr"};
        const Problem& cause = failure.problems().front();
        fail(cause.where, "{} {}: {}", options.at(static_cast<std::size_t>(assignment.kind)),
             assignment.name, cause.message);
    }
}

}  // namespace dapple
