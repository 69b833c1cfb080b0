/// The `sungka` command in a scratch folder.
#pragma once

#include "tests/support/json.hpp"
#include "tests/support/programs.hpp"

namespace sungka::test {

class Arena : public Scratch {
public:
    Finished run(const Command& arguments, const std::string& input = "") const;
    Running start(const Command& arguments) const;

    /// Requires this exit status.
    Finished expect(int status, const Command& arguments) const;

    /// Adds --json, and requires this exit status.
    json json_of(const Command& arguments, int status = 0) const;

    /// Requires exit status 2 and one line of error, which it returns.
    std::string refusal_of(const Command& arguments) const;

    /// The lines of `export --format jsonl`.
    std::vector<json> games_of(const std::string& run) const;

    /// The same without the times, for comparing two runs.
    std::vector<json> play_of(const std::string& run) const;

    /// 0 while the run does not exist.
    int count_games(const std::string& run) const;
};

/// The row of `standings` with that name.
json standing(const json& results, const std::string& name);

}  // namespace sungka::test
