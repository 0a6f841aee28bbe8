// The Capture panel, and F12.
#include <algorithm>
#include <array>

#include "capture/output_name.hpp"
#include "capture/video.hpp"
#include "ui/capturing/capture_status.hpp"
#include "ui/capturing/reference.hpp"
#include "ui/controls/controls.hpp"
#include "ui/features.hpp"
#include "ui/lab.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace dapple {
namespace {

enum class CaptureKind { Still, Sheet, Sequence, Mp4, Webm, Gif };

std::string sizeText(glm::ivec2 size) { return fmt::format("{} × {}", size.x, size.y); }

glm::ivec2 outputSize(const Lab& lab) {
    return glm::round(glm::vec2{lab.preview.canvasSize} * lab.scene().canvas.scale);
}

/// Lengths in pixels belong to the canvas. So that a larger output keeps the look, the canvas stays
/// near its `height`, and a whole scale makes up the rest.
void setOutputSize(Canvas& canvas, glm::ivec2 output, int height) {
    const auto misfit = [&](int scale) {
        return std::abs(std::log(1.0 * output.y / scale / height));
    };
    int best = 1;
    for (int scale = 2; scale <= limits::mostScale; ++scale)
        if (output % scale == glm::ivec2{0} && misfit(scale) < misfit(best)) best = scale;
    canvas.size = output / best;
    canvas.scale = static_cast<float>(best);
}

void drawOutputSize(Lab& lab, std::string_view label) {
    constexpr std::array<glm::ivec2, 6> presets{
        {{512, 512}, {1024, 1024}, {1280, 720}, {1920, 1080}, {3840, 2160}, {7680, 4320}}};
    Canvas& canvas = lab.scene().canvas;
    const std::string_view automatic =
        lab.scene().picture.empty() ? "The viewport's" : "The picture's";
    const bool chosen = canvas.size || canvas.scale != 1;
    rowLabel(label);
    tooltip("The canvas times the scale. The viewport frames the picture as the capture will");
    if (!beginDropDown("output", chosen ? sizeText(outputSize(lab)) : automatic)) return;
    if (popupItem(automatic, !chosen)) canvas = {.samples = canvas.samples, .hdr = canvas.hdr};
    for (const glm::ivec2 preset : presets)
        if (popupItem(sizeText(preset), outputSize(lab) == preset))
            setOutputSize(canvas, preset, lab.preview.canvasSize.y);
    ImGui::EndPopup();
}

void drawCanvasSize(Lab& lab) {
    Canvas& canvas = lab.scene().canvas;
    glm::ivec2 size = lab.preview.canvasSize;
    rowLabel("canvas");
    tooltip("Blurs, lines and patterns are measured in its pixels");
    if (sizeFields(size)) canvas.size = size;
    double scale = canvas.scale;
    rowLabel("scale");
    tooltip("Enlarges the capture and keeps its look: blurs and lines grow with it");
    if (numberField("scale", scale,
                    {.slider = Range{1, 8},
                     .limits = Range{limits::leastScale, limits::mostScale},
                     .unit = "×"}))
        canvas.scale = static_cast<float>(scale);
}

bool hasShader(Owner owner) {
    return owner.kind == OwnerKind::Material || owner.kind == OwnerKind::Effect;
}

/// Any single number of a shader. Of the rest, only the field of view makes a useful sheet.
bool canBeSwept(Owner owner, const Parameter& parameter) {
    return fitsParameter(parameter, 1) && (hasShader(owner) || parameter.name == "fov");
}

/// Chooses a parameter by the name that the command line would use; empty for none.
std::optional<Parameter> chooseParameter(Lab& lab, std::string& name, bool forCaption) {
    std::optional<Parameter> chosen;
    if (!beginDropDown("parameter", name.empty() ? "None" : name, px(240))) return chosen;
    if (popupItem("None", name.empty())) name.clear();
    if (forCaption && popupItem("t", name == "t", nullptr, "the time")) name = "t";
    std::vector<Owner> owners = ownersOf(lab.scene());
    std::stable_partition(owners.begin(), owners.end(), hasShader);
    for (const Owner owner : owners)
        for (const Parameter& parameter : parametersOf(lab.scene(), owner, lab.library)) {
            if (!forCaption && !canBeSwept(owner, parameter)) continue;
            const std::string full = nameOf(lab.scene(), owner) + '.' + parameter.name;
            if (!popupItem(full, name == full)) continue;
            // The short name makes the better label, where it means the same.
            const auto found =
                attempt([&] { return findAddresses(lab.scene(), parameter.name, lab.library); });
            const bool same =
                found.value && found.value->size() == 1 && found.value->at(0).owner == owner;
            name = same ? parameter.name : full;
            chosen = parameter;
        }
    ImGui::EndPopup();
    return chosen;
}

void drawSweep(Lab& lab, std::string_view side, Sweep& sweep) {
    const NameScope scope(side);
    rowLabel(side);
    if (const std::optional<Parameter> chosen = chooseParameter(lab, sweep.parameter, false)) {
        sweep.from = sliderRange(*chosen).min;
        sweep.to = sliderRange(*chosen).max;
    }
    if (sweep.parameter.empty()) return;
    Numbers ends = toNumbers(glm::vec2{sweep.from, sweep.to});
    rowLabel("from, to");
    if (numberFields(ends)) std::tie(sweep.from, sweep.to) = std::pair{ends[0], ends[1]};
    double count = sweep.count;
    rowLabel("steps");
    if (numberField("steps", count,
                    {.slider = Range{2, 10}, .limits = Range{1, mostSweepSteps}, .whole = true}))
        sweep.count = static_cast<int>(count);
}

class CapturePanel {
public:
    void draw(Lab& lab) {
        const NameScope scope("capture");
        drawStart(lab);
        drawFormat(lab);
        drawOutputSize(lab, kind_ == CaptureKind::Sheet ? "each cell" : "size");
        drawCanvasSize(lab);
        if (lab.scene().picture.empty()) drawTransparency(lab);
        if (isPng()) {
            rowLabel("embed sources");
            tooltip("Puts your shaders, meshes and textures in the PNG, so that it opens anywhere");
            toggle("embed", embedSources_);
        }
        {
            const NameScope captionScope("caption");
            rowLabel("caption");
            tooltip("Prints a value on each frame");
            chooseParameter(lab, caption_, true);
        }
        if (section("Reference picture")) reference.drawControls(lab);
    }

    Captures captures;
    Reference reference;

private:
    bool isPng() const { return kind_ <= CaptureKind::Sequence; }
    bool isOnePicture() const { return kind_ <= CaptureKind::Sheet; }

    std::vector<Sweep> chosenSweeps() const {
        std::vector<Sweep> chosen;
        for (const Sweep& sweep : sweeps_)
            if (kind_ == CaptureKind::Sheet && !sweep.parameter.empty()) chosen.push_back(sweep);
        return chosen;
    }

    void drawFormat(Lab& lab) {
        static const std::array<std::string, 6> kinds{"PNG still", "Contact sheet", "PNG sequence",
                                                      "MP4 video", "WebM video",    "GIF"};
        rowLabel("format");
        enumDropDown("format", kind_, kinds);
        if (kind_ == CaptureKind::Sheet) {
            drawSweep(lab, "across", sweeps_[0]);
            drawSweep(lab, "down", sweeps_[1]);
        }
        if (isOnePicture()) return;
        rowLabel("whole loop");
        tooltip("From time 0 for the timeline's duration, without repeating the first frame");
        toggle("loop", wholeLoop_);
        if (!wholeLoop_) {
            rowLabel("frames");
            tooltip("From the playhead on");
            numberField("frames", frames_,
                        {.limits = Range{1, limits::frames}, .whole = true, .speed = 0.5});
        }
        rowLabel("frame rate");
        numberField("fps", lab.scene().timeline.framesPerSecond,
                    {.slider = Range{1, 60},
                     .limits = Range{1, limits::mostFps},
                     .whole = true,
                     .unit = " fps"});
    }

    /// Gives the number of frames.
    int settleTimeline(Timeline& timeline) const {
        if (isOnePicture()) return 1;
        if (kind_ == CaptureKind::Gif)
            timeline.framesPerSecond = std::min(timeline.framesPerSecond, gifFramesPerSecond);
        if (wholeLoop_) timeline.time = 0;
        return wholeLoop_ ? framesOfLoop(timeline) : static_cast<int>(frames_);
    }

    void drawStart(Lab& lab) {
        const bool lacksSweep = kind_ == CaptureKind::Sheet && chosenSweeps().empty();
        if (captures.progress()) {
            if (button("Cancel", Emphasis::Plain, -1))
                lab.later([this](Lab& current) { captures.cancel(current); });
        } else {
            ImGui::BeginDisabled(lacksSweep);
            if (button("Capture…", Emphasis::Primary, -1)) askWhere(lab);
            ImGui::EndDisabled();
        }
        Timeline timeline = lab.scene().timeline;
        int count = settleTimeline(timeline);
        for (const Sweep& sweep : chosenSweeps()) count *= sweep.count;
        const std::string several =
            fmt::format("{} {} of ", count, isOnePicture() ? "cells" : "frames");
        const std::string summary = (count > 1 ? several : "") + sizeText(outputSize(lab));
        showWrapped(lacksSweep ? "Choose a value to vary across the sheet." : summary, color::dim);
        nameItem("summary", summary);
        ImGui::Spacing();
    }

    void askWhere(Lab& lab) {
        constexpr std::array endings{".png", "-sheet.png", "-%04d.png", ".mp4", ".webm", ".gif"};
        const std::string name = lab.documentName() + endings.at(static_cast<std::size_t>(kind_));
        const Path folder = lab.document.file().parent_path();
        lab.dialogs.chooseFile(
            {.title = "Capture to",
             .purpose = FilePurpose::Save,
             .extensions = {extensionOf(name)},
             .start = normalPath((folder.empty() ? lab.dialogs.lastFolder : folder) / name),
             .chosen = [this](Lab& current, const Path& file) { start(current, file); }});
    }

    void start(Lab& lab, const Path& file) {
        CaptureRequest request = Captures::requestFor(lab);
        request.output = file;
        if (kind_ == CaptureKind::Sequence && !isNumbered(file))
            request.output.replace_filename(file.stem().string() + "-%04d.png");
        request.frames = settleTimeline(request.scene.timeline);
        request.embedSources = embedSources_ && isPng();
        if (!caption_.empty()) request.captions = {caption_};
        request.sweeps = chosenSweeps();
        const Task begin = [this, request](Lab& current) { captures.start(current, request); };
        // The file browser has asked about the name that was typed, and not about numbered ones.
        const std::set<Path> older = existingFrames(request.output, request.frames);
        if (isNumbered(request.output) && !older.empty())
            lab.dialogs.ask({"Replace the frames?",
                             fmt::format("{} exists already.", older.begin()->filename().string()),
                             {{"Replace", begin}, {"Cancel", {}}}});
        else
            begin(lab);
    }

    CaptureKind kind_ = CaptureKind::Still;
    bool wholeLoop_ = true;
    double frames_ = 60;
    bool embedSources_ = false;
    std::string caption_;
    std::array<Sweep, 2> sweeps_;
};

}  // namespace

void addCapture(Lab& lab) {
    const auto panel = std::make_shared<CapturePanel>();
    Workbench& bench = lab.workbench;
    bench.panels.push_back({.title = tab::capture,
                            .icon = icon::camera,
                            .place = Place::Right,
                            .draw = [panel](Lab& current) { panel->draw(current); }});
    bench.actions.push_back({.title = "Save a PNG",
                             .menu = Menu::File,
                             .group = 50,
                             .shortcuts = {"F12"},
                             .run = [panel](Lab&) { panel->captures.askForSnapshot(); },
                             .toolbarIcon = icon::camera,
                             .whileTyping = true});
    bench.actions.push_back({.title = "Capture a video or a sheet…",
                             .menu = Menu::File,
                             .group = 50,
                             .shortcuts = {"Shift+F12"},
                             .run = [](Lab& current) { current.show(tab::capture); }});
    bench.services.emplace_back([panel](Lab& current) { panel->captures.advance(current); });
    bench.afterRender.emplace_back(
        [panel](Lab& current) { panel->captures.takeSnapshot(current); });
    bench.afterRender.emplace_back([panel](Lab& current) { panel->reference.update(current); });
    bench.overlays.emplace_back([panel](Lab& current) {
        panel->reference.drawOverlay(current);
        drawCaptureProgress(current, panel->captures);
    });
    bench.closeGuards.emplace_back([panel](Lab& current, const Task& proceed) {
        guardRunningCaptures(current, panel->captures, proceed);
    });
}

}  // namespace dapple
