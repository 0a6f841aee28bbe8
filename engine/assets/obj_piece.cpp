#include "assets/obj_piece.hpp"

#include <tiny_obj_loader.h>

#include <algorithm>
#include <istream>
#include <limits>
#include <set>

#include "assets/obj_words.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace dapple {
namespace {

constexpr float unusable = std::numeric_limits<float>::quiet_NaN();

/// tinyobjloader reads from this stream, which checks each statement and hands over only the sound
/// ones, one at a time. So when the library calls back with the values, the line is still known.
class PieceParser : public std::streambuf {
public:
    PieceParser(std::string_view text, const ObjCounts& before, const ObjCounts& total,
                const Path& file, ObjContent& content)
        : lines_{text, before.lines + 1},
          firstPosition_{before.positions},
          seen_{before},
          total_{total},
          endsInMidLine_{!text.ends_with('\n')},
          file_{file},
          content_{content} {}

    ObjExtras parse() {
        tinyobj::callback_t calls;
        calls.vertex_cb = [](void* self, double x, double y, double z, double /*w*/) {
            static_cast<PieceParser*>(self)->addPosition({x, y, z});
        };
        calls.texcoord_cb = [](void* self, double s, double t, double /*r*/) {
            auto& parser = *static_cast<PieceParser*>(self);
            parser.addTexCoord(parser.inRange({s, t, 0}));
        };
        calls.normal_cb = [](void* self, double x, double y, double z) {
            auto& parser = *static_cast<PieceParser*>(self);
            parser.addNormal(directionOr(parser.inRange({x, y, z}), glm::vec3{unusable}));
        };
        calls.index_cb = [](void* self, tinyobj::index_t* indices, int count) {
            static_cast<PieceParser*>(self)->addFace({indices, static_cast<std::size_t>(count)});
        };
        std::istream stream{this};
        stream.exceptions(std::ios::badbit);  // Lets a Failure through.
        tinyobj::LoadObjWithCallback(stream, calls, this);
        return std::move(extras_);
    }

private:
    int_type underflow() override {
        while (lines_.next(statement_)) {
            handed_.assign(statement_.text).push_back('\n');
            if (!check()) continue;
            setg(handed_.data(), handed_.data(), handed_.data() + handed_.size());
            return traits_type::to_int_type(handed_.front());
        }
        return traits_type::eof();
    }

    Location here() const { return {file_, statement_.line}; }

    template <class... Args>
    void note(ObjQuirk quirk, fmt::format_string<Args...> text, Args&&... args) {
        if (!extras_.quirks.contains(quirk))
            extras_.quirks[quirk] = warning(here(), text, std::forward<Args>(args)...);
    }

    /// Returns whether the statement is for tinyobjloader.
    bool check() {
        switch (statement_.kind) {
            case ObjKeyword::Face: return checkFace();
            case ObjKeyword::Position: checkPosition(); return true;
            case ObjKeyword::TexCoord:
                if (areFinite(1)) return true;
                note(ObjQuirk::BadTexCoord, "(s,t) that are not finite are made afresh");
                addTexCoord(glm::vec2{unusable});
                return false;
            case ObjKeyword::Normal:
                if (areFinite(3)) return true;
                addNormal(glm::vec3{unusable});
                return false;
            case ObjKeyword::Other: noteOther();
        }
        return false;
    }

    bool checkFace() {
        std::size_t corners = 0;
        for (ObjWords words{statement_.rest}; words.next(); ++corners) {
            if (!words.takeCorner())
                fail(here(), "{} is not a corner such as 7, 7/2, 7//4 or 7/2/4",
                     quotedWord(words.word()));
            if (words.endsInSlash()) blankEmptySlots(words.word());
        }
        if (corners > limits::faceCorners)
            fail(here(), "the face has {} corners, over the limit of {}", corners,
                 limits::faceCorners);
        if (corners >= 3) return true;
        if (endsInMidLine_ && lines_.nextLine() > total_.lines)
            fail(here(), "the file is cut short in the middle of a face");
        note(ObjQuirk::ShortFace, "faces with fewer than 3 corners are left out");
        return false;
    }

    /// After "1//" the library would read the next corner's number as this one's normal.
    void blankEmptySlots(std::string_view corner) {
        const std::size_t start = corner.data() - statement_.text.data();
        const std::size_t kept = corner.find_last_not_of('/') + 1;
        handed_.replace(start + kept, corner.size() - kept, corner.size() - kept, ' ');
    }

    void checkPosition() {
        std::size_t count = 0;
        for (ObjWords words{statement_.rest}; words.next(); ++count)
            if (!words.takeNumber()) fail(here(), "{}", whyNotANumber(words.word()));
        if (count < 3 || count == 5 || count > 7)
            fail(here(), "a vertex has x y z and perhaps r g b, but this has {} numbers", count);
        if (count >= 6) addColor();
    }

    bool areFinite(std::size_t needed) const {
        std::size_t count = 0;
        for (ObjWords words{statement_.rest}; words.next(); ++count) {
            if (words.takeNumber()) continue;
            if (isNonFiniteWord(words.word())) return false;
            fail(here(), "{}", whyNotANumber(words.word()));
        }
        if (count < needed) fail(here(), "'{}' has too few numbers", statement_.keyword);
        return true;
    }

    void noteOther() {
        static const std::set<std::string_view> harmless{
            "g",      "o",          "mg",        "vp",       "cstype",   "deg", "bmat",
            "step",   "parm",       "trim",      "hole",     "scrv",     "sp",  "end",
            "con",    "curv2",      "bevel",     "c_interp", "d_interp", "lod", "maplib",
            "usemap", "shadow_obj", "trace_obj", "ctech",    "stech"};
        const std::string_view keyword = statement_.keyword;
        if (keyword == "mtllib" || keyword == "usemtl" || keyword == "s")
            extras_.settings.push_back({std::string{keyword}, std::string{trim(statement_.rest)},
                                        statement_.line, seen_.faces});
        else if (keyword == "surf" || keyword == "curv")
            note(ObjQuirk::FreeForm, "free-form surfaces and curves are left out");
        else if (keyword == "l")
            note(ObjQuirk::Lines, "lines are left out");
        else if (keyword == "p")
            note(ObjQuirk::Points, "points are left out");
        else if (!harmless.contains(keyword))
            note(ObjQuirk::UnknownStatement, "unknown statements such as {} are left out",
                 quotedWord(keyword));
    }

    glm::dvec3 inRange(glm::dvec3 numbers) const {
        constexpr double largest = std::numeric_limits<float>::max();
        for (int i = 0; i < 3; ++i)
            if (!(std::abs(numbers[i]) <= largest))
                fail(here(), "number too large: {}", quotedWord(words(statement_.rest)[i]));
        return numbers;
    }

    void addPosition(glm::dvec3 position) {
        content_.mesh.positions[seen_.positions++] = inRange(position);
    }
    void addTexCoord(glm::vec2 texCoord) { content_.mesh.texCoords[seen_.texCoords++] = texCoord; }
    void addNormal(glm::vec3 normal) {
        if (std::isnan(normal.x))
            note(ObjQuirk::BadNormal, "normals that are zero or not finite are made afresh");
        content_.mesh.normals[seen_.normals++] = normal;
    }

    /// tinyobjloader's callbacks leave colours out.
    void addColor() {
        std::string_view rest = statement_.rest;
        for (int i = 0; i < 3; ++i) takeWord(rest);
        glm::vec3 color;
        for (int i = 0; i < 3; ++i) {
            const std::string_view word = takeWord(rest);
            const std::optional<double> number = parseNumber(word);
            if (!number) fail(here(), "the colour {} is out of range", quotedWord(word));
            color[i] = std::max(static_cast<float>(*number), 0.0f);
        }
        extras_.colors.resize(seen_.positions - firstPosition_, glm::vec3{-1});
        extras_.colors.push_back(color);
    }

    /// An index counts from 1, or back from the latest; `seen` of the `total` came before it.
    std::uint32_t resolve(int index, std::size_t seen, std::size_t total,
                          std::string_view what) const {
        const std::size_t resolved = index < 0 ? seen + index : index - std::size_t{1};
        if (resolved < total) return resolved;
        if (index == 0) fail(here(), "index 0 is not allowed; OBJ counts {} from 1", what);
        fail(here(), "index {} is out of range; the file has {} {}{}", index,
             index < 0 ? seen : total, what, index < 0 ? " before this line" : "");
    }

    /// Index 0 stands for none here, which Cinema 4D writes out.
    void addFace(std::span<const tinyobj::index_t> indices) {
        for (const tinyobj::index_t& index : indices) {
            Corner& corner = content_.mesh.corners[seen_.corners++];
            corner.position =
                resolve(index.vertex_index, seen_.positions, total_.positions, "vertices");
            if (index.texcoord_index != 0 && total_.texCoords == 0)
                note(ObjQuirk::AbsentTexCoords,
                     "faces use (s,t), but the file has none; they are made afresh");
            else if (index.texcoord_index != 0)
                corner.texCoord = resolve(index.texcoord_index, seen_.texCoords, total_.texCoords,
                                          "texture coordinates");
            if (index.normal_index != 0 && total_.normals == 0)
                note(ObjQuirk::AbsentNormals,
                     "faces use normals, but the file has none; they are made afresh");
            else if (index.normal_index != 0)
                corner.normal =
                    resolve(index.normal_index, seen_.normals, total_.normals, "normals");
        }
        content_.faceStarts[++seen_.faces] = seen_.corners;
    }

    ObjLines lines_;
    ObjStatement statement_;
    std::string handed_;
    std::size_t firstPosition_;
    ObjCounts seen_;
    const ObjCounts& total_;
    bool endsInMidLine_;
    const Path& file_;
    ObjContent& content_;
    ObjExtras extras_;
};

}  // namespace

ObjExtras parseObjPiece(std::string_view text, const ObjCounts& before, const ObjCounts& total,
                        const Path& file, ObjContent& content) {
    return PieceParser{text, before, total, file, content}.parse();
}

}  // namespace dapple
