#include "editor/recovery_record.hpp"

#include "editor/recent_files.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

using namespace dapple;

TEST_CASE("a recovery record keeps any text, and a cut one is refused", "[recovery]") {
    RecoveryRecord record{
        .sceneUnsaved = true,
        .name = "two\nlines",
        .sceneFile = "/home/a/b c.dapple",
        .texts = {{"/home/a/empty.frag", ""}, {"/home/a/latin.frag", "// caf\xE9\r\ntext 3\nabc"}}};
    record.scene.stack = {{"/home/a/lift.glsl", true, {{"by", Keys{{0.5, {1}, Curve::Ease}}}}}};
    const Path file = "/home/a/.local/state/1.record";
    const std::string bytes = printRecord(record, file);
    CHECK(parseRecord(bytes, file) == record);
    for (const std::size_t length : {std::size_t{0}, std::size_t{24}, bytes.size() - 1})
        CHECK_THROWS_WITH(parseRecord(bytes.substr(0, length), file), mentions("damaged"));
    CHECK_THROWS_WITH(parseRecord("Dapple recovery 1\nname 18446744073709551615\nx\n", file),
                      mentions("damaged"));
}

TEST_CASE("recent files are the ten newest, each once", "[recovery]") {
    const test::ScratchFolder folder;
    const Path list = folder / "recent.txt";
    CHECK(recentFiles(list).empty());
    folder.write("recent.txt", "\xEF\xBB\xBF/a b.dapple\r\n\r\nnonsense\r\n/c.dapple");
    rememberFile(list, "/c.dapple");
    CHECK(recentFiles(list) == std::vector<Path>{"/c.dapple", "/a b.dapple"});
    for (int i = 0; i < 12; ++i) rememberFile(list, fmt::format("/{}.dapple", i));
    CHECK(recentFiles(list).size() == 10);
    CHECK(recentFiles(list).back() == "/2.dapple");
}
