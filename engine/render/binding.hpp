// A planned draw with everything looked up: its program, its mesh and each uniform's value.
#pragma once

#include "gl/program.hpp"
#include "glsl/builtins.hpp"
#include "plan/plan.hpp"
#include "render/footprint.hpp"
#include "render/gpu_assets.hpp"
#include "render/target_pool.hpp"

namespace dapple {

gl::TargetDesc descOf(const Picture& picture, int samples = 1);
gl::DrawStyle styleOf(const Draw& draw);

/// Refers to the plan, the program and the assets that it was made from.
class BoundDraw {
public:
    BoundDraw(const Plan& plan, const Draw& draw, const gl::Program& program, GpuAssets& assets);

    const Draw& planned() const { return *draw_; }
    const gl::Program& program() const { return *program_; }
    /// The pictures that the compiled program really reads.
    std::vector<PictureId> inputs() const;
    bool isDriven(Driven by) const { return driven_.contains(by); }
    /// Nothing if it could be anywhere.
    const std::optional<Footprint>& footprint() const { return footprint_; }
    /// Adds all that decides its pixels, given the fingerprints of the plan's pictures.
    void addTo(Hasher& hasher, std::span<const Hash> pictures) const;

    /// Draws into the bound framebuffer.
    void draw(std::span<const Target> pictures) const;
    void dispatch(std::span<const Target> pictures, const gl::Texture& output) const;

private:
    struct Texture {
        const gl::Uniform* uniform;
        Sampler sampler;
        /// For each part of the mesh. Empty for a picture of the plan.
        std::vector<const gl::Texture*> assets;
    };
    void bindSampler(const gl::Uniform& uniform, GpuAssets& assets);
    void setUniforms(std::span<const Target> pictures, std::size_t part) const;

    const Draw* draw_;
    const gl::Program* program_;
    const gl::Mesh* mesh_;
    std::vector<std::pair<const gl::Uniform*, const Numbers*>> numbers_;
    std::vector<Texture> textures_;
    std::set<Driven> driven_;
    std::optional<Footprint> footprint_;
};

}  // namespace dapple
