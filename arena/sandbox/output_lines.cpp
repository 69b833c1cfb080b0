#include "arena/sandbox/output_lines.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "arena/base/display.hpp"

namespace sungka::arena {

std::vector<std::string> printable_lines(std::string_view output) {
    std::istringstream stream{std::string(output)};
    std::vector<std::string> lines;
    for (std::string line; std::getline(stream, line);) {
        if (line.starts_with("Picked up JAVA_TOOL_OPTIONS")) continue;
        if (line.ends_with('\r')) line.pop_back();
        std::ranges::replace(line, '\t', ' ');
        lines.push_back(printable(line));
    }
    return lines;
}

std::string printable_text(std::string_view output, std::string_view indent) {
    std::string text;
    for (const std::string& line : printable_lines(output))
        text += fmt::format("{}{}\n", indent, line);
    return text;
}

}  // namespace sungka::arena
