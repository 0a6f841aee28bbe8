#include "glsl/includes.hpp"

#include <algorithm>
#include <bit>

#include "base/text.hpp"
#include "glsl/lexer.hpp"

namespace dapple {
namespace {

class Flattener {
public:
    Flattener(const Path& shaderFolder, FileReader& files)
        : shaderFolder_{shaderFolder}, files_{files} {}

    void add(const Path& file) {
        open_.push_back(file);
        seen_.insert(file);
        const std::string text = files_.text(file, limits::expandedShaderBytes);
        const Tokens tokens = codeTokens(text);
        std::string_view rest = text;
        int line = 1;
        for (const TokenSpan directive : directivesIn(tokens)) {
            if (!isReplaced(directive)) continue;
            source_.append(rest.substr(0, directive[0].text.data() - rest.data()), {file, line});
            line = directive.back().line;
            const std::string_view last = directive.back().text;
            rest.remove_prefix(last.data() + last.size() - rest.data());
            if (isDirective(directive, 0, "include")) include(directive, {file, line});
        }
        source_.append(rest, {file, line});
        if (source_.text().size() > limits::expandedShaderBytes)
            fail({open_[0]}, "with its includes the shader is larger than the limit of {} MiB",
                 limits::expandedShaderBytes >> 20);
        open_.pop_back();
    }

    Source take() { return std::move(source_); }

private:
    bool isReplaced(TokenSpan directive) const {
        return isDirective(directive, 0, "include") || isDirective(directive, 0, "line") ||
               contains(directive, "GL_GOOGLE_include_directive") ||
               (open_.size() > 1 && isDirective(directive, 0, "version"));
    }

    void include(TokenSpan directive, const Location& where) {
        const std::string_view quoted = textOf(directive.subspan(2));
        if (quoted.size() < 3 || (quoted[0] != '"' && quoted[0] != '<'))
            fail(where, "an include is written like #include \"lib/color.glsl\"");
        const std::string_view name = quoted.substr(1, quoted.size() - 2);
        auto file = files_.find(where.file.parent_path(), name);
        if (!file) file = files_.find(shaderFolder_, name);
        if (!file)
            fail(where, "cannot find the include '{}' beside this file or in {}", name,
                 shaderFolder_.string());
        if (const auto start = std::ranges::find(open_, *file); start != open_.end()) {
            std::string cycle;
            for (auto step = start; step != open_.end(); ++step)
                cycle += step->filename().string() + " -> ";
            fail(where, "the includes form a cycle: {}{}", cycle, file->filename().string());
        }
        if (std::ssize(open_) > limits::includeDepth)
            fail(where, "includes are nested deeper than the limit of {}", limits::includeDepth);
        if (!seen_.contains(*file)) add(*file);
    }

    const Path& shaderFolder_;
    FileReader& files_;
    std::vector<Path> open_;
    std::set<Path> seen_;
    Source source_;
};

std::string describeStray(std::string_view stray) {
    if (stray.starts_with("\xC2\xA0")) return "a no-break space";
    if (stray.starts_with("\xEF\xBB\xBF")) return "a byte-order mark";
    if (stray.starts_with("\xE2\x80\x8B")) return "a zero-width space";
    if (static_cast<unsigned char>(stray[0]) < 0x80) return "a control character";
    // In UTF-8 a first byte starts with a 1 bit for each byte of its character, and the rest with
    // one.
    const auto leadingOnes = [](unsigned char byte) { return std::countl_one(byte); };
    const int length = leadingOnes(stray[0]);
    const std::string_view character = stray.substr(0, length);
    if (length < 2 || length > 4 || std::ranges::count(character, 1, leadingOnes) != length - 1)
        return fmt::format("the byte {:#04x}", static_cast<unsigned char>(stray[0]));
    return fmt::format("the non-ASCII character '{}'", character);
}

}  // namespace

Source readSource(const Path& file, const Path& shaderFolder, FileReader& files) {
    Flattener flattener(shaderFolder, files);
    flattener.add(normalPath(file));
    Source source = flattener.take();
    checkCharacters(source);
    return source;
}

void checkCharacters(const Source& source) {
    const std::string_view text = source.text();
    for (const Token& token : tokenize(text)) {
        if (token.kind != TokenKind::Stray) continue;
        const std::size_t offset = token.text.data() - text.data();
        const std::size_t column = offset - (text.rfind('\n', offset) + 1) + 1;
        fail(source.origin(token.line), "column {} has {}, which GLSL allows only in comments",
             column, describeStray(token.text));
    }
}

}  // namespace dapple
