#include "glsl/isolate.hpp"

#include <algorithm>

namespace dapple {
namespace {

using Names = std::set<std::string_view>;

const Names& interfaceFunctions() {
    static const Names names{"tap",          "pictureAt",    "original",   "originalAt",
                             "saved",        "savedAt",      "sceneDepth", "sceneNormal",
                             "sceneDepthAt", "sceneNormalAt"};
    return names;
}

bool isInterface(TokenSpan tokens, std::size_t index) {
    const std::string_view name = tokens[index].text;
    if (name == "fragCoord" || name == "fragUv") return true;
    return index + 1 < tokens.size() && tokens[index + 1].text == "(" &&
           interfaceFunctions().contains(name);
}

bool usesNeighbouringFragments(std::string_view name) {
    static const Names names{"gl_FragCoord", "texture",           "textureOffset",
                             "textureProj",  "textureProjOffset", "textureQueryLod"};
    return names.contains(name) || name.starts_with("dFd") || name.starts_with("fwidth") ||
           name.starts_with("interpolateAt");
}

/// How much code there is, with each call written out.
struct CodeSize {
    std::size_t taps = 0;
    std::size_t tokens = 0;

    void add(const CodeSize& other) {
        constexpr std::size_t most = 1'000'000;  // Nested calls multiply, and could overflow.
        taps = std::min(taps + other.taps, most);
        tokens = std::min(tokens + other.tokens, most);
    }
};

/// Walks everything that a function reaches.
class StageWalk {
public:
    explicit StageWalk(const Outline& outline) : outline_{outline} {}

    CodeSize visit(std::string_view name) {
        if (const auto [seen, isNew] = sizes_.try_emplace(name); !isNew) return seen->second;
        CodeSize size;
        for (const Declaration& declared : outline_.declarations()) {
            if (declared.name.text != name) continue;
            const bool isVariable = declared.kind == DeclarationKind::Variable;
            facts_.needsFragment |= isVariable && declared.storage.empty();
            size.add(visitTokens(isVariable ? declared.value : declared.statement));
        }
        return sizes_[name] = size;
    }

    bool reached(std::string_view name) const { return sizes_.contains(name); }
    const StageFacts& facts() const { return facts_; }

private:
    CodeSize visitTokens(TokenSpan tokens) {
        CodeSize size{.tokens = tokens.size()};
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const std::string_view name = tokens[i].text;
            if (tokens[i].kind != TokenKind::Name || (i > 0 && tokens[i - 1].text == ".")) continue;
            facts_.loops |= name == "for" || name == "while";
            facts_.discards |= name == "discard";
            facts_.needsFragment |= usesNeighbouringFragments(name);
            if (outline_.find(name)) {
                size.add(visit(name));
            } else if (isInterface(tokens, i)) {
                facts_.interface.emplace(name);
                if (name == "tap" || name == "sceneDepth" || name == "sceneNormal")
                    size.taps += noteTap(tokens.subspan(i + 1));
            }
        }
        return size;
    }

    std::size_t noteTap(TokenSpan call) {
        const std::vector<TokenSpan> offsets =
            splitAt(call.subspan(1, closingBracket(call, 0) - 1), ",");
        if (offsets.size() != 2) return 0;
        facts_.tapsSideways |= textOf(offsets[0]) != "0";
        facts_.tapsUpAndDown |= textOf(offsets[1]) != "0";
        return 1;
    }

    const Outline& outline_;
    std::map<std::string_view, CodeSize> sizes_;
    StageFacts facts_;
};

/// The tokens that name a struct's members where it is declared. Like swizzles, they keep their
/// names.
std::set<const char*> memberNames(const Outline& outline) {
    std::set<const char*> members;
    for (const Declaration& declared : outline.declarations()) {
        if (declared.kind != DeclarationKind::Struct) continue;
        const TokenSpan tokens = declared.statement;
        for (std::size_t i = 0; i + 1 < tokens.size() && tokens[i].text != "}"; ++i)
            if (const std::string_view next = tokens[i + 1].text;
                next == ";" || next == "," || next == "[")
                members.insert(tokens[i].text.data());
    }
    return members;
}

/// Whether `directive` defines a macro that stands for a swizzle or a member, as in `pixel.MACRO`.
bool definesMember(TokenSpan directive, TokenSpan code) {
    const auto isUse = [&](const Token& dot, const Token& name) {
        return dot.text == "." && name.text == directive[2].text;
    };
    return isDirective(directive, 0, "define") &&
           std::ranges::adjacent_find(code, isUse) != code.end();
}

/// Names that GLSL 3.30 leaves free, and the version that compute shaders need does not.
bool isLaterKeyword(std::string_view name) {
    static const Names names{"sample", "buffer", "shared", "patch", "precise", "resource"};
    return names.contains(name);
}

void prefixNames(TokenSpan tokens, const Outline& outline, const std::string& prefix,
                 Rewriter& rewriter) {
    const std::set<const char*> members = memberNames(outline);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view name = tokens[i].text;
        const bool isMember = (i > 0 && tokens[i - 1].text == ".") || members.contains(name.data());
        const Declaration* declared = outline.find(name);
        const bool isMacro = declared && declared->kind == DeclarationKind::Macro;
        const bool isOwn = declared || isInterface(tokens, i);
        if (isMacro || isLaterKeyword(name) || (isOwn && !isMember))
            rewriter.replace(name, prefix + std::string{name});
    }
}

}  // namespace

StageFacts inspectStage(const Outline& outline, std::string_view function) {
    StageWalk walk(outline);
    const CodeSize size = walk.visit(function);
    StageFacts facts = walk.facts();
    facts.taps = size.taps;
    facts.length = size.tokens;
    return facts;
}

// Without an underscore, since two in a row are reserved and a name may start with one.
std::string slotPrefix(std::size_t slot) { return fmt::format("dp{}x", slot); }

std::string withoutSlotPrefixes(std::string_view text) {
    std::string plain{text};
    for (std::size_t at = plain.find("dp"); at != std::string::npos;
         at = plain.find("dp", at + 1)) {
        const std::size_t end = plain.find_first_not_of("0123456789", at + 2);
        if (end != std::string::npos && end > at + 2 && plain[end] == 'x')
            plain.erase(at, end + 1 - at);
    }
    return plain;
}

Source isolateStage(const Source& code, std::string_view function, const std::string& prefix,
                    const Constants& constants) {
    const Outline outline(code.text());
    StageWalk walk(outline);
    walk.visit(function);
    Rewriter rewriter(code.text());
    for (const Declaration& declared : outline.declarations()) {
        if (declared.kind == DeclarationKind::Function && !walk.reached(declared.name.text))
            rewriter.replace(textOf(declared.statement), "");
        else if (declared.storage == "uniform" && constants.contains(declared.name.text))
            rewriter.replace(declared.name.text,
                             fmt::format("{}{}AsUniform", prefix, declared.name.text));
    }
    for (const TokenSpan directive : outline.directives()) {
        if (isDirective(directive, 0, "version") || isDirective(directive, 0, "pragma") ||
            isDirective(directive, 0, "extension"))
            rewriter.replace(textOf(directive), "");
        else if (directive.size() > 2)
            prefixNames(directive.subspan(
                            2, definesMember(directive, outline.code()) ? 1 : std::dynamic_extent),
                        outline, prefix, rewriter);
    }
    prefixNames(outline.code(), outline, prefix, rewriter);
    return code.withText(rewriter.result());
}

}  // namespace dapple
