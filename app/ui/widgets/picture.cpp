#include "ui/widgets/picture.hpp"

#include "gl/window_blend.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

void drawCheckerboard(Rect where) {
    const float side = std::max(px(12), std::ceil(where.size().x / 80));
    const glm::ivec2 squares = glm::ceil(where.size() / side);
    fillRect(where, IM_COL32(44, 46, 53, 255));
    for (int row = 0; row < squares.y; ++row) {
        for (int column = row % 2; column < squares.x; column += 2) {
            const glm::vec2 corner = where.min + glm::vec2{column, row} * side;
            fillRect({corner, glm::min(corner + side, where.max)}, IM_COL32(62, 65, 74, 255));
        }
    }
}

}  // namespace

void drawPicture(const Rendered& rendered, Rect where, Rect part, Filter filter) {
    if (rendered.picture && !rendered.opaque) drawCheckerboard(where);
    drawLayer(rendered, where, part, filter);
}

void drawLayer(const Rendered& rendered, Rect where, Rect part, Filter filter) {
    if (!rendered.picture) return;
    const gl::Texture& texture = *rendered.picture;
    // Unscaled, the nearest texel is the same picture, and much cheaper for a software rasteriser.
    const bool unscaled = glm::vec2{texture.desc().size} * part.size() == where.size();
    const ImDrawCallback nearest = [](const ImDrawList*, const ImDrawCmd* command) {
        static_cast<gl::Texture*>(command->UserCallbackData)->bind(0, Filter::Nearest, Wrap::Clamp);
    };
    const ImDrawCallback linear = [](const ImDrawList*, const ImDrawCmd* command) {
        static_cast<gl::Texture*>(command->UserCallbackData)->bind(0, Filter::Linear, Wrap::Clamp);
    };
    const ImDrawCallback replace = [](const ImDrawList*, const ImDrawCmd*) { gl::blendOpaque(); };
    const ImDrawCallback over = [](const ImDrawList*, const ImDrawCmd*) {
        gl::blendPremultiplied();
    };

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCallback(unscaled || filter == Filter::Nearest ? nearest : linear,
                     const_cast<gl::Texture*>(&texture));
    list.AddCallback(rendered.opaque ? replace : over, nullptr);
    list.AddImage(textureId(texture.name()), toImGui(where.min), toImGui(where.max),
                  {part.min.x, 1 - part.min.y}, {part.max.x, 1 - part.max.y});
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui spells this callback as a number.
    list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

}  // namespace dapple
