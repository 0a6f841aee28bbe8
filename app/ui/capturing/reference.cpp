#include "ui/capturing/reference.hpp"

#include <array>

#include "capture/resample.hpp"
#include "import/file_kind.hpp"
#include "ui/lab.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/widgets/wipe.hpp"

namespace dapple {
namespace {

Rendered uploaded(Image image) {
    bool opaque = true;
    for (std::size_t at = 0; at < image.bytes.size(); at += 4) {
        const int alpha = image.bytes[at + 3];
        if (alpha == 255) continue;
        opaque = false;
        for (unsigned char& channel : std::span{image.bytes}.subspan(at, 3))
            channel = (channel * alpha + 127) / 255;
    }
    return {.picture = std::make_shared<gl::Texture>(image), .opaque = opaque};
}

}  // namespace

void Reference::choose(Lab& lab) {
    const auto chosen = [this](Lab& current, const Path& file) {
        const TextureRef picture{.source = file.string()};
        withPicture(current, picture, TextureKind::Flat, [this, picture](Lab& loaded) {
            file_ = picture.source;
            if (mode_ == Mode::Hidden) mode_ = Mode::Wipe;
            // Only pictures of one size and framing can be compared.
            loaded.scene().canvas.size = loaded.library.assets().picture(picture).data->size;
            loaded.scene().canvas.scale = 1;
        });
    };
    lab.dialogs.chooseFile({.title = "Choose a picture to match",
                            .extensions = pictureExtensions(),
                            .start = file_,
                            .chosen = chosen});
}

void Reference::drawControls(Lab& lab) {
    const NameScope scope("reference");
    if (file_.empty()) {
        if (button("Choose a picture to match…", Emphasis::Plain, -1)) choose(lab);
        return;
    }
    const float reserved = ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
    if (button(file_.filename().string(), Emphasis::Plain,
               ImGui::GetContentRegionAvail().x - reserved))
        choose(lab);
    alignIconsRight(1);
    if (iconButton(icon::close, "Remove the reference")) lab.later([this](Lab&) { *this = {}; });

    static const std::array<std::string, 3> modes{"Hidden", "Wipe", "Subtract"};
    rowLabel("show");
    if (enumDropDown("mode", mode_, modes)) measured_.reset();
    if (mode_ == Mode::Subtract) {
        rowLabel("gain");
        tooltip("Brightens small differences. Where the pictures agree, the view is black");
        if (numberField(
                "gain", gain_,
                {.slider = Range{1, 32}, .limits = Range{1, 255}, .whole = true, .unit = "×"}))
            measured_.reset();
    }
    if (mode_ != Mode::Hidden) drawScore(lab);
}

void Reference::drawScore(const Lab& lab) const {
    if (!difference_) return;
    const std::string score =
        difference_->psnr
            ? fmt::format("Differs by {:.2f} on average and {:.0f} at most; {:.1f} dB",
                          difference_->mean, difference_->largest, *difference_->psnr)
            : "The pictures are the same";
    showWrapped(score, color::label);
    nameItem("score", score);
    if (source_->size != lab.preview.input.size)
        showWrapped("Measured on a resized copy, so not exactly.", color::dim);
}

void Reference::drawOverlay(Lab& lab) {
    if (mode_ == Mode::Wipe && wiped_.picture)
        drawWipe(wiped_, lab.preview.picture, wipe_, "Reference", "Live");
}

void Reference::update(Lab& lab) {
    const Rendered& rendered = lab.preview.rendered;
    if (file_.empty() || mode_ == Mode::Hidden || !rendered.picture) return;
    const auto source = lab.library.assets().picture({.source = file_.string()}).data;
    if (const glm::ivec2 size = rendered.picture->desc().size;
        source != source_ || fitted_.size != size) {
        source_ = source;
        fitted_ = resampled(*source, size);
        wiped_ = uploaded(fitted_);
        measured_.reset();
    }
    // Reading the picture back is the costly part, and a wipe needs it only for the panel's score.
    const bool subtracting = mode_ == Mode::Subtract;
    if (rendered.picture != measured_ && (subtracting || lab.isShown(tab::capture))) {
        const Image live = readPicture(rendered);
        difference_ = measureDifference(fitted_, live);
        if (subtracting)
            subtracted_ = uploaded(differencePicture(fitted_, live, static_cast<int>(gain_)));
        measured_ = rendered.picture;
    }
    if (subtracting && !lab.preview.standIn) lab.preview.standIn = subtracted_;
}

}  // namespace dapple
