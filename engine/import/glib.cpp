#include "import/glib.hpp"

#include <algorithm>

#include "assets/glman_shapes.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "import/glib_files.hpp"
#include "import/glib_shapes.hpp"
#include "import/glib_views.hpp"

namespace dapple {
namespace {

/// Each reads its stages anew.
constexpr std::size_t mostGlibPrograms = 256;

struct StageCommand {
    ShaderStage stage;
    std::string_view extension;
};

const std::map<std::string_view, StageCommand> stageCommands{
    {"vertex", {ShaderStage::Vertex, ".vert"}},
    {"tesscontrol", {ShaderStage::TessControl, ".tcs"}},
    {"tessevaluation", {ShaderStage::TessEvaluation, ".tes"}},
    {"geometry", {ShaderStage::Geometry, ".geom"}},
    {"fragment", {ShaderStage::Fragment, ".frag"}},
};

const std::map<std::string_view, Primitive> objCommands{
    {"obj", Primitive::Triangles},
    {"wireobj", Primitive::Wire},
    {"objadj", Primitive::TrianglesAdjacency},
    {"shp", Primitive::Lines},
    {"objpatch", Primitive::Patches},
};

/// Flat and Smooth change nothing where a draw has one colour, and a shader that sets gl_PointSize
/// is always obeyed.
constexpr std::string_view idleCommands = "flat smooth pointsizemode";
/// Those to suggest for an unknown one.
constexpr std::string_view usualCommands =
    "Background Box Clear Color Cone CubeMap Cylinder Fragment Geometry LineWidth LookAt Noise3D "
    "Obj Ortho Perspective PopMatrix Program PushMatrix QuadXY QuadXZ QuadYZ RenderToTexture "
    "Rotate Scale Sphere Teapot TessControl TessEvaluation Texture2D Texture3D Timer Torus "
    "Translate Vertex WindowSize";

/// glman's state machine, run once.
class GlibReader {
public:
    GlibReader(const Path& file, Path shaderFolder, FileReader& files, Problems& warnings)
        : shaderFolder_{std::move(shaderFolder)}, reader_{files}, notes_{file, warnings} {}

    Scene read(std::string_view text) {
        const std::vector<std::vector<GlibWord>> commands = glibCommands(text);
        // glman runs the file for every frame, so a texture bound at its end is there at its start.
        for (const GlibWords words : commands) files_.setTexture(lowerCase(words[0].text), words);
        for (const GlibWords words : commands)
            if (!obey(words)) readStrayLine(words);
        if (!mode_.text.empty()) endPrimitives({});
        if (objects_ == 0) notes_.warn({.line = 0}, "the scene draws nothing");
        for (GlibProgram& program : programs_) {
            program.startTimer(scene_.timeline.duration);
            program.material.files.gstap = gstap_ && program.material.surface.empty();
            scene_.materials.push_back(std::move(program.material));
        }
        scene_.views = views_.finish();
        return std::move(scene_);
    }

private:
    using Handler = void (GlibReader::*)(GlibWords words);

    bool obey(GlibWords words) {
        static const std::map<std::string_view, Handler> handlers{
            {"program", &GlibReader::link},
            {"gstap", &GlibReader::useGstap},
            {"color", &GlibReader::setColor},
            {"linewidth", &GlibReader::setLineWidth},
            {"pointsize", &GlibReader::setPointSize},
            {"timer", &GlibReader::setTimer},
            {"windowsize", &GlibReader::setWindowSize},
            {"messagebox", &GlibReader::describe},
            {"rendertotexture", &GlibReader::chooseTargets},
            {"numpatchvertices", &GlibReader::setPatchVertices},
            {"glbegin", &GlibReader::beginPrimitives},
            {"glvertex", &GlibReader::addVertex},
            {"glend", &GlibReader::endPrimitives},
            {"triangles", &GlibReader::drawListed},
            {"linesadjacency", &GlibReader::drawListed},
        };
        const std::string command = lowerCase(words[0].text);
        if (const auto handler = handlers.find(command); handler != handlers.end())
            (this->*handler->second)(words);
        else if (stageCommands.contains(command))
            chooseStage(stageCommands.at(command), words);
        else if (objCommands.contains(command))
            drawObj(objCommands.at(command), words);
        else if (isGlibShape(command))
            drawShape(command, words);
        else
            return views_.obey(command, words) || files_.setTexture(command, words) ||
                   std::ranges::count(dapple::words(idleCommands), command) > 0;
        return true;
    }

    void readStrayLine(GlibWords words) {
        const std::vector<GlibWord> parts = withBracketsApart(words);
        if (!programs_.empty() && programs_.back().declares(parts[0].text)) {
            notes_.warn(parts[0], "'{}' is read as a uniform; end the line before it with \\",
                        parts[0].text);
            return setUniforms(words);
        }
        const std::vector<std::string_view> known = dapple::words(usualCommands);
        notes_.warn(
            words[0], "unknown command '{:.40}'{}", words[0].text,
            suggestion(words[0].text, std::vector<std::string>(known.begin(), known.end())));
    }

    float number(GlibWords words, float usual) {
        const Numbers numbers = glibNumbers(words.subspan(1), 1, notes_);
        return numbers.empty() ? usual : numbers[0];
    }

    std::string uniqueName(const std::string& name) {
        std::string unique = name;
        for (int& count = nameCounts_[name]; !names_.insert(unique).second;)
            unique = fmt::format("{}-{}", name, ++count + 1);
        return unique;
    }

    void chooseStage(const StageCommand& command, GlibWords words) {
        surface_.stages.erase(command.stage);
        if (words.size() > 1)
            surface_.stages[command.stage] = files_.locate(words.subspan(1), command.extension);
    }

    void addProgram(std::string_view name, const GlibWord& command) {
        if (programs_.size() == mostGlibPrograms)
            fail(notes_.at(command), "the scene has more than the limit of {} programs",
                 mostGlibPrograms);
        programs_.emplace_back(uniqueName(std::string{name}), surface_, shaderFolder_, reader_);
        // Without shaders OpenGL paints the current colour.
        if (surface_.stages.empty()) programs_.back().material.surface = "unlit";
    }

    void link(GlibWords words) {
        const std::vector<GlibWord> start =
            withBracketsApart(words.first(std::min<std::size_t>(words.size(), 3)));
        const bool named = start.size() > 1 && (start.size() == 2 || !opensGlibValue(start[2]));
        if (!named) notes_.warn(words[0], "the program has no name");
        addProgram(named ? words[1].text : "program", words[0]);
        setUniforms(words.subspan(named ? 2 : 1));
    }

    /// A spare backslash may have joined the next command to the last uniform.
    void setUniforms(GlibWords words) {
        const std::vector<GlibWord> parts = withBracketsApart(words);
        int line = 0;
        for (GlibWords rest = parts; !rest.empty();) {
            const bool mayBeCommand = line > 0 && rest[0].line > line &&
                                      !programs_.back().declares(rest[0].text) &&
                                      (rest.size() == 1 || !opensGlibValue(rest[1]));
            const auto first = std::ranges::lower_bound(words, rest[0].line, {}, &GlibWord::line);
            if (mayBeCommand && obey({first, words.end()}))
                return notes_.warn(rest[0], "the line before this command ends in a spare \\");
            const GlibWords left = programs_.back().setUniform(rest, notes_);
            line = rest[rest.size() - left.size() - 1].line;
            rest = left;
        }
    }

    void useGstap(GlibWords /*words*/) { gstap_ = true; }
    void setLineWidth(GlibWords words) { style_["lineWidth"] = Numbers{number(words, 1)}; }
    void setPointSize(GlibWords words) { style_["pointSize"] = Numbers{number(words, 1)}; }

    void setColor(GlibWords words) {
        Numbers color = glibNumbers(words.subspan(1), 3, notes_);
        color.resize(4, 1);
        style_["color"] = color;
    }

    void setTimer(GlibWords words) {
        const float period = number(words, 10);
        if (period < 0.01f || period > 1e8f)
            return notes_.warn(words[0], "a period of {:g} seconds is passed over", period);
        scene_.timeline.duration = period;
    }

    void setWindowSize(GlibWords words) {
        Numbers sides = glibNumbers(words.subspan(1), 2, notes_);
        sides.resize(2, sides.empty() ? 600 : sides[0]);
        if (std::ranges::min(sides) < 1 || std::ranges::max(sides) > limits::pictureSide)
            fail(notes_.at(words[0]), "a window's sides are 1 to {}", limits::pictureSide);
        scene_.canvas.size = toVector<2>(sides);
    }

    void describe(GlibWords words) {
        for (const GlibWord& word : words.subspan(1))
            scene_.description +=
                fmt::format("{}{}", scene_.description.empty() ? "" : " ", word.text);
    }

    void chooseTargets(GlibWords words) {
        const Numbers units = glibNumbers(words.subspan(1), words.size(), notes_);
        if (units.size() > 8) fail(notes_.at(words[0]), "a pass draws into at most 8 textures");
        std::vector<std::string> targets;
        glm::ivec2 size{0};
        for (const float number : units) {
            const int unit = glibUnit(number, notes_.at(words[0]));
            targets.push_back(files_.drawInto(unit));
            size = glm::max(size, files_.sizeOn(unit));
        }
        views_.drawInto(std::move(targets), size);
    }

    void setPatchVertices(GlibWords words) {
        const float count = number(words, 3);
        if (count < 1 || count > largestPatch)
            fail(notes_.at(words[0]), "a patch has 1 to {} vertices, not {:g}", largestPatch,
                 count);
        patchVertices_ = static_cast<int>(count);
    }

    void beginPrimitives(GlibWords words) {
        mode_ = words.back();
        vertices_.clear();
    }

    void addVertex(GlibWords words) {
        const Numbers numbers = glibNumbers(words.subspan(1), 3, notes_);
        vertices_.emplace_back(toVector<3>(numbers), numbers.size() > 3 ? numbers[3] : 1);
    }

    void endPrimitives(GlibWords /*words*/) {
        if (!mode_.text.empty()) drawVertices(lowerCase(mode_.text), vertices_, mode_);
        mode_ = {};
    }

    void drawListed(GlibWords words) {
        const Numbers numbers = glibNumbers(words.subspan(1), 9, notes_);
        std::vector<glm::vec4> vertices;
        for (std::size_t i = 0; i + 2 < numbers.size(); i += 3)
            vertices.emplace_back(numbers[i], numbers[i + 1], numbers[i + 2], 1);
        const bool triangles = lowerCase(words[0].text) == "triangles";
        drawVertices(triangles ? "gl_triangles" : "gl_lines_adjacency", vertices, words[0]);
    }

    void drawVertices(std::string_view mode, std::span<const glm::vec4> vertices,
                      const GlibWord& command) {
        if (const auto mesh = glibPrimitives(mode, vertices, patchVertices_))
            return draw({.name = std::string{mode.substr(3)}, .mesh = *mesh}, command);
        notes_.warn(command, "{} vertices make nothing that Dapple can draw as '{:.40}'",
                    vertices.size(), command.text);
    }

    void drawObj(Primitive primitive, GlibWords words) {
        if (words.size() < 2) fail(notes_.at(words[0]), "{} needs a file", words[0].text);
        const Path file = files_.locate(words.subspan(1), ".obj");
        draw({.name = file.stem().string(),
              .mesh = {.source = file.string(),
                       .fit = false,
                       .primitive = primitive,
                       .materials = false}},
             words[0]);
    }

    void drawShape(const std::string& command, GlibWords words) {
        const std::optional<MeshRef> mesh = glibShape(command, words, notes_);
        if (!mesh) return;
        if (meshes_.insert(hashOf(*mesh)).second) triangles_ += trianglesOfGlibShape(*mesh);
        if (triangles_ > limits::triangles)
            fail(notes_.at(words[0]), "the scene's shapes have more than the limit of {} triangles",
                 limits::triangles);
        Object object{.name = command, .mesh = *mesh};
        if (command != "soccerball" || programs_.empty() || !programs_.back().declares("FaceIndex"))
            return draw(object, words[0]);
        for (int face = 0; face < soccerballFaces; ++face) {
            object.mesh.arguments = {mesh->arguments[0], static_cast<float>(face)};
            object.overrides["FaceIndex"] = Numbers{static_cast<float>(face)};
            draw(object, words[0]);
        }
    }

    void draw(Object object, const GlibWord& command) {
        if (++objects_ > limits::objects)
            fail(notes_.at(command), "the scene has more than the limit of {} objects",
                 limits::objects);
        const bool unlinked = programs_.empty() || !programs_.back().material.surface.empty();
        if (programs_.empty() || (unlinked && !surface_.stages.empty()))
            addProgram("program", command);
        object.name = uniqueName(object.name);
        object.material = programs_.back().material.name;
        object.settings = style_;
        bindTextures(programs_.back(), object);
        views_.add(std::move(object), command);
    }

    /// A program's first draw gives it its textures, and a later draw overrides those that differ.
    void bindTextures(GlibProgram& program, Object& object) {
        for (const auto& [name, sampler] : program.samplers) {
            const std::optional<TextureRef> texture = files_.textureFor(sampler);
            if (!texture && sampler.setAt)
                notes_.warn(*sampler.setAt, "unit {} has no texture of the kind that '{}' reads",
                            sampler.unit, name);
            const bool builtIn = name == "Noise2" || name == "Noise3";
            if (!texture ||
                (builtIn && texture->source == std::string{generatedPrefix} + lowerCase(name)))
                continue;
            if (builtIn) program.material.files.controls[name] = "";
            const Setting& first = program.material.settings.emplace(name, *texture).first->second;
            if (first != Setting{*texture}) object.overrides[name] = *texture;
        }
    }

    Path shaderFolder_;
    FileReader& reader_;
    GlibNotes notes_;
    GlibFiles files_{reader_, notes_};
    GlibViews views_{notes_};
    Scene scene_;
    SurfaceFiles surface_;
    std::vector<GlibProgram> programs_;
    bool gstap_ = false;
    Settings style_;
    int patchVertices_ = 3;
    GlibWord mode_;  ///< Of the open glBegin.
    std::vector<glm::vec4> vertices_;
    std::set<std::string> names_;
    std::map<std::string, int> nameCounts_;
    std::set<Hash> meshes_;
    double triangles_ = 0;
    std::size_t objects_ = 0;
};

}  // namespace

Scene readGlib(const Path& file, const Path& shaderFolder, FileReader& files, Problems& warnings) {
    const std::string text = files.text(file, limits::glibBytes);
    if (trim(text).empty()) fail({file}, "the file is empty");
    return GlibReader{normalPath(file), shaderFolder, files, warnings}.read(text);
}

}  // namespace dapple
