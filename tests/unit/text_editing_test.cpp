#include "editor/syntax.hpp"
#include "editor/text_commands.hpp"
#include "editor/text_file.hpp"
#include "support/catch.hpp"
#include "support/folders.hpp"

namespace dapple {
namespace {

/// "|" is the cursor, and "^" the other end of a selection.
TextBuffer markedBuffer(std::string text) {
    std::size_t anchor = text.find('^');
    if (anchor != std::string::npos) text.erase(anchor, 1);
    const std::size_t cursor = text.find('|');
    text.erase(cursor, 1);
    TextBuffer buffer(text);
    buffer.select({std::min(anchor, cursor), cursor});
    return buffer;
}

std::string marked(const TextBuffer& buffer) {
    std::string text = buffer.text();
    text.insert(buffer.selection().end(), "|");
    if (!buffer.selection().empty()) text.insert(buffer.selection().begin(), "^");
    return text;
}

template <class Command, class... Arguments>
std::string afterCommand(const std::string& text, Command command, Arguments... arguments) {
    TextBuffer buffer = markedBuffer(text);
    command(buffer, arguments...);
    return marked(buffer);
}

void typeKeys(TextBuffer& buffer, std::u32string_view keys) {
    for (const char32_t key : keys) key == '\n' ? breakLine(buffer) : typeCharacter(buffer, key);
}

TEST_CASE("the cursor moves by characters and words", "[text_editing]") {
    CHECK(afterCommand("a|é€b", moveCursor, Motion::Right, false) == "aé|€b");
    CHECK(afterCommand("aé€|b", moveCursor, Motion::Left, false) == "aé|€b");
    CHECK(afterCommand("a\xE9\xB5|", moveCursor, Motion::Left, false) == "a\xE9|\xB5");
    CHECK(afterCommand("^ab|c", moveCursor, Motion::Left, false) == "|abc");
    CHECK(afterCommand("a|  b_1.x", moveCursor, Motion::WordRight, true) == "a^  b_1|.x");
    CHECK(afterCommand("a += |b", moveCursor, Motion::WordLeft, false) == "a |+= b");
    CHECK(afterCommand("a\n|b", moveCursor, Motion::WordLeft, false) == "a|\nb");
    CHECK(afterCommand("  ab|", moveCursor, Motion::LineStart, false) == "  |ab");
    CHECK(afterCommand("  |ab", moveCursor, Motion::LineStart, false) == "|  ab");
}

TEST_CASE("moving by lines keeps the column, across short lines and tabs", "[text_editing]") {
    TextBuffer buffer = markedBuffer("abcde|f\nx\n\tyz");
    buffer.moveByLines(1, false);
    CHECK(marked(buffer) == "abcdef\nx|\n\tyz");
    buffer.moveByLines(1, false);
    CHECK(marked(buffer) == "abcdef\nx\n\ty|z");
    buffer.moveByLines(-30, true);
    CHECK(marked(buffer) == "^abcdef\nx\n\ty|z");
}

TEST_CASE("typed code indents itself", "[text_editing]") {
    TextBuffer buffer;
    typeKeys(buffer, U"void f() {\nif (a) { // é€😀\nb();\n\n}\n}");
    CHECK(buffer.text() == "void f() {\n    if (a) { // é€😀\n        b();\n\n    }\n}");
    CHECK(afterCommand("\tif (a) {|}", breakLine) == "\tif (a) {\n\t\t|\n\t}");
    CHECK(afterCommand("|  a", breakLine) == "\n  |a");
    CHECK(afterCommand("  a\n    |b", eraseText, Motion::Left) == "  a\n  |b");
}

TEST_CASE("whole lines are indented and commented", "[text_editing]") {
    CHECK(afterCommand("^a\n\nb\n|c", indentLines) == "^    a\n\n    b\n|c");
    CHECK(afterCommand("a|", indentLines) == "a   |");
    CHECK(afterCommand("    ^a\n\tb\n c|", unindentLines) == "^a\nb\nc|");
    CHECK(afterCommand("  a^\n    b|", toggleComment) == "  // a^\n  //   b|");
    CHECK(afterCommand("  // a^\n  //b|", toggleComment) == "  a^\n  b|");
}

TEST_CASE("undo goes a word at a time, and redo returns", "[text_editing]") {
    TextBuffer buffer = markedBuffer("^old|");
    typeKeys(buffer, U"one two");
    eraseText(buffer, Motion::Left);
    eraseText(buffer, Motion::Left);
    for (const char* expected : {"one two|", "one|", "^old|", "^old|"}) {
        buffer.undo();
        CHECK(marked(buffer) == expected);
    }
    for (int i = 0; i < 4; ++i) buffer.redo();
    CHECK(marked(buffer) == "one t|");
}

TEST_CASE("find wraps around, and minds case only when asked", "[text_editing]") {
    CHECK(afterCommand("uv UV |", selectMatch, "uv", 6, true) == "^uv| UV ");
    CHECK(afterCommand("|uv UV ", selectMatch, "uv", 0, false) == "uv ^UV| ");
    CHECK(afterCommand("|uv UV ", selectMatch, "UV", 0, true) == "uv ^UV| ");
    CHECK(afterCommand("u|v", selectMatch, "st", 0, true) == "u|v");
}

TEST_CASE("the expression at the cursor has its fields", "[text_editing]") {
    CHECK(expressionAtCursor(markedBuffer("x = light.col|or.r;")) == "light.color");
    CHECK(expressionAtCursor(markedBuffer("x = ^ a + b|;")) == "a + b");
    CHECK(expressionAtCursor(markedBuffer("x =| a")).empty());
}

TEST_CASE("GLSL is classified for colouring", "[text_editing]") {
    const std::string text = "uniform ivec2 v = f(1.5); // [0, 1] (\n/* if\n*/ vector\xC2\xA0";
    const std::vector<Syntax> syntax = classifySyntax(text);
    const auto at = [&](std::string_view part) { return syntax.at(text.find(part)); };
    CHECK(at("uniform") == Syntax::Keyword);
    CHECK(at("ivec2") == Syntax::Type);
    CHECK(at("f(") == Syntax::Function);
    CHECK(at(".5") == Syntax::Number);
    CHECK(at("0, 1") == Syntax::Control);
    CHECK(at("if\n") == Syntax::Comment);
    CHECK(at("vector") == Syntax::Plain);
    CHECK(at("\xA0") == Syntax::Stray);
    CHECK(partnerBracket(text, syntax, text.find(')')) == text.find('('));
    CHECK_FALSE(partnerBracket(text, syntax, text.rfind('(')));
}

TEST_CASE("a save keeps line endings, the byte-order mark and foreign bytes", "[text_editing]") {
    const auto [before, after] = GENERATE(table<std::string, std::string>({
        {"a\nb\nc", "a\nx\nb\nc"},
        {"a\r\nb\r\nc\r\n", "a\r\nx\r\nb\r\nc\r\n"},
        {"a\rb\r", "a\rx\rb\r"},
        {"\xEF\xBB\xBF"
         "a\r\n// \xE9",
         "\xEF\xBB\xBF"
         "a\r\nx\r\n// \xE9"},
        {"a\nb\r\nc\nd\r\ne\r\n", "a\nx\r\nb\r\nc\nd\r\ne\r\n"},
    }));
    const test::ScratchFolder folder;
    TextFile file(folder.write("a.frag", before), before);
    CHECK(file.encoded() == before);
    file.buffer().placeCursor(2);
    pasteText(file.buffer(), "x\r\n");
    REQUIRE(file.save());
    CHECK(readFile(file.path()) == after);
    CHECK_FALSE(file.unsaved());
}

TEST_CASE("a change on disk is followed, and never overwritten unasked", "[text_editing]") {
    const test::ScratchFolder folder;
    TextFile file(folder.write("a.frag", "one\ntwo\n"), "one\ntwo\n");
    file.buffer().placeCursor(5);
    folder.write("a.frag", "zero\none\ntwo\n");
    file.refresh();
    CHECK(marked(file.buffer()) == "zero\none\nt|wo\n");
    CHECK_FALSE(file.unsaved());

    file.buffer().assign("mine");
    folder.write("a.frag", "theirs");
    CHECK_FALSE(file.save());
    CHECK(file.conflicts());
    CHECK(readFile(file.path()) == "theirs");
    SECTION("keeping mine") {
        file.keepMine();
        CHECK(file.save());
        CHECK(readFile(file.path()) == "mine");
    }
    SECTION("taking theirs can be undone") {
        file.takeTheirs();
        CHECK(file.buffer().text() == "theirs");
        file.buffer().undo();
        CHECK(file.buffer().text() == "mine");
    }
}

TEST_CASE("a file that is no UTF-8 text is not opened", "[text_editing]") {
    CHECK_THROWS_WITH(TextFile("a.frag", "\xFF\xFEx"), mentions("UTF-16"));
    CHECK_THROWS_WITH(TextFile("a.png", {"a\0b", 3}), mentions("not a text file"));
}

}  // namespace
}  // namespace dapple
