#include "glsl/compiler_log.hpp"

#include "support/catch.hpp"

namespace dapple {
namespace {

/// The log's problems for a generated line, two lines of an include and three of its includer.
std::string describedLog(std::string_view log) {
    Source source("#version 330 core\n");
    source.append("a\nb\n", {"lib.glsl", 7});
    source.append("c\nd\ne\n", {"main.frag", 20});
    std::string text;
    for (const Problem& problem : parseCompilerLog(log, source)) text += describe(problem) + "\n";
    return text;
}

TEST_CASE("Mesa's log is read", "[compiler_log]") {
    CHECK(describedLog("0:5(1): warning: `y' used uninitialized\n"
                       "0:2(10): error: `x' undeclared\n"
                       "0:6(1): preprocessor error: Unterminated #if\n"
                       "0:0(0): error: function `f' has static recursion\n"
                       "error: unresolved reference to function `g'\n") ==
          "main.frag:21: warning: `y' used uninitialized\n"
          "lib.glsl:7: error: `x' undeclared\n"
          "main.frag:22: error: Unterminated #if\n"
          "error: function `f' has static recursion\n"
          "error: unresolved reference to function `g'\n");
}

TEST_CASE("Mesa's candidates for a call join their error", "[compiler_log]") {
    CHECK(describedLog("0:4(2): error: no matching function for call to `f()'; candidates are:\n"
                       "0:4(2): error:    float f(float)\n"
                       "0:4(2): error:    vec2 f(vec2)\n") ==
          "main.frag:20: error: no matching function for call to `f()'; candidates are: "
          "float f(float), vec2 f(vec2)\n");
}

TEST_CASE("what follows from one mistake is left out", "[compiler_log]") {
    CHECK(describedLog("0:4(9): error: `x' undeclared\n"
                       "0:4(2): error: no matching function for call to `step(float, error)'; "
                       "candidates are:\n"
                       "0:4(2): error:    float step(float, float)\n"
                       "0:5(1): warning: `y' used uninitialized\n"
                       "0:6(1): error: `z' undeclared\n") ==
          "main.frag:20: error: `x' undeclared\n"
          "main.frag:22: error: `z' undeclared\n");
}

TEST_CASE("NVIDIA's log is read", "[compiler_log]") {
    CHECK(describedLog("Fragment info\n-------------\n"
                       "0(3) : error C1503: undefined variable \"x\"\n"
                       "0(3) : error C1503: undefined variable \"x\"\n"
                       "0(4) : warning C7022: unrecognized profile specifier \"z\"\n"
                       "0(5) : fatal error C9999: out of registers\n"
                       "(0) : error C5145: must write to gl_Position\n") ==
          "lib.glsl:8: error: undefined variable \"x\"\n"
          "main.frag:20: warning: unrecognized profile specifier \"z\"\n"
          "main.frag:21: error: out of registers\n"
          "error: must write to gl_Position\n");
}

TEST_CASE("AMD's log is read", "[compiler_log]") {
    CHECK(describedLog("Fragment shader failed to compile with the following errors:\r\n"
                       "ERROR: 0:2: error(#143) Undeclared identifier: x\r\n"
                       "WARNING: 0:6: warning(#402) Implicit truncation of vector\r\n"
                       "ERROR: error(#273) 1 compilation errors.  No code generated\r\n") ==
          "lib.glsl:7: error: Undeclared identifier: x\n"
          "main.frag:22: warning: Implicit truncation of vector\n");
    CHECK(describedLog("Fragment shader was successfully compiled to run on hardware.\n"
                       "Vertex shader(s) linked, fragment shader(s) linked.\n")
              .empty());
}

TEST_CASE("Intel's log is read", "[compiler_log]") {
    CHECK(describedLog("ERROR: 0:4: 'x' : undeclared identifier \n"
                       "ERROR: 0:5: '' :  syntax error\n"
                       "ERROR: 0:5: '' : compilation terminated \n"
                       "ERROR: 2 compilation errors.  No code generated.\n"
                       "The shader uses varying v, but previous shader does not write to it.\n") ==
          "main.frag:20: error: 'x' : undeclared identifier\n"
          "main.frag:21: error: syntax error\n"
          "error: The shader uses varying v, but previous shader does not write to it.\n");
    CHECK(describedLog("No errors.\n").empty());
}

TEST_CASE("Apple's log is read", "[compiler_log]") {
    CHECK(describedLog("ERROR: 0:3: Use of undeclared identifier 'x'\n"
                       "WARNING: Output of vertex shader 'v' not read by fragment shader\n") ==
          "lib.glsl:8: error: Use of undeclared identifier 'x'\n"
          "warning: Output of vertex shader 'v' not read by fragment shader\n");
}

TEST_CASE("an error past the end is put on the last line", "[compiler_log]") {
    CHECK(describedLog("0:7(1): error: syntax error, unexpected end of file") ==
          "main.frag:22: error: syntax error, unexpected end of file\n");
}

}  // namespace
}  // namespace dapple
