/// A small Python bot with room for a test's own lines.
#pragma once

#include <set>

#include "tests/support/arena.hpp"

namespace sungka::test {

struct PythonBot {
    std::string head = "pass";   ///< runs at start-up
    std::string think = "pass";  ///< one line, for each move. It sees `legal`, `moves` and `move`.
    std::string tail = "pass";   ///< runs after `quit`

    std::string text() const {
        return "import os, sys\n" + head + R"(
moves = 0
for line in sys.stdin:
    word, *rest = line.split()
    if word == "ugi":
        print("option name Net type string default none\nugiok", flush=True)
    elif word == "isready":
        print("readyok", flush=True)
    elif word == "position":
        row = rest[1].split("/")[0 if rest[2] == "s" else 2].split(",")
    elif word == "go":
        legal = [hole for hole, shells in enumerate(row, 1) if shells not in ("0", "x")]
        move = legal[-1]
        moves += 1
        )" + think +
               R"(
        print("bestmove", move, flush=True)
    elif word == "quit":
        break
)" + tail + '\n';
    }
};

inline std::string python_command(const std::string& script = "bot.py") {
    return python() + ' ' + script;
}

/// The bot, with its settings, against `greedy` at depth 5, which no short trial asks for.
inline Command short_match(const Command& bot, int pairs = 2, const std::string& out = "run") {
    return Command{"match"} + bot + Command{"greedy", "--depth", "5",
                                            "--seed", "s",       "--concurrency",
                                            "1",      "--pairs", std::to_string(pairs),
                                            "--out",  out};
}

/// The first bot's files in the scratch folder, as "use name".
inline std::set<std::string> listed_files(const Arena& arena, const std::string& run = "run") {
    std::set<std::string> files;
    const json listing = arena.json_of({"files", run});
    for (const json& file : listing["bots"][0]["files"]) {
        const auto path = file["path"].get<std::string>();
        files.insert(file["use"].get<std::string>() + ' ' +
                     (path.starts_with(arena.path()) ? path.substr(arena.path().size()) : path));
    }
    return files;
}

inline void check_no_forfeits(const Arena& arena, int games, const std::string& run = "run") {
    const std::vector<json> played = arena.games_of(run);
    CHECK(std::ssize(played) == games);
    for (const json& game : played) CHECK(game["forfeits"].empty());
}

using Files = std::set<std::string>;

}  // namespace sungka::test
