#include "support/fault_reports.hpp"

#include <cstdlib>

#include "gl/debug.hpp"

namespace dapple::test {

FaultReports::FaultReports() {
    setenv(gl::debugVariable, (folder_ / "opengl").c_str(), 1);
    for (const char* variable : {"ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"}) {
        const char* given = std::getenv(variable);
        const std::string options =
            fmt::format("{}:log_path='{}'", given ? given : "", (folder_ / "sanitizer").string());
        setenv(variable, options.c_str(), 1);
    }
}

bool FaultReports::print() const {
    for (const auto& report : fs::directory_iterator(folder_.path()))
        fmt::print(stderr, "A program that a test started left the report {}:\n{}\n",
                   report.path().filename().string(), readFile(report));
    return !fs::is_empty(folder_.path());
}

}  // namespace dapple::test
