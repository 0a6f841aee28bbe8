// JSON's syntax. The only file of the engine that includes the JSON library.
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "base/limits.hpp"
#include "scene/json.hpp"

namespace dapple {
namespace {

/// Builds the tree from the parser's events. The stream's position gives each value its line.
class JsonBuilder : public nlohmann::json::json_sax_t {
public:
    JsonBuilder(std::string_view text, const Path& file, int firstLine, RepeatedKeys repeated)
        : text_{text},
          stream_{std::string{text}},
          file_{std::make_shared<const Path>(file)},
          line_{firstLine},
          repeated_{repeated} {}

    Json build() {
        open_.emplace_back();
        nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json, true, true);
        return std::move(open_.front().json.parts.front());
    }

    bool null() override { return append({}); }
    bool boolean(bool value) override { return append(Json::ofBoolean(value)); }
    bool number_integer(number_integer_t value) override {
        return append(Json::ofNumber(static_cast<double>(value)));
    }
    bool number_unsigned(number_unsigned_t value) override {
        return append(Json::ofNumber(static_cast<double>(value)));
    }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return append(Json::ofNumber(value));
    }
    bool string(string_t& text) override { return append(Json::ofText(std::move(text))); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*count*/) override { return begin(Json::object()); }
    bool start_array(std::size_t /*count*/) override { return begin(Json::array()); }
    bool end_object() override { return end(); }
    bool end_array() override { return end(); }

    bool key(string_t& key) override {
        if (!open_.back().keys.insert(key).second && repeated_ == RepeatedKeys::Refused)
            fail({*file_, currentLine()}, R"(the key "{}" comes twice)", key);
        open_.back().nextName = key;
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        // The library's text begins with its own error number and position.
        std::string_view cause = error.what();
        cause.remove_prefix(cause.find("] ") + 2);
        if (cause.starts_with("parse error")) cause.remove_prefix(cause.find(": ") + 2);
        fail({*file_, currentLine()}, "{}", cause.substr(0, 200));
    }

private:
    struct Open {
        Json json;
        std::string nextName;
        std::set<std::string> keys;
    };

    /// The last character read is left out: the parser reads one past the end of a number.
    int currentLine() {
        const std::size_t read = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        for (; counted_ + 1 < read; ++counted_) line_ += text_[counted_] == '\n' ? 1 : 0;
        return line_;
    }

    Json located(Json json) {
        if (++values_ > limits::jsonValues)
            fail({*file_, line_}, "more than the limit of {} values", limits::jsonValues);
        json.name = open_.back().nextName;
        json.file = file_;
        json.line = currentLine();
        return json;
    }

    bool append(Json json) {
        open_.back().json.parts.push_back(located(std::move(json)));
        return true;
    }

    bool begin(Json json) {
        if (std::ssize(open_) > limits::jsonDepth)
            fail({*file_, currentLine()}, "nested deeper than the limit of {}", limits::jsonDepth);
        // Each item repeats its array's name for messages, so a long one would fill the memory.
        open_.push_back({located(std::move(json)), open_.back().nextName.substr(0, 40), {}});
        return true;
    }

    bool end() {
        Json done = std::move(open_.back().json);
        open_.pop_back();
        open_.back().json.parts.push_back(std::move(done));
        return true;
    }

    std::string_view text_;
    std::istringstream stream_;
    std::shared_ptr<const Path> file_;
    int line_;
    RepeatedKeys repeated_;
    std::size_t counted_ = 0;
    std::size_t values_ = 0;
    std::vector<Open> open_;
};

std::string inQuotes(const std::string& text) {
    try {
        return nlohmann::json(text).dump();
    } catch (const nlohmann::json::type_error&) {
        fail({}, "'{}' cannot be saved, because it is not UTF-8", text);
    }
}

/// `used` columns of the line are taken, of which `indent` are blank.
std::string printValue(const Json& json, std::size_t indent, std::size_t used) {
    constexpr std::size_t lineWidth = 100;
    if (json.type == Json::Type::Null) return "null";
    if (json.type == Json::Type::Text) return inQuotes(json.scalar);
    if (!json.scalar.empty()) return json.scalar;

    const bool object = json.type == Json::Type::Object;
    std::vector<std::string> parts;
    for (const Json& part : json.parts) {
        const std::string key = object ? inQuotes(part.name) + ": " : "";
        parts.push_back(key + printValue(part, indent + 2, indent + 2 + key.size()));
    }
    const char open = object ? '{' : '[';
    const char close = object ? '}' : ']';
    std::string line = fmt::format("{}{}{}", open, fmt::join(parts, ", "), close);
    const bool fits = indent > 0 && used + line.size() < lineWidth;
    const bool numbers = !object && std::ranges::all_of(json.parts, [](const Json& part) {
        return part.type == Json::Type::Number;
    });
    if (numbers || fits) return line;
    const std::string margin = '\n' + std::string(indent, ' ');
    return fmt::format("{}{}  {}{}{}", open, margin, fmt::join(parts, ',' + margin + "  "), margin,
                       close);
}

}  // namespace

Json parseJson(std::string_view text, const Path& file, int firstLine, RepeatedKeys repeated) {
    return JsonBuilder{text, file, firstLine, repeated}.build();
}

std::string printJson(const Json& json) { return printValue(json, 0, 0) + '\n'; }

}  // namespace dapple
