// Stills, the scenes that they remember, sequences, videos and sheets.
#include "cli/workspace.hpp"

namespace dapple::test {
namespace {

const std::string fadeOptions = "--mesh screen --surface paint.frag --expr uRed=t ";

TEST_CASE_METHOD(Workspace, "an enlarged still, shrunk, looks like the plain one", "[capture]") {
    const std::string effect =
        GENERATE("greyscale", "vignette", "gaussian", "sobel", "bloom", "worley");
    const std::string scene = "--size 160x120 --set uAd=0.2 --set uBd=0.2 --set uTol=0.3 ";
    const Image bare = render(scene);
    const Image plain = render(scene + "--effect " + effect);
    CHECK(render(scene + "--scale 4 --effect " + effect).size == glm::ivec2{640, 480});
    tool({"convert", "rendered.png", "-scale", "25%", "PNG24:shrunk.png"});
    const double gap = gapBetween(picture("shrunk.png"), plain).y;
    INFO(effect);
    CHECK(gap < 3);
    // The enlargement changes far less than the effect itself does.
    CHECK(gap < gapBetween(bare, plain).y / 2);
}

TEST_CASE_METHOD(Workspace, "an 8K still has its size", "[capture]") {
    write("paint.frag", paintSurface);
    succeed("render " + fadeOptions + "--size 1920x1080 --scale 4 --samples 1 -o large.png");
    CHECK(tool({"identify", "-ping", "-format", "%wx%h", "large.png"}) == "7680x4320");
}

TEST_CASE_METHOD(Workspace, "a transparent background leaves no dark fringe", "[capture]") {
    const std::string effect = GENERATE("", "--effect gaussian");
    const Image ball = render("--surface unlit --transparent --size 48x48 " + effect);
    CHECK(bytesAt(ball, 0, 0).a == 0);
    CHECK(bytesAt(ball, 24, 24) == glm::ivec4{255});
    int partial = 0;
    for (int y = 0; y < 48; ++y)
        for (int x = 0; x < 48; ++x) {
            const glm::ivec4 pixel = bytesAt(ball, x, y);
            if (pixel.a == 0 || pixel.a == 255) continue;
            ++partial;
            REQUIRE(glm::ivec3{pixel} == glm::ivec3{255});
        }
    CHECK(partial > 30);
}

TEST_CASE_METHOD(Workspace, "a PNG reopens to the same pixels and gives nothing away",
                 "[capture]") {
    write("src/paint.frag", paintSurface);
    succeed(
        "render src/paint.frag --mesh knot --key uRed=0:0,3:1 --time 1.1 --size 31x23 --scale 2 "
        "--set camera.eye=1,2,2 --effect gaussian --set radius=2 --transparent -o shot.png");
    CHECK(render("shot.png") == picture("shot.png"));
    CHECK(render("shot.png --time 3") != picture("shot.png"));
    CHECK_THAT(readFile(*this / "shot.png"), mentions("src/paint.frag") && !mentions("uniform") &&
                                                 !mentions(path().filename().string()));

    fs::remove_all(*this / "src");
    CHECK_THAT(refuse(1, "render shot.png -o a.png"), mentions("paint.frag"));
    CHECK(render("--image shot.png").size == glm::ivec2{62, 46});
}

TEST_CASE_METHOD(Workspace, "a PNG saved far from its shader holds no user's name", "[capture]") {
    write("home/somebody/course/paint.frag", paintSurface);
    fs::create_directory(*this / "public");
    prefix = {"HOME=" + (*this / "home/somebody").string()};
    succeed("render home/somebody/course/paint.frag --size 8x8 -o public/shot.png");
    CHECK_THAT(pngTexts(readFile(*this / "public/shot.png")).at("dapple:scene"),
               !mentions("somebody"));
    CHECK(render("public/shot.png") == picture("public/shot.png"));
}

TEST_CASE_METHOD(Workspace, "embedded sources open elsewhere and write no file", "[capture]") {
    write("lib/tint.glsl", "const vec3 tint = vec3(1.0, 0.5, 0.25);\n");
    write("src/mine.frag",
          "#version 330 core\n#include \"../lib/tint.glsl\"\n#include \"lib/lighting.glsl\"\n"
          "uniform sampler2D uWood;  // [wood.png]\nout vec4 c;\n"
          "void main() { c = vec4(tint * texture(uWood, gl_FragCoord.xy / 9.0).rgb, 1.0); }\n");
    write("tri.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    write("dim.glsl", "vec4 color(vec4 p) { return vec4(p.rgb * 0.8, p.a); }\n");
    tool({"convert", "-size", "4x4", "gradient:white-blue", "-depth", "8", "src/wood.png"});
    succeed("render src/mine.frag tri.obj dim.glsl --size 32x32 --embed-sources -o shot.png");

    const Workspace elsewhere;
    fs::copy(*this / "shot.png", elsewhere / "renamed.png");
    const Image original = picture("shot.png");
    for (const char* gone : {"lib", "src", "tri.obj", "dim.glsl"}) fs::remove_all(*this / gone);
    CHECK(elsewhere.render("renamed.png --embed-sources") == original);
    CHECK(elsewhere.files() == std::set<std::string>{"renamed.png", "rendered.png"});
    elsewhere.succeed("render rendered.png --save-scene a.dapple");
    elsewhere.succeed("render a.dapple -o again.png");
    CHECK(elsewhere.picture("again.png") == original);
}

TEST_CASE_METHOD(Workspace, "frame i of a sequence is the still at its time", "[capture]") {
    const std::string scene = "--surface ellipse --size 48x32 ";
    succeed("render " + scene + "--time 0.5 --fps 4 --frames 5 -o f%03d.png");
    CHECK(files() ==
          std::set<std::string>{"f000.png", "f001.png", "f002.png", "f003.png", "f004.png"});
    CHECK(render(scene + "--time 1.25") == picture("f003.png"));
    CHECK(render("f004.png") == picture("f004.png"));
    CHECK(picture("f003.png") != picture("f004.png"));
}

TEST_CASE_METHOD(Workspace, "feedback counts the same frames in a sequence and a still",
                 "[capture]") {
    write("count.glsl",
          "vec4 count(vec4 pixel) { return vec4(saved().r + 1.0 / 255.0, 0, 0, 1); }\n"
          "#pragma stage count as=past with=past persistent\n");
    const std::string scene = "count.glsl --size 4x4 --fps 10 ";
    succeed("render " + scene + "--time 0.5 --frames 3 -o f%d.png");
    CHECK(bytesAt(picture("f0.png"), 0, 0).r == 6);
    CHECK(bytesAt(picture("f2.png"), 0, 0).r == 8);
    CHECK(render(scene + "--time 0.7") == picture("f2.png"));
    const Image sheet = render(scene + "--time 0.7 --sweep uAd=0.1:0.2:2");
    CHECK(bytesAt(sheet, sheet.size.x - 9, sheet.size.y - 9).r == 8);
}

TEST_CASE_METHOD(Workspace, "a video is one loop, at any size, in the PNGs' colours", "[capture]") {
    const std::string video = GENERATE("-a b%.mp4", "-a b%.webm", "-a b%.gif");
    write("paint.frag", paintSurface);
    write("loop.dapple", R"({"format": 1, "timeline": {"duration": 0.6, "fps": 10}})");
    succeed("render loop.dapple " + fadeOptions + "--set uColor=0,0.8,0.2 --size 65x33 -o",
            {video});
    const std::string size = video.ends_with("mp4") ? "66,34" : "65,33";
    CHECK(tool({"ffprobe", "-v", "error", "-count_frames", "-show_entries",
                "stream=width,height,nb_read_frames", "-of", "csv=p=0", "./" + video}) ==
          size + ",6\n");
    tool({"ffmpeg", "-v", "error", "-i", "./" + video, "-sws_flags", "accurate_rnd+full_chroma_int",
          "-vsync", "0", "v%d.png"});
    const glm::ivec4 expected{102, 204, 51, 255};  // The fifth frame is at 0.4 s.
    for (const glm::ivec4 pixel :
         {bytesAt(picture("v5.png"), 9, 9), bytesAt(picture("v5.png"), 64, 0)})
        for (int channel = 0; channel < 4; ++channel)
            CHECK(std::abs(pixel[channel] - expected[channel]) <= 3);
}

TEST_CASE_METHOD(Workspace, "a sheet sweeps across and down, with labels", "[capture]") {
    write("paint.frag", paintSurface);
    const Image sheet = render(
        "--mesh screen --surface paint.frag --set uColor=0,0,1 --size 100x60 "
        "--sweep uRed=0:0.8:3 --sweep uSteps=10:20:2");
    std::vector<std::array<int, 2>> cells;
    std::map<std::array<int, 2>, int> areas;
    int ink = 0;
    for (int y = sheet.size.y - 1; y >= 0; --y)
        for (int x = 0; x < sheet.size.x; ++x) {
            const glm::ivec4 pixel = bytesAt(sheet, x, y);
            ink += pixel.b < 128 ? 1 : 0;
            if (pixel.b == 255 && pixel.g < 255 && areas[{pixel.r, pixel.g}]++ == 0)
                cells.push_back({pixel.r, pixel.g});
        }
    CHECK(cells == std::vector<std::array<int, 2>>{
                       {0, 10}, {102, 10}, {204, 10}, {0, 20}, {102, 20}, {204, 20}});
    for (const auto& [color, area] : areas) CHECK(area == 100 * 60);
    CHECK(ink > 500);
}

TEST_CASE_METHOD(Workspace, "a caption shows each frame's own value", "[capture]") {
    write("paint.frag", paintSurface);
    // uSteps is clamped away by the colour, so only the caption can show it.
    const std::string scene =
        "--mesh screen --surface paint.frag --set uColor=0,1,0 --size 160x90 --caption uSteps ";
    succeed("render " + scene + "--expr uSteps=7*t --fps 1 --frames 2 -o f%d.png");
    CHECK(render(scene + "--set uSteps=7") == picture("f1.png"));
    CHECK(picture("f0.png") != picture("f1.png"));
    CHECK(bytesAt(picture("f0.png"), 150, 80) == glm::ivec4{0, 255, 0, 255});
}

}  // namespace
}  // namespace dapple::test
