#include "assets/foreign_format.hpp"

#include <array>

#include "assets/bytes.hpp"

namespace dapple {

std::optional<std::string_view> foreignFormat(std::string_view bytes) {
    using namespace std::string_view_literals;
    struct Signature {
        std::string_view mark;
        std::string_view format;
        std::size_t offset = 0;
    };
    static constexpr auto signatures = std::to_array<Signature>({
        {"WEBP", "a WebP picture", 8},
        {"II*\0"sv, "a TIFF picture"},
        {"MM\0*"sv, "a TIFF picture"},
        {"ftypavi", "an AVIF picture", 4},
        {"ftyphei", "a HEIC picture", 4},
        {"ftypmif1", "a HEIC picture", 4},
        {"ftyp", "an MP4 or QuickTime video", 4},
        {"\xFF\x0A", "a JPEG XL picture"},
        {"JXL ", "a JPEG XL picture", 4},
        {"jP  ", "a JPEG 2000 picture", 4},
        {"v/1\x01", "an OpenEXR picture"},
        {"8BPS", "a Photoshop (PSD) picture"},
        {"gimp xcf", "a GIMP (XCF) picture"},
        {"DDS ", "a DDS texture"},
        {"\xABKTX", "a KTX texture"},
        {"\0\0\1\0"sv, "a Windows icon (ICO)"},
        {"qoif", "a QOI picture"},
        {"%PDF", "a PDF document"},
        {"<svg", "an SVG drawing"},
        {"<?xml", "an XML file, such as SVG or COLLADA"},
        {"glTF", "a glTF model"},
        {"Kaydara FBX", "an FBX model"},
        {"BLENDER", "a Blender file"},
        {"ply", "a PLY model"},
        {"solid", "an STL model"},
        {"PK\x03\x04", "a ZIP archive"},
        {"\x1F\x8B", "a gzip archive"},
        {"version https://git-lfs", "a Git LFS pointer (git lfs pull fetches the real file)"},
    });
    for (const Signature& signature : signatures)
        if (bytesFrom(bytes, signature.offset).starts_with(signature.mark)) return signature.format;
    if (bytes.size() > 2 && bytes[0] == 'P' &&
        "1234567Ff"sv.find(bytes[1]) != std::string_view::npos && bytes[2] <= ' ')
        return "a Netpbm (PPM, PGM or PBM) picture";
    // A TGA starts with the length of its label, which may be a '<', but then comes a 0 or a 1.
    const std::string_view start = bytesFrom(bytes, bytes.find_first_not_of(" \t\r\n"));
    if (start.starts_with('<') && numberAt(start, 1, 1) > 1) return "a web page";
    return std::nullopt;
}

}  // namespace dapple
