/// A host's folder, with a contest's file and small submissions written to order.
#pragma once

#include <filesystem>
#include <map>

#include "tests/arena/sandbox/sandboxed.hpp"

namespace sungka::test {

/// Plays the legal move at `pick`, counted round. `in_game` is a line of Python that runs at each
/// move of a contest and never in its check, and `at_start` one that runs first.
inline std::string python_entry(int pick, const std::string& in_game = "pass",
                                const std::string& at_start = "pass") {
    return "import os, signal, sys, time\nsignal.alarm(240)\n" + at_start + R"(
for line in sys.stdin:
    command, *words = line.split()
    if command == "ugi":
        print("ugiok", flush=True)
    elif command == "isready":
        print("readyok", flush=True)
    elif command == "position":
        row = words[1].split("/")[0 if words[2] == "s" else 2].split(",")
    elif command == "go":
        legal = [hole for hole, shells in enumerate(row, 1) if shells not in ("0", "x")]
        if words == ["movetime", "700"]:
            )" +
           in_game + R"(
        print("bestmove", legal[)" +
           std::to_string(pick) + R"( % len(legal)], flush=True)
    elif command == "quit":
        break
)";
}

using Row = std::map<std::string, std::string>;

class Host : public Arena {
public:
    /// `settings` end with any tables.
    explicit Host(const std::string& settings = "pairs = 1\n[[bot]]\ncommand = 'greedy'\n") {
        write("contest.toml",
              "submissions = 'in'\nrules = 'jaques,holes=5,shells=3'\nmovetime = 700\n"
              "seed = 's'\nbuild-cache = 'cache'\n" +
                  settings);
        std::filesystem::create_directory(path("in"));
    }

    void submit(const std::string& name, const std::string& text) const {
        write("in/" + name, text);
    }

    static Command contest(const Command& flags = {}, const std::string& out = "run") {
        return Command{"contest", "contest.toml", "--out", out} + as_this_user() + flags;
    }

    json hold(const Command& flags = {}) const { return json_of(contest(flags)); }

    std::string private_file(const std::string& id, const std::string& name) const {
        return read_text(path("run/private/" + id + '/' + name));
    }

    /// Every file of a folder, joined.
    std::string all_text_in(const std::string& folder) const {
        std::string text;
        for (const std::string& each : read_texts_below(path(folder))) text += each;
        return text;
    }

    /// By id, as Python's own reader of CSV sees them.
    std::map<std::string, Row> grades(const std::string& run = "run") const {
        const Finished read =
            Running({python(), "-c",
                     "import csv, json; print(json.dumps(list(csv.DictReader(open('grades.csv', "
                     "encoding='utf-8-sig'), strict=True))))"},
                    path(run))
                .wait();
        REQUIRE(read.errors.empty());
        std::map<std::string, Row> rows;
        for (const json& row : parse_json(read.output)) rows[row["id"]] = row.get<Row>();
        return rows;
    }
};

inline bool plays_in(const json& game, const std::string& name) {
    return game["south"] == name || game["north"] == name;
}

inline std::vector<std::string> names_in(const json& rows) {
    std::vector<std::string> names;
    for (const json& row : rows) names.push_back(row["name"]);
    return names;
}

}  // namespace sungka::test
