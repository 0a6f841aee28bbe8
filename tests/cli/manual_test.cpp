// Every example and link in the manual. docs/building.md says how an example is marked.
#include "cli/manual.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace dapple::test {
namespace {

bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// A line that ends in a backslash goes on in the next.
std::vector<std::string> logicalLines(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n')) {
        if (!lines.empty() && lines.back().ends_with('\\'))
            lines.back() += fmt::format("\n{}", line);
        else if (!line.empty())
            lines.emplace_back(line);
    }
    return lines;
}

/// Runs Dapple and the page's own scripts. The project's scripts need only exist.
std::string tryCommand(const ReadersFolder& folder, std::string line, ReadersFolder::Size size) {
    CAPTURE(line);
    const std::string program{words(line).front()};
    if (program == "build/dapple" || program == "scripts/run") {
        line.replace(0, program.size(), "dapple");
    } else if (program != "dapple" && program != "sh") {
        if (program.starts_with("scripts/") || program.starts_with("tests/"))
            CHECK(fs::exists(sourceFolder() / program));
        return "";
    }
    const ProcessResult result = folder.shell(line, size);
    CAPTURE(result.errors);
    CHECK(result.status == 0);
    return result.output;
}

void trySession(const ReadersFolder& folder, const Example& example) {
    std::string shown;
    std::string printed;
    for (const std::string& line : logicalLines(example.text)) {
        if (line.starts_with("$ "))
            printed += tryCommand(folder, line.substr(2), ReadersFolder::Size::AsWritten);
        else
            shown += line + '\n';
    }
    CHECK(printed == shown);
}

/// A shader must change the picture. Declarations alone become an effect that paints white.
void tryShader(const ReadersFolder& folder, const Example& example) {
    const std::string& text = example.text;
    const std::string file = holds(text, "void main(") ? "example.frag" : "example.glsl";
    folder.write(file, text + (holds(text, "{") ? "" : "vec4 color(vec4 p) { return vec4(1); }"));
    folder.write("bricks.png", readFile(folder / "mine.png"));
    static const Image plain = folder.render("--size 32x32");
    CHECK(gapBetween(folder.render(file + " --size 32x32"), plain).x > 5);
}

void tryExample(const ReadersFolder& folder, const Example& example) {
    if (!example.file.empty()) folder.write(example.file, example.text);
    if (example.language == "glsl") {
        tryShader(folder, example);
    } else if (example.language == "json" && holds(example.text, "\"format\"")) {
        folder.write("example.dapple", example.text);
        CHECK(folder.succeed("check example.dapple").errors.empty());
    } else if (example.language == "console") {
        trySession(folder, example);
    } else if (example.language == "sh" && example.file.empty()) {
        for (const std::string& line : logicalLines(example.text))
            tryCommand(folder, line, ReadersFolder::Size::Small);
    } else if (example.language.empty()) {
        INFO("only a synopsis, with its [options], may show commands that are not run");
        CHECK((!example.text.starts_with("dapple ") || holds(example.text, "[options]")));
    }
}

/// As GitHub makes them from the headings.
std::set<std::string> anchorsOf(const Path& page) {
    const std::string text = lowerCase(readFile(page));
    std::set<std::string> anchors;
    for (const std::string_view line : split(text, '\n')) {
        if (!line.starts_with('#')) continue;
        std::string anchor{trim(line.substr(line.find(' ') + 1))};
        std::ranges::replace(anchor, ' ', '-');
        std::erase_if(anchor,
                      [](unsigned char byte) { return byte != '-' && std::isalnum(byte) == 0; });
        anchors.insert(anchor);
    }
    return anchors;
}

}  // namespace

TEST_CASE("the manual's commands run, and its shaders and scenes draw", "[manual]") {
    std::map<std::string, int> counts;
    for (const Path& page : manualPages()) {
        const ReadersFolder folder;
        for (const Example& example : examplesOf(page)) {
            INFO(page.filename().string() << ':' << example.line);
            tryExample(folder, example);
            ++counts[example.language];
        }
    }
    for (const char* language : {"glsl", "json", "console", "sh"}) CHECK(counts[language] > 0);
}

TEST_CASE("the manual's links lead somewhere, and the README lists every page", "[manual]") {
    const std::string readme = readFile(sourceFolder() / "README.md");
    for (const Path& page : manualPages()) {
        const std::string name = page.filename().string();
        if (name != "README.md") CHECK_THAT(readme, mentions("(docs/" + name + ")"));
        const std::string text = readFile(page);
        for (std::size_t at = 0; (at = text.find("](", at)) != std::string::npos;) {
            at += 2;
            const std::string link = text.substr(at, text.find_first_of(" )", at) - at);
            if (holds(link, "://")) continue;
            CAPTURE(name, link);
            const std::vector<std::string_view> parts = split(link, '#');
            const Path target = parts[0].empty() ? page : page.parent_path() / parts[0];
            REQUIRE(fs::exists(target));
            if (parts.size() > 1) CHECK(anchorsOf(target).contains(std::string{parts[1]}));
        }
    }
}

}  // namespace dapple::test
