#include "render/rehearsal.hpp"

#include <bit>
#include <list>

#include "gl/driver.hpp"
#include "gl/framebuffer.hpp"
#include "render/binding.hpp"

namespace dapple {
namespace {

/// Mesa compiles a program anew for sides that are powers of two.
glm::ivec2 standInSize(glm::ivec2 size) {
    const auto side = [](int length) {
        return std::has_single_bit(static_cast<unsigned>(length)) ? std::min(length, 4) : 3;
    };
    return {side(size.x), side(size.y)};
}

gl::Texture standInFor(gl::TargetDesc desc, TextureKind kind) {
    desc.size = standInSize(desc.size);
    if (kind == TextureKind::Flat) return gl::Texture{desc};
    SampleType type = desc.format == gl::Format::Rgba8 ? SampleType::Byte : SampleType::Float;
    if (desc.format == gl::Format::Rgba16) type = SampleType::Short;
    return gl::Texture{Image::blank(desc.size, type, kind == TextureKind::Cube ? 6 : desc.size.x),
                       kind};
}

}  // namespace

void letGoOfProgram(bool computes, IdlePrograms& idle) {
    using Sources = std::map<gl::Stage, std::string_view>;
    if (computes) {
        if (!idle.computing)
            idle.computing.emplace(Sources{
                {gl::Stage::Compute, "#version 430\nlayout(local_size_x = 1) in; void main() {}"}});
        idle.computing->use();
        return gl::Program::dispatch({1, 1});
    }
    if (!idle.drawing)
        idle.drawing.emplace(
            Sources{{gl::Stage::Vertex, "#version 330\nvoid main() { gl_Position = vec4(0); }"},
                    {gl::Stage::Fragment, "#version 330\nvoid main() {}"}});
    idle.drawing->use();
    const gl::Mesh mesh{{.vertices = std::vector<Vertex>(1), .indices = {0}}};
    mesh.draw(mesh.parts()[0]);
}

Rehearsal rehearsalOf(const Plan& plan, const Pass& pass, const Draw& draw, GpuAssets& assets) {
    Rehearsal rehearsal{.depthTest = pass.depthTest,
                        .computes = draw.recipe.computes(),
                        .primitive = draw.mesh ? draw.mesh->primitive : Primitive::Triangles,
                        .patchVertices = styleOf(draw).patchVertices,
                        .values = draw.values};
    rehearsal.values.insert(plan.globals.begin(), plan.globals.end());
    for (const PictureId output : pass.outputs)
        rehearsal.outputs.push_back(descOf(plan.pictures[output], pass.samples));
    for (const auto& [name, sampler] : draw.samplers)
        rehearsal.bindings[name] = {sampler.picture
                                        ? descOf(plan.pictures[*sampler.picture])
                                        : assets.texture(sampler.texture, sampler.kind).desc(),
                                    sampler};
    return rehearsal;
}

void rehearse(const gl::Program& program, const Rehearsal& rehearsal, IdlePrograms& idle) {
    std::list<gl::Texture> textures;
    std::vector<const gl::Texture*> outputs;
    for (const gl::TargetDesc& desc : rehearsal.outputs)
        outputs.push_back(&textures.emplace_back(standInFor(desc, TextureKind::Flat)));
    const gl::TargetDesc depth{outputs[0]->desc().size, gl::Format::Depth,
                               outputs[0]->desc().samples};
    const gl::Framebuffer framebuffer(
        outputs, rehearsal.depthTest ? &textures.emplace_back(depth) : nullptr);

    program.use();
    int unit = 0;
    for (const gl::Uniform& uniform : program.uniforms()) {
        const auto* numbers = findValue<Numbers>(rehearsal.values, uniform.name);
        if (!numbers)
            numbers = findValue<Numbers>(rehearsal.values, withoutSlotPrefixes(uniform.name));
        if (numbers && !uniform.sampler) gl::Program::set(uniform, *numbers);
        if (!uniform.sampler) continue;
        // Unit 0 stays free, since making a texture binds it there.
        gl::Program::set(uniform, {static_cast<float>(++unit)});
        if (const auto found = rehearsal.bindings.find(uniform.name);
            found != rehearsal.bindings.end()) {
            const auto& [desc, sampler] = found->second;
            textures.emplace_back(standInFor(desc, *uniform.sampler))
                .bind(unit, sampler.texture.filter, sampler.texture.wrap);
        }
    }

    if (rehearsal.computes) {
        outputs[0]->bindAsImage(0);
        gl::Program::dispatch({1, 1});
    } else {
        const gl::Mesh mesh{{.vertices = std::vector<Vertex>(1),
                             .indices = std::vector<std::uint32_t>(96),
                             .primitive = rehearsal.primitive}};
        framebuffer.bind();
        mesh.draw(mesh.parts()[0], {.patchVertices = rehearsal.patchVertices});
    }
    letGoOfProgram(rehearsal.computes, idle);
    gl::finish();
}

}  // namespace dapple
