#include "assets/asset_cache.hpp"

#include <future>

#include "assets/cube_map.hpp"
#include "assets/image_file.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

namespace dapple::test {
namespace {

const std::string oneTriangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

/// Its bottom row has the red given, and its top row none.
std::string redBottomPng(float red, int width = 2) {
    Image image = Image::blank({width, 2});
    for (int x = 0; x < width; ++x) image.set(x, 0, {red, 0, 0, 1});
    return encodePng(image);
}

}  // namespace

TEST_CASE("the last good mesh is kept while its file is broken or missing", "[assets]") {
    const ScratchFolder folder;
    AssetCache cache{folder.path()};
    const Path file = folder / "a.obj";
    const MeshRef mesh{file.string()};
    const auto after = [&](const std::string& text) {
        cache.reload(folder.write("a.obj", text));
        return cache.mesh(mesh);
    };
    CHECK(hasErrors(cache.mesh(mesh).problems));
    CHECK_FALSE(cache.mesh(mesh).data->indices.empty());
    CHECK(cache.dependencies() == std::set{file});

    const Asset<MeshData> good = after(oneTriangle);
    CHECK(good.problems.empty());
    CHECK(good.data->indices.size() == 3);
    const Asset<MeshData> broken = after(oneTriangle + "f 1 2 9\n");
    CHECK(broken.data == good.data);
    CHECK(broken.problems.at(0).where == Location{file, 5});
    fs::remove(file);
    cache.reload(file);
    CHECK(cache.mesh(mesh).data == good.data);
    CHECK(after(oneTriangle + "f 3 2 1\n").data->indices.size() == 6);
    CHECK_THAT(cache.mesh({"spere"}).problems.at(0).message, mentions("did you mean 'sphere'"));
}

TEST_CASE("a mesh follows its material file, on disk or in the overlay", "[assets]") {
    const ScratchFolder folder;
    AssetCache cache{folder.path()};
    const MeshRef mesh{folder.write("a.obj", "mtllib a.mtl\nusemtl m\n" + oneTriangle).string()};
    CHECK(cache.mesh(mesh).problems.at(0).severity == Severity::Warning);
    cache.reload(folder.write("a.mtl", "newmtl m\nKd 1 0 0\n"));
    const auto red = cache.mesh(mesh).data;
    CHECK(red->parts.at(0).color == glm::vec3{1, 0, 0});

    cache.setOverlay(std::make_shared<Overlay>(Overlay{{folder / "other.frag", "text"}}));
    CHECK(cache.mesh(mesh).data == red);
    cache.setOverlay(std::make_shared<Overlay>(Overlay{{folder / "a.mtl", "newmtl m\nKd 0 0 1"}}));
    CHECK(cache.mesh(mesh).data->parts.at(0).color == glm::vec3{0, 0, 1});
    cache.setOverlay({});
    CHECK(cache.mesh(mesh).data->parts.at(0).color == glm::vec3{1, 0, 0});
}

TEST_CASE("a large file loads in the background and a small one at once", "[assets]") {
    const ScratchFolder folder;
    std::promise<void> loaded;
    AssetCache cache{folder.path()};
    cache.loadInBackground([&] { loaded.set_value(); });
    CHECK_FALSE(cache.mesh({folder.write("small.obj", oneTriangle).string()}).loading);

    const MeshRef large{
        folder.write("large.obj", oneTriangle + "#" + std::string(2 << 20, 'x')).string()};
    CHECK(cache.mesh(large).data != nullptr);
    loaded.get_future().wait();
    CHECK(cache.loadingFiles().empty());
    CHECK_FALSE(cache.mesh(large).loading);
    CHECK(cache.mesh(large).data->indices.size() == 3);
}

TEST_CASE("a small file of many pixels loads in the background too", "[assets]") {
    const ScratchFolder folder;
    // A run-length BMP of 2100x2000 pixels that ends at once.
    std::string bytes = readFile(sourceFolder() / "tests/data/pictures/runs.bmp");
    bytes.replace(18, 8, {"\x34\x08\0\0\xD0\x07\0\0", 8});
    const TextureRef large{folder.write("large.bmp", bytes).string()};
    std::promise<void> loaded;
    AssetCache cache{folder.path()};
    cache.loadInBackground([&] { loaded.set_value(); });
    cache.picture(large);
    REQUIRE(loaded.get_future().wait_for(std::chrono::minutes{5}) == std::future_status::ready);
    CHECK(cache.picture(large).data->size == glm::ivec2{2100, 2000});
}

TEST_CASE("pictures are shared, flipped and shaped for their sampler", "[assets]") {
    const ScratchFolder folder;
    AssetCache cache{folder.path()};
    folder.write("textures/a.png", redBottomPng(1));
    const auto plain = cache.picture({"textures/a.png"}).data;
    CHECK(plain->at(0, 0).r == 1);
    CHECK(cache.picture({"textures/a.png", Filter::Nearest}).data == plain);
    CHECK(cache.picture({.source = "textures/a.png", .flip = true}).data->at(0, 0).r == 0);
    CHECK(cache.picture({}).data->at(0, 0) == glm::vec4{1});
    CHECK(cache.picture({}, TextureKind::Cube).data->at(0, 5) == glm::vec4{1});
    CHECK(cache.picture({"generated:noise3:16"}, TextureKind::Volume).data->layers == 16);
    CHECK_THAT(cache.picture({"generated:noise3:16"}).problems.at(0).message,
               mentions("sampler3D"));
    CHECK(cache.picture({"missing.png"}, TextureKind::Cube).data->layers == 6);
}

TEST_CASE("six faces become a cube, top row first and all one size", "[assets]") {
    const ScratchFolder folder;
    AssetCache cache{folder.path()};
    TextureRef texture;
    for (int face = 0; face < 6; ++face)
        texture.faces.push_back(
            folder.write(fmt::format("{}.png", face), redBottomPng(face / 5.0f, face == 4 ? 1 : 2))
                .string());
    const auto cube = cache.picture(texture, TextureKind::Cube).data;
    for (int face = 0; face < 6; ++face) {
        CHECK(cube->at(1, 2 * face).r == 0);
        CHECK(cube->at(1, 2 * face + 1).r == Approx(face / 5.0));
    }
}

TEST_CASE("a panorama's cube shows each direction where OpenGL looks for it", "[assets]") {
    Image panorama = Image::blank({128, 64}, SampleType::Float);
    for (int y = 0; y < 64; ++y) {
        for (int x = 0; x < 128; ++x) {
            const glm::vec2 angle =
                glm::radians((glm::vec2{x, y} - glm::vec2{63.5, 31.5}) * 360.0f / 128.0f);
            panorama.set(x, y,
                         {std::cos(angle.y) * std::sin(angle.x), std::sin(angle.y),
                          -std::cos(angle.y) * std::cos(angle.x), 1});
        }
    }
    const Image cube = cubeFromPanorama(panorama);
    REQUIRE(cube.size.x == 32);
    for (int face = 0; face < 6; ++face) {
        // The specification's table, for the texel in column 3 and row 20.
        const glm::vec3 r{cube.at(3, 32 * face + 20)};
        const glm::vec3 picked = std::array<glm::vec3, 6>{{{-r.z, -r.y, r.x},
                                                           {r.z, -r.y, -r.x},
                                                           {r.x, r.z, r.y},
                                                           {r.x, -r.z, -r.y},
                                                           {r.x, -r.y, r.z},
                                                           {-r.x, -r.y, -r.z}}}[face];
        CHECK(picked.z > 0);
        CHECK(glm::distance((glm::vec2{picked} / picked.z + 1.0f) * 16.0f, {3.5f, 20.5f}) < 0.05f);
    }
}

}  // namespace dapple::test
