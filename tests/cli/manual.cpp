#include "cli/manual.hpp"

#include <algorithm>
#include <sstream>

#include "base/text.hpp"

namespace dapple::test {
namespace {

/// Of an option that is given twice, the program checks both values and uses the second.
constexpr std::string_view programWrapper = R"(#!/bin/sh
case $1 in
  check | list | compare | --help | --version) exec "$PROGRAM" "$@" ;;
  render | bench) ;;
  *) set -- render "$@" -o window.png ;;
esac
[ -n "$SMALL" ] || exec "$PROGRAM" "$@"
case "$*" in bench* | *--frames* | *.mp4* | *.webm* | *.gif*) set -- "$@" --frames 2 ;; esac
exec "$PROGRAM" "$@" --size 48x32 --scale 1
)";

constexpr std::string_view homework = R"(uniform float uNoiseAmp = 0.3;
out vec4 fragColor;
void main() {
    fragColor = vec4(uNoiseAmp, 0.5, 0, 1);
}
)";

void writeForeignFiles(const Workspace& folder) {
    for (const std::string place : {"", "week1/"}) {
        folder.write(place + "pattern.vert", "void main() { gl_Position = ftransform(); }");
        folder.write(place + "pattern.frag", homework);
        folder.write(place + "ovalnoise.glib",
                     "Vertex pattern.vert\nFragment pattern.frag\n"
                     "Program Oval uNoiseAmp <0 0 1>\nSphere\n");
    }
    constexpr std::string_view toy = "void mainImage(out vec4 c, vec2 p) { c = p.xyxy; }";
    folder.write("seascape.glsl", toy);
    folder.write("export.json",
                 fmt::format(R"({{"renderpass": [{{"type": "image", "code": "{}"}}]}})", toy));
    folder.write("Bloom.fs", R"(/*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"},
                                              {"NAME": "intensity", "TYPE": "float"}]}*/
        void main() { gl_FragColor = intensity * IMG_THIS_PIXEL(inputImage); })");
}

/// Ben's colour is wrong, Chen has renamed the uniform, Dee's file is empty and Eli's is missing.
void writeClass(const Workspace& folder) {
    const auto changed = [](std::string_view from, std::string_view to) {
        std::string text{homework};
        for (std::size_t at = 0; (at = text.find(from)) != std::string::npos;)
            text.replace(at, from.size(), to);
        return text;
    };
    folder.write("solution.frag", homework);
    folder.write("class/01/spots.frag", changed("\n    ", "\r\n\t"));
    folder.write("class/02/spots.frag", changed("0.5", "0.6"));
    folder.write("class/03/spots.frag", changed("uNoiseAmp", "noiseAmp"));
    folder.write("class/04/spots.frag", "");
    folder.write("class/05/notes.txt", "");
}

}  // namespace

std::vector<Path> manualPages() {
    std::vector<Path> pages{sourceFolder() / "README.md"};
    for (const auto& entry : fs::directory_iterator(sourceFolder() / "docs"))
        if (entry.path().extension() == ".md") pages.push_back(entry.path());
    std::ranges::sort(pages);
    return pages;
}

std::vector<Example> examplesOf(const Path& page) {
    std::vector<Example> examples;
    std::istringstream text{readFile(page)};
    bool inside = false;
    int number = 0;
    for (std::string line; std::getline(text, line);) {
        ++number;
        const bool fence = line.starts_with("```");
        if (fence && !inside) {
            std::istringstream info{line.substr(3)};
            Example& example = examples.emplace_back(Example{number});
            info >> example.language >> example.file;
        } else if (inside && !fence) {
            examples.back().text += line + '\n';
        }
        inside = inside != fence;
    }
    return examples;
}

ReadersFolder::ReadersFolder() {
    fs::permissions(write("bin/dapple", programWrapper), fs::perms::owner_all);
    write("scene.dapple", R"({"format": 1, "stack": ["vignette"]})");
    write("my.frag", homework);
    write("ripple.frag",
          "out vec4 c;\nvoid main() {\n    c = vec4(1);\n    c.r = gl_FragCoord.x;\n}\n");
    for (const char* name : {"bunny.obj", "models/bunny.obj"})
        write(name, "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    for (const char* name : {"photo.jpg", "mine.png", "target.png"})
        write(name, encodePng(Image::blank({4, 4})));
    writeForeignFiles(*this);
    writeClass(*this);
}

ProcessResult ReadersFolder::shell(const std::string& command, Size size) const {
    return Process{{"env", "-C", path().string(), "PROGRAM=" + programFile().string(),
                    size == Size::Small ? "SMALL=1" : "SMALL=", "sh", "-ec",
                    "PATH=$PWD/bin:$PATH\n" + command}}
        .finish();
}

}  // namespace dapple::test
