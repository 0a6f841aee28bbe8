#include "plan/planning.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "base/expression.hpp"

namespace dapple {
namespace {

template <int Size>
Numbers matrixNumbers(const glm::mat<Size, Size, float>& matrix) {
    Numbers numbers;
    for (int i = 0; i < Size * Size; ++i) numbers.push_back(matrix[i / Size][i % Size]);
    return numbers;
}

/// A parameter may hide `width` and `height`, so each has a second name.
std::optional<double> frameSide(const Frame& frame, std::string_view name) {
    if (name == "width" || name == "frameWidth") return frame.size.x;
    if (name == "height" || name == "frameHeight") return frame.size.y;
    return std::nullopt;
}

Picture pictureOf(const Planning& planning, const ShaderUse& use, const Buffer& buffer) {
    const auto side = [&](const std::string& text) {
        return static_cast<int>(std::clamp(sizeExpression(planning, use, text), 1.0, 1e9));
    };
    return {.size = {side(buffer.width), side(buffer.height)},
            .format = planning.format(buffer.format),
            .history = historyName(use, buffer.name)};
}

}  // namespace

PictureId Planning::add(Picture picture) {
    plan.pictures.push_back(std::move(picture));
    return plan.pictures.size() - 1;
}

BufferFormat Planning::format(std::optional<BufferFormat> wanted) const {
    if (settings.options.rawFloats) return BufferFormat::Rgba32F;
    return wanted.value_or(frame.hdr ? BufferFormat::Rgba16F : BufferFormat::Rgba8);
}

Alpha Planning::alpha(Alpha transparent) const {
    if (settings.options.rawFloats) return Alpha::AsWritten;
    return frame.opaque ? Alpha::Opaque : transparent;
}

double sizeExpression(const Planning& planning, const ShaderUse& use, const std::string& text) {
    const auto variables = [&](std::string_view name) -> std::optional<double> {
        for (const Values* values : {&use.values, &planning.frame.globals})
            if (const auto* numbers = findValue<Numbers>(*values, name)) return numbers->front();
        return frameSide(planning.frame, name);
    };
    // Nearly every stage has this one, and a launch need not wait for a parser to be set up.
    if (text == "1") return 1;
    const auto result = attempt([&] { return evaluateExpression(text, variables); });
    if (!result.value) fail({use.shader->file}, "{}", result.problems[0].message);
    return *result.value;
}

std::string historyName(const ShaderUse& use, std::string_view name) {
    const auto buffer = std::ranges::find(use.shader->buffers, name, &Buffer::name);
    if (buffer == use.shader->buffers.end() || !buffer->persistent) return {};
    return fmt::format("{}/{}/{}", use.owner, use.shader->name, name);
}

void bindValues(Planning& planning, Draw& draw, const Values& values, const CodeFacts& facts,
                const BufferNames& buffers, const std::string& prefix) {
    for (const auto& [name, value] : values)
        if (std::holds_alternative<Numbers>(value)) draw.values[prefix + name] = value;
    for (const auto& [name, kind] : facts.samplers) {
        Sampler sampler{.kind = kind};
        for (const Values* from : {&planning.frame.globals, &values})
            if (const auto* texture = findValue<TextureRef>(*from, name))
                sampler.texture = *texture;
        if (sampler.texture.source.starts_with(bufferPrefix)) {
            const auto buffer = buffers.find(sampler.texture.source.substr(bufferPrefix.size()));
            if (kind != TextureKind::Flat)
                sampler.texture.source.clear();
            else
                sampler.picture = buffer == buffers.end() ? planning.add({}) : buffer->second;
        }
        draw.samplers[prefix + name] = std::move(sampler);
    }
    draw.loops |= facts.stage.loops;
}

Draw programDraw(Planning& planning, const ShaderUse& use, const ProgramRecipe& program,
                 const BufferNames& buffers, Values overrides) {
    const Values& fixed = std::get<ProgramPass>(use.shader->passes[program.pass]).values;
    overrides.insert(fixed.begin(), fixed.end());
    overrides.insert(use.values.begin(), use.values.end());
    Draw draw{.recipe = {program}};
    bindValues(planning, draw, overrides, planning.inspector.program(use.shader, program.pass),
               buffers);
    return draw;
}

void setMatrices(Draw& draw, const glm::mat4& model, const glm::mat4& view,
                 const glm::mat4& projection, glm::ivec2 size) {
    const glm::mat4 modelView = view * model;
    // Inserting leaves alone a value that the scene sets under the same name.
    draw.values.insert({
        {"uModel", matrixNumbers(model)},
        {"uView", matrixNumbers(view)},
        {"uProjection", matrixNumbers(projection)},
        {"uModelView", matrixNumbers(modelView)},
        {"uModelViewProjection", matrixNumbers(projection * modelView)},
        {"uNormalMatrix", matrixNumbers(glm::transpose(glm::inverse(glm::mat3{modelView})))},
        {"uResolution", toNumbers(glm::vec2{size})},
    });
    if (draw.recipe.program && draw.recipe.program->output == ProgramOutput::Geometry) {
        draw.values["dpUnproject"] = matrixNumbers(glm::inverse(projection));
        draw.values["dpUvStep"] = toNumbers(1.0f / glm::vec2{size});
    }
}

void setScreenMatrices(Draw& draw, glm::ivec2 size) {
    setMatrices(draw, glm::mat4{1}, glm::translate(glm::mat4{1}, {0, 0, -3}),
                glm::ortho(-1.0f, 1.0f, -1.0f, 1.0f, 1.0f, 5.0f), size);
}

void addPastBuffers(Planning& planning, const ShaderUse& use, BufferNames& buffers) {
    for (const Buffer& buffer : use.shader->buffers)
        buffers[buffer.name] = planning.add(pictureOf(planning, use, buffer));
}

Pass fillingPass(Planning& planning, const ShaderUse& use, std::size_t index,
                 BufferNames& buffers) {
    const std::string& target = std::get<ProgramPass>(use.shader->passes[index]).target;
    const auto buffer = std::ranges::find(use.shader->buffers, target, &Buffer::name);
    ProgramRecipe program{use.shader, index};
    Picture picture{planning.frame.size, planning.format()};
    if (buffer != use.shader->buffers.end()) {
        picture = pictureOf(planning, use, *buffer);
    } else {
        program = {use.shader, index, ProgramOutput::Picture, planning.alpha(Alpha::Cover),
                   picture.format};
        picture.opaque = program.alpha == Alpha::Opaque;
    }
    Pass pass{.name = target.empty() ? use.shader->name
                                     : fmt::format("{} ({})", use.shader->name, target),
              .outputs = {planning.add(picture)},
              .draws = {programDraw(planning, use, program, buffers)}};
    pass.draws[0].mesh = MeshRef{std::string{screenMesh}};
    setScreenMatrices(pass.draws[0], picture.size);
    const CodeFacts& facts = planning.inspector.program(use.shader, index);
    if (!facts.coversScreen) pass.clear = glm::vec4{0, 0, 0, picture.opaque ? 1 : 0};
    // In a buffer that persists, a discarded pixel keeps its value.
    if (facts.stage.discards && !picture.history.empty()) pass.drawsOver = buffers.at(target);
    buffers[target] = pass.outputs[0];
    return pass;
}

}  // namespace dapple
