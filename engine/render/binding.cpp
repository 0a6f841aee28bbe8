#include "render/binding.hpp"

#include <glm/gtc/type_ptr.hpp>

#include "gl/driver.hpp"

namespace dapple {

gl::TargetDesc descOf(const Picture& picture, int samples) {
    return {picture.size, textureFormat(picture.format),
            samples > 1 ? std::min(samples, gl::currentDriver().maxSamples) : 1};
}

gl::DrawStyle styleOf(const Draw& draw) {
    gl::DrawStyle style{
        .color = toVector<4>(draw.color), .lineWidth = draw.lineWidth, .pointSize = draw.pointSize};
    const auto& program = draw.recipe.program;
    if (program && std::get<ProgramPass>(program->shader->passes[program->pass])
                       .sources.contains(ShaderStage::TessEvaluation))
        style.patchVertices = draw.mesh->patchVertices;
    return style;
}

BoundDraw::BoundDraw(const Plan& plan, const Draw& draw, const gl::Program& program,
                     GpuAssets& assets)
    : draw_{&draw},
      program_{&program},
      mesh_{draw.mesh ? &assets.mesh(*draw.mesh) : &assets.coveringTriangle()} {
    for (const gl::Uniform& uniform : program.uniforms()) {
        const std::string name = withoutSlotPrefixes(uniform.name);
        const Driven driven = builtInUniform(name);
        const auto* numbers = findValue<Numbers>(draw.values, uniform.name);
        if (!numbers && driven != Driven::NotBuiltIn) {
            driven_.insert(driven);
            numbers =
                findValue<Numbers>(plan.globals.contains(name) ? plan.globals : draw.values, name);
        }
        if (uniform.sampler)
            bindSampler(uniform, assets);
        else if (numbers)
            numbers_.emplace_back(&uniform, numbers);
    }
    if (const auto* matrix = findValue<Numbers>(draw.values, "uModelViewProjection");
        draw.rigid && mesh_->bounds() && matrix && matrix->size() == 16)
        footprint_ = footprintOf(*mesh_->bounds(), glm::make_mat4(matrix->data()));
}

void BoundDraw::bindSampler(const gl::Uniform& uniform, GpuAssets& assets) {
    const auto planned = draw_->samplers.find(uniform.name);
    Texture texture{&uniform, planned == draw_->samplers.end() ? Sampler{} : planned->second};
    const TextureRef& chosen = texture.sampler.texture;
    if (chosen.source == keyboardTexture) driven_.insert(Driven::ByInput);
    for (const MeshPart& part :
         texture.sampler.picture ? std::span<const MeshPart>{} : mesh_->parts()) {
        TextureRef used = chosen;
        if (uniform.name == "uTexture" && used.source.empty()) used.source = part.texture.string();
        texture.assets.push_back(&assets.texture(used, *uniform.sampler));
    }
    textures_.push_back(std::move(texture));
}

std::vector<PictureId> BoundDraw::inputs() const {
    std::vector<PictureId> pictures;
    for (const Texture& texture : textures_)
        if (texture.sampler.picture) pictures.push_back(*texture.sampler.picture);
    return pictures;
}

void BoundDraw::addTo(Hasher& hasher, std::span<const Hash> pictures) const {
    hasher.add(program_->serial(), mesh_->serial(), draw_->color, draw_->lineWidth,
               draw_->pointSize);
    for (const auto& [uniform, numbers] : numbers_) hasher.add(*numbers);
    for (const Texture& texture : textures_) {
        hasher.add(texture.sampler.texture.filter, texture.sampler.texture.wrap);
        if (texture.sampler.picture) hasher.add(pictures[*texture.sampler.picture]);
        for (const gl::Texture* asset : texture.assets) hasher.add(asset->serial());
    }
}

void BoundDraw::setUniforms(std::span<const Target> pictures, std::size_t part) const {
    program_->use();
    for (const auto& [uniform, numbers] : numbers_) gl::Program::set(*uniform, *numbers);
    int unit = 0;
    for (const auto& [uniform, sampler, assets] : textures_) {
        // Unit 0 stays free, as it does in a rehearsal.
        gl::Program::set(*uniform, {static_cast<float>(++unit)});
        const gl::Texture& texture = sampler.picture ? *pictures[*sampler.picture] : *assets[part];
        texture.bind(unit, sampler.texture.filter, sampler.texture.wrap);
    }
}

void BoundDraw::draw(std::span<const Target> pictures) const {
    gl::DrawStyle style = styleOf(*draw_);
    // Under antialiasing llvmpipe shades even what fails the depth test.
    if (draw_->solid && footprint_)
        style.hidden = footprint_->mirrored ? gl::Hidden::CounterClockwise : gl::Hidden::Clockwise;
    style.readsPrimitiveId = program_->numbersPrimitives();
    for (std::size_t part = 0; part < mesh_->parts().size(); ++part) {
        setUniforms(pictures, part);
        mesh_->draw(mesh_->parts()[part], style);
    }
}

void BoundDraw::dispatch(std::span<const Target> pictures, const gl::Texture& output) const {
    setUniforms(pictures, 0);
    output.bindAsImage(0);
    const glm::ivec2 pixelsInGroup = draw_->recipe.block * workGroupSize(draw_->recipe.block);
    gl::Program::dispatch((output.desc().size + pixelsInGroup - 1) / pixelsInGroup);
}

}  // namespace dapple
