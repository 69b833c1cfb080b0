#include "tests/support/arena.hpp"

#include <algorithm>

namespace sungka::test {

Finished Arena::run(const Command& arguments, const std::string& input) const {
    return Running(Command{built("sungka")} + arguments, path(), input).wait();
}

Running Arena::start(const Command& arguments) const {
    return {Command{built("sungka")} + arguments, path()};
}

Finished Arena::expect(int status, const Command& arguments) const {
    Finished finished = run(arguments);
    CAPTURE(arguments, finished.output, finished.errors);
    REQUIRE(finished.status == status);
    return finished;
}

json Arena::json_of(const Command& arguments, int status) const {
    return parse_json(expect(status, arguments + Command{"--json"}).output);
}

std::string Arena::refusal_of(const Command& arguments) const {
    const Finished finished = expect(2, arguments);
    CAPTURE(arguments, finished.errors);
    CHECK(finished.output.empty());
    CHECK(finished.errors.starts_with("error: "));
    CHECK(std::ranges::count(finished.errors, '\n') == 1);
    return finished.errors;
}

std::vector<json> Arena::games_of(const std::string& run) const {
    return parse_json_lines(expect(0, {"export", run, "--format", "jsonl"}).output);
}

std::vector<json> Arena::play_of(const std::string& run) const {
    std::vector<json> games = games_of(run);
    for (json& game : games) {
        for (json& ply : game["plies"]) ply.erase("ms");
    }
    return games;
}

int Arena::count_games(const std::string& run_folder) const {
    const Finished verified = run({"verify", run_folder, "--json"});
    return verified.status == 0 ? parse_json(verified.output)["games"].get<int>() : 0;
}

json standing(const json& results, const std::string& name) {
    for (const json& row : results.at("standings")) {
        if (row["name"] == name) return row;
    }
    throw std::runtime_error(name + " is not in " + results.dump());
}

}  // namespace sungka::test
