/// Reads a roster, as spreadsheets save it.
#pragma once

#include <string>
#include <vector>

namespace sungka::arena {

inline constexpr std::size_t most_people = 5000;
inline constexpr std::size_t most_teams = 1000;

struct RosterRow {
    std::string id;
    std::string name;
    std::string team;  ///< the id, for a team of one. All of a team's rows spell it alike.
};

/// Throws InputError that names the file and the line.
std::vector<RosterRow> read_roster(const std::string& path, const std::string& encoding);

}  // namespace sungka::arena
