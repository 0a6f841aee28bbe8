#include "import/glib_program.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "glsl/builtins.hpp"
#include "glsl/includes.hpp"
#include "glsl/outline.hpp"
#include "glsl/types.hpp"

namespace dapple {
namespace {

int defaultUnitOf(const Declaration& sampler) {
    const TokenSpan qualifiers = sampler.qualifiers;
    for (std::size_t i = 0; i + 2 < qualifiers.size(); ++i)
        if (const auto unit = parseNumber(qualifiers[i + 2].text);
            unit && qualifiers[i].text == "binding")
            return static_cast<int>(std::min(*unit, 1024.0));
    if (sampler.name.text == "Noise2") return glibNoise2Unit;
    return sampler.name.text == "Noise3" ? glibNoise3Unit : 0;
}

std::optional<float> truthOf(const GlibWord& word) {
    const std::string text = lowerCase(word.text);
    if (text == "true") return 1.0f;
    return text == "false" ? std::optional{0.0f} : std::nullopt;
}

bool isUniformName(const GlibWord& word) {
    const char first = static_cast<char>(word.text[0] | ' ');
    return ((first >= 'a' && first <= 'z') || word.text[0] == '_') && !truthOf(word);
}

/// How many of `words` are one value. One whose bracket never closes ends with its line.
std::size_t valueLength(GlibWords words) {
    if (words.empty() || !opensGlibValue(words[0]))
        return std::ranges::find_if(words, isUniformName) - words.begin();
    const auto end = std::ranges::find_if(words.subspan(1), [](const GlibWord& word) {
        return word.text.find_first_of("<>{}[]") == 0;
    });
    if (end != words.end() && !opensGlibValue(*end)) return end + 1 - words.begin();
    return std::ranges::find_if(words, isUniformName) - words.begin();
}

Numbers valueOf(GlibWords value, GlibNotes& notes) {
    for (const GlibWord& word : value)
        if (const auto truth = truthOf(word)) return {*truth};
    return glibNumbers(value, opensGlibValue(value[0]) ? 3 : 1, notes);
}

/// Braces also hold positions, which a colour picker could not show.
std::string vectorControl(const Numbers& numbers) {
    const auto [low, high] = std::ranges::minmax(numbers);
    if (numbers.size() >= 3 && low >= 0 && high <= 1) return "[color]";
    return fmt::format("[-{0}, {0}]", std::min(2 * std::max({-low, high, 1.0f}), 1e30f));
}

}  // namespace

int glibUnit(float number, const Location& where) {
    if (number < 0 || number > 255) fail(where, "a texture unit is 0 to 255, not {:g}", number);
    return static_cast<int>(number);
}

bool opensGlibValue(const GlibWord& word) { return word.text.find_first_of("<{[") == 0; }

GlibProgram::GlibProgram(std::string name, const SurfaceFiles& surface, const Path& shaderFolder,
                         FileReader& files)
    : material{.name = std::move(name), .files = surface} {
    for (const auto& stage : surface.stages) {
        const auto source = attempt([&] { return readSource(stage.second, shaderFolder, files); });
        whole_ = whole_ && source.value;
        if (!source.value) continue;
        const Outline outline(source.value->text());
        for (const Declaration& uniform : outline.variables("uniform")) {
            types_.emplace(uniform.name.text,
                           fmt::format("{}{}", uniform.type, textOf(uniform.arraySize)));
            const auto type = parseType(uniform.type);
            if (type && type->base == ParameterType::Texture &&
                outline.mentions(uniform.name.text) > 1)
                samplers.emplace(uniform.name.text,
                                 GlibSampler{type->textureKind, defaultUnitOf(uniform)});
        }
    }
}

GlibWords GlibProgram::setUniform(GlibWords words, GlibNotes& notes) {
    const GlibWord& name = words[0];
    if (!isUniformName(name)) {
        if (name.text != ",") notes.warn(name, "'{:.40}' follows no uniform's name", name.text);
        return words.subspan(std::max<std::size_t>(valueLength(words), 1));
    }
    const GlibWords value = words.subspan(1, valueLength(words.subspan(1)));
    const Numbers numbers = value.empty() ? Numbers{} : valueOf(value, notes);
    if (numbers.empty()) {
        notes.warn(name, "'{:.40}' has no value", name.text);
    } else if (declares(name.text)) {
        setNumbers(name, value[0].text[0], numbers, notes);
    } else if (whole_) {
        std::vector<std::string> known;
        for (const auto& entry : types_) known.push_back(entry.first);
        notes.warn(name, "no shader of '{}' declares the uniform '{:.40}'{}", material.name,
                   name.text, suggestion(name.text, known));
    }
    return words.subspan(1 + value.size());
}

void GlibProgram::setNumbers(const GlibWord& name, char bracket, Numbers numbers,
                             GlibNotes& notes) {
    const std::string key{name.text};
    const std::optional<GlslType> type = parseType(types_.at(key));
    std::string control;
    if (bracket == '<' && numbers.size() > 1) {
        if (numbers.size() != 3)
            notes.warn(name, "the slider of '{}' has {} numbers, not <least start most>", key,
                       numbers.size());
        const float last = numbers[std::min<std::size_t>(2, numbers.size() - 1)];
        const auto [least, most] = std::minmax({numbers[0], last});
        numbers = {numbers[1]};
        if (numbers[0] < least || numbers[0] > most)
            notes.warn(name, "'{}' starts at {:g}, outside its slider", key, numbers[0]);
        control = fmt::format("[{}, {}]", least, most);
    } else if (bracket == '<') {
        control = "[0, 1]";
    } else if (bracket == '{' && type) {
        if (numbers.size() == 3) numbers.push_back(1);
        numbers.resize(type->components());
        control = vectorControl(numbers);
    }

    if (type && type->base == ParameterType::Texture) {
        if (const auto sampler = samplers.find(key); sampler != samplers.end())
            sampler->second = {type->textureKind, glibUnit(numbers[0], notes.at(name)), name};
        return;
    }
    if (type && type->base == ParameterType::Bool) control.clear();
    if (!material.settings.insert_or_assign(key, std::move(numbers)).second)
        notes.warn(name, "'{}' is set twice; the later value counts", key);
    if (!control.empty() || builtInUniform(key) != Driven::NotBuiltIn)
        material.files.controls[key] = control;
}

void GlibProgram::startTimer(double period) {
    if (declares("Timer"))
        material.settings.try_emplace("Timer", Formula{{fmt::format("fract(t / {:g})", period)}});
}

}  // namespace dapple
