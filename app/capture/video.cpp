#include "capture/video.hpp"

#include "base/text.hpp"
#include "capture/output_name.hpp"

namespace dapple {
namespace {

/// Players assume BT.709 or BT.601 by the picture's size, so the matrix is chosen and declared.
constexpr std::string_view toBt709 =
    "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp";
constexpr std::string_view bt709Tags =
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv";

/// Most players take H.264 only with colour at half resolution, which needs even sides.
std::string mp4Options(const VideoDesc& desc) {
    const glm::ivec2 odd = desc.size % 2;
    const glm::ivec2 even = desc.size + odd;
    const std::string padding =
        odd == glm::ivec2{0} ? ""
                             : fmt::format("pad={}:{},fillborders=right={}:bottom={}:mode=smear,",
                                           even.x, even.y, odd.x, odd.y);
    return fmt::format(
        "-vf vflip,{}{}{} {} -pix_fmt yuv420p -c:v libx264 -preset fast -crf 16 "
        "-movflags +faststart -f mp4",
        desc.transparent ? "premultiply=inplace=1," : "", padding, toBt709, bt709Tags);
}

std::string webmOptions(const VideoDesc& desc) {
    return fmt::format(
        "-vf vflip,{} {} -pix_fmt {} -c:v libvpx-vp9 -crf 20 -b:v 0 -cpu-used 4 -row-mt 1 -f webm",
        toBt709, bt709Tags, desc.transparent ? "yuva420p" : "yuv420p");
}

/// One palette for all frames flickers least, but ffmpeg must hold them all to find it.
std::string gifOptions(const VideoDesc& desc) {
    const bool onePalette = 4.0 * desc.size.x * desc.size.y * desc.frames < 1 << 30;
    return fmt::format("-vf vflip,split[a][b];[a]palettegen{}[p];[b][p]paletteuse{} -f gif",
                       onePalette ? "" : "=stats_mode=single", onePalette ? "" : "=new=1");
}

std::vector<std::string> ffmpegArguments(const VideoDesc& desc, const Path& temporary) {
    const OutputFormat format = outputFormatOf(desc.file);
    const auto options = format == OutputFormat::Mp4    ? mp4Options
                         : format == OutputFormat::Webm ? webmOptions
                                                        : gifOptions;
    const std::string fixed = fmt::format(
        "ffmpeg -v error -xerror -y -f rawvideo -pixel_format rgba -video_size {}x{} "
        "-framerate {} -i pipe:0 {}",
        desc.size.x, desc.size.y, desc.framesPerSecond, options(desc));
    const std::vector<std::string_view> parts = words(fixed);
    std::vector<std::string> arguments(parts.begin(), parts.end());
    arguments.push_back(temporary.string());  // Absolute, so never taken for an option or a URL.
    return arguments;
}

}  // namespace

Problems videoWarnings(const VideoDesc& desc) {
    const OutputFormat format = outputFormatOf(desc.file);
    const glm::ivec2 even = desc.size + desc.size % 2;
    Problems warnings;
    if (format == OutputFormat::Mp4 && even != desc.size)
        warnings.push_back(warning(
            {desc.file}, "MP4 needs even sides: its edge is repeated to {}x{}", even.x, even.y));
    if (format == OutputFormat::Mp4 && desc.transparent)
        warnings.push_back(warning({desc.file}, "MP4 has no transparency; WebM and PNG have"));
    if (format == OutputFormat::Gif && desc.framesPerSecond > gifFramesPerSecond)
        warnings.push_back(warning(
            {desc.file}, "a GIF of more than {} frames a second plays slowly", gifFramesPerSecond));
    return warnings;
}

VideoEncoder::VideoEncoder(const VideoDesc& desc)
    : name_{desc.file}, file_{desc.file}, ffmpeg_{ffmpegArguments(desc, file_.temporary())} {}

void VideoEncoder::add(const Image& frame) {
    if (!ffmpeg_.write({reinterpret_cast<const char*>(frame.bytes.data()), frame.bytes.size()}))
        failWith(ffmpeg_.finish());
}

void VideoEncoder::finish() {
    const ProcessResult result = ffmpeg_.finish();
    std::error_code error;
    // ffmpeg 5 reports a full disk at the end of a file, and still exits with 0.
    if (result.status != 0 || result.errors.find("Error ") != std::string::npos ||
        fs::is_empty(file_.temporary(), error) || error)
        failWith(result);
    file_.commit();
}

void VideoEncoder::failWith(const ProcessResult& result) const {
    const std::string_view said = trim(result.errors).substr(0, 1000);
    fail({name_}, "ffmpeg failed, with status {}{}{}", result.status, said.empty() ? "" : ": ",
         said);
}

}  // namespace dapple
