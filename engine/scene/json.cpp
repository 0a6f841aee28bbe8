#include "scene/json.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"

namespace dapple {
namespace {

std::string subjectOf(const Json& json) {
    return json.name.empty() ? "the file's content" : '"' + json.name + '"';
}

const Json& expectType(const Json& json, Json::Type type) {
    constexpr std::array names{"null",           "true or false", "a number",
                               "text in quotes", "a [list]",      "an {object}"};
    if (json.type != type)
        fail(json.where(), "{} must be {}, not {}", subjectOf(json), names[static_cast<int>(type)],
             names[static_cast<int>(json.type)]);
    return json;
}

template <class Number>
Json numberJson(Number value) {
    if (!std::isfinite(value)) fail({}, "{} is not a number that can be saved", value);
    return {.type = Json::Type::Number, .scalar = fmt::format("{}", value)};
}

}  // namespace

Location Json::where() const { return {file ? *file : Path{}, line}; }

bool Json::boolean() const { return expectType(*this, Type::Boolean).scalar == "true"; }

double Json::number() const {
    const std::optional<double> value = parseNumber(expectType(*this, Type::Number).scalar);
    if (!value) fail(where(), "{} is out of range for {}", scalar, subjectOf(*this));
    return *value;
}

double Json::number(double least, double most) const {
    const double value = number();
    if (value < least || value > most)
        fail(where(), "{} must be from {} to {}, not {}", subjectOf(*this), least, most, scalar);
    return value;
}

int Json::whole(int least, int most) const {
    const double value = number(least, most);
    if (value != std::floor(value))
        fail(where(), "{} must be a whole number, not {}", subjectOf(*this), scalar);
    return static_cast<int>(value);
}

const std::string& Json::text() const { return expectType(*this, Type::Text).scalar; }

const std::vector<Json>& Json::items(std::size_t most) const {
    if (expectType(*this, Type::Array).parts.size() > most)
        fail(where(), "{} has {} entries; the limit is {}", subjectOf(*this), parts.size(), most);
    return parts;
}

const std::vector<Json>& Json::members() const { return expectType(*this, Type::Object).parts; }

std::size_t Json::oneOf(std::span<const std::string> names) const {
    const auto found = std::ranges::find(names, text());
    if (found == names.end())
        fail(where(), "'{}' is not a choice for {}; there are {}", scalar, subjectOf(*this),
             fmt::join(names, ", "));
    return found - names.begin();
}

const Json* Json::find(std::string_view key) const {
    const auto found = std::ranges::find(members(), key, &Json::name);
    return found == parts.end() ? nullptr : &*found;
}

const Json& Json::at(std::string_view key) const {
    const Json* member = find(key);
    if (!member) fail(where(), R"({} needs "{}")", subjectOf(*this), key);
    return *member;
}

void Json::allowOnly(const std::vector<std::string>& keys) const {
    for (const Json& member : members()) {
        if (std::ranges::count(keys, member.name) > 0) continue;
        const std::string nearest = suggestion(member.name, keys);
        fail(member.where(), R"(unknown key "{}"{})", member.name,
             nearest.empty() ? fmt::format("; here there are {}", fmt::join(keys, ", ")) : nearest);
    }
}

Json Json::ofBoolean(bool value) {
    return {.type = Type::Boolean, .scalar = value ? "true" : "false"};
}
Json Json::ofNumber(float value) { return numberJson(value); }
Json Json::ofNumber(double value) { return numberJson(value); }
Json Json::ofNumber(int value) { return numberJson(value); }
Json Json::ofText(std::string text) { return {.type = Type::Text, .scalar = std::move(text)}; }
Json Json::array(std::vector<Json> items) {
    return {.type = Type::Array, .parts = std::move(items)};
}
Json Json::object() { return {.type = Type::Object}; }

void Json::add(std::string key, Json member) {
    member.name = std::move(key);
    parts.push_back(std::move(member));
}

}  // namespace dapple
