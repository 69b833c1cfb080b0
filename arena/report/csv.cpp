#include "arena/report/csv.hpp"

#include "arena/base/display.hpp"
#include "engine/text.hpp"

namespace sungka::arena {

std::string csv_field(std::string_view text) {
    std::string shown = printable(text);
    if (trim(shown).find_first_of("=+-@") == 0) shown.insert(0, "'");
    if (shown.find_first_of(",;\"") == std::string::npos) return shown;
    std::string field = "\"";
    for (const char letter : shown) field.append(letter == '"' ? 2 : 1, letter);
    return field + '"';
}

}  // namespace sungka::arena
