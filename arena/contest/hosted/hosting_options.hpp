/// The keys that a contest's file has for its server.
#pragma once

#include "arena/base/moment.hpp"
#include "arena/contest/contest.hpp"
#include "arena/options/settings.hpp"

namespace sungka::arena {

struct Milestone {
    std::string name;
    std::string opponent;
    int opponents_bot = 0;
    double score = 0;
    std::int64_t pairs = 0;

    /// Names its openings and its stored results.
    std::string stream() const {
        return "milestone " + name + " against " + opponent + " in " + std::to_string(pairs);
    }
};

struct Quota {
    int versions_a_day = 20;
    int practice_an_hour = 10;
    int upload_mb = 0;
    int storage_mb = 0;
};

struct HostingSettings {
    Plan plan;  ///< of a final. Its entrants are the house bots.
    ContestOptions contest;
    std::string submissions;  ///< a folder to enter at the first start; may be empty

    std::optional<std::string> roster;
    std::string roster_encoding;
    std::optional<std::string> welcome;
    std::optional<Moment> deadline;
    bool members_only = false;
    bool analysis = false;
    std::int64_t ladder_pairs = 0;
    Quota quota;
    std::vector<Milestone> milestones;
};

inline constexpr OptionSpec hosting_flags[] = {
    {"roster", "FILE", "a CSV file with the columns id, name and team (default: an open contest)"},
    {"roster-encoding", "NAME", "the roster's encoding, such as windows-1252 (default UTF-8)"},
    {"deadline", "TIME", "as in 2027-03-01T23:59:00+08:00; later uploads stay out of the final"},
    {"welcome", "FILE", "Markdown for the front page"},
    {"standings", "public|members", "who may see the standings and the games (default public)"},
    {"ladder-pairs", "N", "the pairs that each version is to play on the ladder (default 50)"},
    {"analysis", "", "let each team have the moves of its own bot analysed"},
};

/// `file` is the contest's file, and `settings` what `read_contest_settings` gave for it.
HostingSettings read_hosting_settings(const std::string& file, const Settings& settings);

/// A file for `sungka check --contest`. It holds no seed and no path.
std::string settings_for_check(const HostingSettings& settings);

}  // namespace sungka::arena
