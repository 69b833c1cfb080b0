#include "arena/sandbox/output_lines.hpp"

#include <algorithm>
#include <sstream>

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

}  // namespace sungka::arena
