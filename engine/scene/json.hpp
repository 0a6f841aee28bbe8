// JSON as people write it: each value knows its line, and asking for the wrong type names it.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/problem.hpp"

namespace dapple {

struct Json {
    enum class Type { Null, Boolean, Number, Text, Array, Object };

    Type type = Type::Null;
    std::string name;         ///< Its key, or the key of the array that it is in.
    std::string scalar;       ///< A text's content; a number or a boolean as it is written.
    std::vector<Json> parts;  ///< An array's items or an object's members, in the file's order.
    std::shared_ptr<const Path> file;
    int line = 0;

    Location where() const;

    /// Each of these fails on a value of another type.
    bool boolean() const;
    double number() const;
    double number(double least, double most) const;
    int whole(int least, int most) const;
    const std::string& text() const;
    const std::vector<Json>& items(std::size_t most) const;
    const std::vector<Json>& members() const;
    /// The position of its text among `names`.
    std::size_t oneOf(std::span<const std::string> names) const;

    /// An object's member, or null.
    const Json* find(std::string_view key) const;
    const Json& at(std::string_view key) const;
    /// Fails on a member with any other key, suggesting the nearest.
    void allowOnly(const std::vector<std::string>& keys) const;

    static Json ofBoolean(bool value);
    /// The shortest text that reads back as the same number.
    static Json ofNumber(float value);
    static Json ofNumber(double value);
    static Json ofNumber(int value);
    static Json ofText(std::string text);
    static Json array(std::vector<Json> items = {});
    static Json object();
    void add(std::string key, Json member);
};

enum class RepeatedKeys { Refused, Kept };

/// Comments are allowed. `text` begins at `firstLine` of `file`.
Json parseJson(std::string_view text, const Path& file, int firstLine = 1,
               RepeatedKeys repeated = RepeatedKeys::Refused);
/// Indented, with whatever is short on one line.
std::string printJson(const Json& json);

}  // namespace dapple
