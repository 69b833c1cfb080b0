/// Makes our PGN look like another program's.
#pragma once

#include <string>

namespace sungka::test {

inline std::string without_tag(std::string pgn, const std::string& tag) {
    for (auto at = pgn.find(tag); at != std::string::npos; at = pgn.find(tag, at)) {
        pgn.erase(at, pgn.find('\n', at) + 1 - at);
    }
    return pgn;
}

}  // namespace sungka::test
