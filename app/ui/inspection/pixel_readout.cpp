#include "ui/inspection/pixel_readout.hpp"

#include "ui/widgets/picture.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

constexpr int magnifiedRadius = 7;
constexpr std::array<ImU32, 4> componentColors{IM_COL32(255, 130, 130, 255),
                                               IM_COL32(130, 220, 140, 255),
                                               IM_COL32(137, 172, 255, 255), color::label};

/// The part of `layer` around `centre`, a share of the picture from its top left.
void drawMagnified(const Rendered& layer, Rect box, glm::vec2 centre, glm::vec2 reach) {
    const Rect wanted{centre - reach, centre + reach};
    const Rect part{glm::max(wanted.min, 0.0f), glm::min(wanted.max, 1.0f)};
    const glm::vec2 scale = box.size() / wanted.size();
    drawLayer(
        layer,
        {box.min + (part.min - wanted.min) * scale, box.min + (part.max - wanted.min) * scale},
        part, Filter::Nearest);
}

}  // namespace

void PixelReadout::read(const Lab& lab, const Sight& sight) {
    pixel_.reset();
    const Preview& preview = lab.preview;
    if (!preview.hovered || ImGui::IsAnyMouseDown() || !sight.shown.picture) return;
    const gl::Texture& texture = *sight.shown.picture;
    size_ = texture.desc().size;
    const glm::vec2 share =
        preview.pixelAt(toGlm(ImGui::GetMousePos()) + 0.5f) / glm::vec2{preview.input.size};
    pixel_ = glm::clamp(glm::ivec2{share * glm::vec2{size_}}, glm::ivec2{0}, size_ - 1);
    bytes_ = !sight.values && texture.desc().format == gl::Format::Rgba8;
    value_ = sight.values ? sight.values->at(*pixel_)
                          : PixelValue{readFloats(texture, *pixel_, {1, 1}).at(0, 0),
                                       sight.shown.opaque ? 3 : 4};
    if (bytes_) value_.components = glm::round(255.0f * value_.components);
}

void PixelReadout::draw(const Lab& lab, std::span<const Rendered> layers, bool magnify) const {
    if (!pixel_ || (lab.layout.hidden && !magnify)) return;
    const std::string place = fmt::format("{},{}", pixel_->x, size_.y - 1 - pixel_->y);
    nameValue("pixel.at", place);
    nameValue("pixel", exactText(value_));
    const FontScope font(Font::Code);
    if (magnify) return drawMagnifier(lab, layers);
    const float width = textWidth(fmt::format("{}  {}", place, exactText(value_))) + px(16);
    Rect row =
        lab.preview.area.inset(glm::vec2{px(8)}).takeTop(ImGui::GetFrameHeight()).takeRight(width);
    fillRect(row, color::withAlpha(color::backdrop, 0.8f), px(5));
    row.min.x += px(8);
    drawFitted(place, row.takeLeft(textWidth(place + "  ")), color::dim);
    for (int i = 0; i < value_.count; ++i) {
        const std::string text = exactText(value_.components[i]);
        drawFitted(text, row.takeLeft(textWidth(text + " ")), componentColors.at(i));
    }
}

void PixelReadout::drawMagnifier(const Lab& lab, std::span<const Rendered> layers) const {
    const float cell = px(11);
    const float side = cell * (2 * magnifiedRadius + 1);
    const float rowHeight = ImGui::GetFontSize() + px(2);
    const glm::vec2 size =
        glm::vec2{side,
                  side + px(4) + rowHeight * static_cast<float>(1 + std::max(value_.count, 1))} +
        px(12);
    const glm::vec2 pointer = toGlm(ImGui::GetMousePos());
    const Rect& area = lab.preview.area;
    const glm::bvec2 flips = glm::greaterThan(pointer + px(20) + size, area.max);
    const glm::vec2 corner =
        glm::max(glm::mix(pointer + px(20), pointer - px(20) - size, flips), area.min);
    fillRect({corner, corner + size}, color::raised, px(8));
    Rect rest = Rect{corner, corner + size}.inset(glm::vec2{px(6)});
    const Rect box = rest.takeTop(side);
    nameRect("magnifier", box);
    fillRect(box, color::backdrop);

    const glm::vec2 centre =
        (glm::vec2{pixel_->x, size_.y - 1 - pixel_->y} + 0.5f) / glm::vec2{size_};
    for (const Rendered& layer : layers)
        drawMagnified(layer, box, centre, (magnifiedRadius + 0.5f) / glm::vec2{size_});
    for (const auto& [grown, tint] : {std::pair{px(2), IM_COL32_BLACK}, {px(1), IM_COL32_WHITE}})
        ImGui::GetWindowDrawList()->AddRect(toImGui(box.centre() - cell / 2 - grown),
                                            toImGui(box.centre() + cell / 2 + grown), tint);

    rest = rest.inset({px(4), 0});
    rest.min.y += px(4);
    drawFitted(fmt::format("{}, {}", pixel_->x, size_.y - 1 - pixel_->y), rest.takeTop(rowHeight),
               color::dim);
    if (value_.count == 0) drawFitted("no value here", rest, color::label);
    for (int i = 0; i < value_.count; ++i) {
        const Rect row = rest.takeTop(rowHeight);
        drawFitted(exactText(value_.components[i]), row,
                   value_.count > 1 ? componentColors.at(i) : color::text);
        if (bytes_)
            drawFitted(fmt::format("{:.4f}", value_.components[i] / 255), row, color::label, 1);
    }
}

}  // namespace dapple
