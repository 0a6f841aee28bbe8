#include "cli/report.hpp"

#include <algorithm>

namespace dapple {

Json reportText(std::string_view text) {
    Json json = Json::ofText(std::string{text});
    if (!attempt([&] { return printJson(json); }).value)
        std::ranges::replace_if(
            json.scalar, [](char byte) { return (byte & 0x80) != 0; }, '?');
    return json;
}

Json reportProblems(std::span<const Problem> problems) {
    Json list = Json::array();
    for (const Problem& problem : problems) {
        Json& entry = list.parts.emplace_back(Json::object());
        entry.add("file", reportText(problem.where.file.string()));
        entry.add("line", Json::ofNumber(problem.where.line));
        entry.add("severity",
                  reportText(problem.severity == Severity::Error ? "error" : "warning"));
        entry.add("message", reportText(problem.message));
        entry.add("text", reportText(describe(problem)));
    }
    return list;
}

}  // namespace dapple
