#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"
#include "support/fault_reports.hpp"

int main(int argc, char** argv) {
    const dapple::test::FaultReports reports;
    const int failures = Catch::Session().run(argc, argv);
    return reports.print() ? 1 : failures;
}
