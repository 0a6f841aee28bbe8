// Arithmetic that users write, such as "0.1 + 0.05*sin(2*pi*t)".
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace dapple {

/// The value of a name, or nothing for an unknown one.
using Variables = std::function<std::optional<double>(std::string_view name)>;

/// Fails on a syntax error, an unknown name or a result that is not finite. Each text is parsed
/// once a thread, so calling this every frame is cheap.
double evaluateExpression(const std::string& text, const Variables& variables);

}  // namespace dapple
