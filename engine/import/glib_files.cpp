#include "import/glib_files.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace dapple {
namespace {

constexpr int usualNoiseSide = 64;

TextureRef glibNoise(TextureKind kind, int side) {
    return {fmt::format("{}noise{}{}", generatedPrefix, kind == TextureKind::Flat ? 2 : 3,
                        side == usualNoiseSide ? "" : fmt::format(":{}", side)),
            Filter::Linear};
}

int noiseUnitOf(TextureKind kind) {
    return kind == TextureKind::Flat ? glibNoise2Unit : glibNoise3Unit;
}

/// The side of the noise that glman itself keeps under such a name as "noise3d.064.tex".
std::optional<double> cachedNoiseSide(const Path& file) {
    const std::string name = lowerCase(file.filename().string());
    if (name.size() != 15 || !(name.starts_with("noise2d.") || name.starts_with("noise3d.")))
        return std::nullopt;
    return parseNumber(name.substr(8, 3));
}

}  // namespace

Path GlibFiles::locate(GlibWords words, std::string_view extension) {
    const GlibWord& word = words[0];
    std::string first{word.text};
    std::string spaced = first;
    for (const GlibWord& next : words.subspan(1)) spaced += fmt::format(" {}", next.text);
    for (std::string* name : {&first, &spaced}) {
        std::erase(*name, '"');
        std::ranges::replace(*name, '\\', '/');
    }
    for (const std::string& name : {first, spaced, first + std::string{extension}}) {
        const std::optional<Path> found = files_.find(notes_.folder(), name);
        if (found && *found != normalPath(notes_.folder() / name))
            notes_.warn(word, "'{}' is read from '{}', which differs in case", name,
                        found->lexically_relative(notes_.folder()).generic_string());
        if (found) return *found;
    }
    return normalPath(notes_.folder() / (word.text.starts_with('"') ? spaced : first));
}

bool GlibFiles::setTexture(std::string_view command, GlibWords words) {
    const TextureKind kind = command.ends_with("2d")   ? TextureKind::Flat
                             : command.ends_with("3d") ? TextureKind::Volume
                                                       : TextureKind::Cube;
    if (command == "texture2d" || command == "texture3d" || command == "cubemap") {
        load(kind, words);
    } else if (command == "noise2d" || command == "noise3d") {
        const Numbers side = glibNumbers(words.subspan(1), 1, notes_);
        if (!side.empty() && (side[0] < 4 || side[0] > limits::pictureSide))
            fail(notes_.at(words[0]), "noise cannot be {:g} texels a side", side[0]);
        bound_[{noiseUnitOf(kind), kind}] =
            glibNoise(kind, side.empty() ? usualNoiseSide : static_cast<int>(side[0]));
    } else if (command == "clamp" || command == "repeat") {
        wrap_ = command == "clamp" ? Wrap::Clamp : Wrap::Repeat;
    } else {
        return false;
    }
    return true;
}

void GlibFiles::load(TextureKind kind, GlibWords words) {
    const bool cube = kind == TextureKind::Cube;
    const Numbers units = glibNumbers(words.subspan(1).first(words.size() > 1 ? 1 : 0), 1, notes_);
    if (words.size() < (cube ? 8U : 3U) || units.empty())
        fail(notes_.at(words[0]), "{} needs a texture unit and {}", words[0].text,
             cube ? "six files: +X -X +Y -Y +Z -Z" : "a file");
    const int unit = glibUnit(units[0], notes_.at(words[0]));
    TextureRef& texture = bound_[{unit, kind}] = {.filter = Filter::Linear};
    if (cube) {
        for (std::size_t i = 2; i < 8; ++i)
            texture.faces.push_back(locate(words.subspan(i, 1)).string());
    } else if (words.size() < 4 || !parseNumber(words[2].text) || !parseNumber(words[3].text)) {
        const Path file = locate(words.subspan(2));
        const auto side = cachedNoiseSide(file);
        texture.source = file.string();
        if (side && !files_.exists(file)) texture = glibNoise(kind, static_cast<int>(*side));
    } else if (kind == TextureKind::Flat) {
        const glm::vec2 size = toVector<2>(glibNumbers(words.subspan(2), 2, notes_));
        if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limits::pictureSide)
            fail(notes_.at(words[0]), "a texture's sides are 1 to {}", limits::pictureSide);
        sizes_[unit] = size;
        drawInto(unit);
    } else {
        notes_.warn(words[0], "an empty 3D texture is for image stores, which Dapple lacks");
    }
}

std::optional<TextureRef> GlibFiles::textureFor(const GlibSampler& sampler) const {
    const auto found = bound_.find({sampler.unit, sampler.kind});
    if (found == bound_.end()) {
        if (sampler.kind == TextureKind::Cube || sampler.unit != noiseUnitOf(sampler.kind))
            return std::nullopt;
        return glibNoise(sampler.kind, usualNoiseSide);
    }
    TextureRef texture = found->second;
    if (Path{texture.source}.is_absolute()) texture.wrap = wrap_;
    return texture;
}

std::string GlibFiles::drawInto(int unit) {
    std::string name = fmt::format("unit{}", unit);
    bound_[{unit, TextureKind::Flat}] = {fmt::format("{}{}", bufferPrefix, name), Filter::Linear,
                                         Wrap::Clamp};
    return name;
}

glm::ivec2 GlibFiles::sizeOn(int unit) const {
    const auto found = sizes_.find(unit);
    return found == sizes_.end() ? glm::ivec2{0} : found->second;
}

}  // namespace dapple
