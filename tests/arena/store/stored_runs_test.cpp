/// The runs in tests/stored_runs, which an earlier release wrote.
#include <filesystem>

#include "tests/arena/sandbox/sandboxed.hpp"

using namespace sungka::test;

namespace {

namespace fs = std::filesystem;

constexpr const char* sql_runner = R"(
import json, sqlite3, sys
database = sqlite3.connect("run/results.sqlite")
database.executescript(sys.stdin.read())
print(json.dumps(database.execute(sys.argv[1]).fetchall()))
)";

class ReleasedRun : public Arena {
public:
    explicit ReleasedRun(const std::string& kind) {
        const std::string folder = source_path("tests/stored_runs/format-1/" + kind);
        fs::copy(folder, path("run"), fs::copy_options::recursive);
        fs::copy(source_path("tests/stored_runs/bot.py"), path("bot.py"));

        const std::string played_in = "/tmp/stored-run";
        const std::string here = fs::canonical(path());
        std::string dump = read_text(folder + "/results.sql");
        for (auto at = dump.find(played_in); at != std::string::npos;
             at = dump.find(played_in, at + here.size())) {
            dump.replace(at, played_in.size(), here);
        }
        query("SELECT 1", dump);
    }

    /// The rows of `select`, after `script` has run.
    json query(const std::string& select, const std::string& script = "") const {
        const Finished done = Running({python(), "-c", sql_runner, select}, path(), script).wait();
        REQUIRE(done.errors.empty());
        return parse_json(done.output);
    }

    int format() const { return query("PRAGMA user_version")[0][0]; }

    /// All of each game but its times.
    json games() const {
        return query(
            "SELECT id, start, final, margin, json_extract(course, '$.moves'), south, north, "
            "batch, opening_repeats FROM games ORDER BY id");
    }

    /// Leaves the file as a stop after the first pair would have.
    void cut_short() const {
        query("SELECT 1",
              "DELETE FROM games WHERE pair > 1;"
              "DELETE FROM decisions WHERE batch > (SELECT max(batch) FROM games);");
    }
};

std::vector<std::string> all_kinds() {
    std::vector<std::string> kinds;
    for (const auto& entry : fs::directory_iterator(source_path("tests/stored_runs/format-1"))) {
        kinds.push_back(entry.path().filename());
    }
    REQUIRE(kinds.size() == 15);
    return kinds;
}

void check_resume(const std::string& kind) {
    CAPTURE(kind);
    const ReleasedRun run(kind);
    const json games = run.games();
    run.cut_short();
    REQUIRE(run.games().size() == 2);
    CHECK(run.json_of({"resume", "run"}, kind == "sprt" ? 3 : 0)["games"] == games.size());
    CHECK(run.games() == games);
    CHECK(run.format() == 2);
    CHECK(run.count_games("run") == std::ssize(games));
}

bool uses_sandbox(const std::string& kind) {
    return kind == "match-sandbox" || kind == "contest" || kind == "standing-ladder";
}

}  // namespace

#define SKIP_WITHOUT_SYSTEM_PYTHON() \
    SKIP_UNLESS(fs::exists("/usr/bin/python3"), "the stored runs name /usr/bin/python3")

TEST_CASE("a run of format 1 verifies and exports and rates and is not changed by that") {
    const std::string kind = GENERATE(from_range(all_kinds()));
    CAPTURE(kind);
    const ReleasedRun run(kind);
    const json games = run.games();
    const std::string bytes = read_text(run.path("run/results.sqlite"));
    REQUIRE(run.format() == 1);

    CHECK(run.count_games("run") == std::ssize(games));
    const std::vector<json> exported = run.games_of("run");
    REQUIRE(exported.size() == games.size());
    for (std::size_t game = 0; game < games.size(); ++game) {
        CHECK(exported[game]["start"] == games[game][1]);
        CHECK(exported[game]["final"] == games[game][2]);
        CHECK(exported[game]["margin"] == games[game][3]);
        CHECK(exported[game]["moves"] == parse_json(games[game][4]));
    }
    CHECK_THAT(run.expect(0, {"export", "run", "--format", "pgn"}).output, contains(games[0][1]));
    CHECK_THAT(run.expect(0, {"export", "run", "--format", "csv"}).output, contains(games[0][1]));
    if (kind == "tune") {
        CHECK_THAT(run.refusal_of({"ratings", "run"}), contains("bots change with each pair"));
    } else {
        CHECK(run.json_of({"ratings", "run"})["games"] == games.size());
    }
    run.expect(0, {"report", "run"});
    CHECK((read_text(run.path("run/results.sqlite")) == bytes));
}

TEST_CASE("a run of format 1 resumes to the games that its release played") {
    SKIP_WITHOUT_SYSTEM_PYTHON();
    for (const std::string& kind : all_kinds()) {
        if (!uses_sandbox(kind)) check_resume(kind);
    }
}

TEST_CASE("a sandboxed run of format 1 resumes to the games that its release played") {
    SKIP_WITHOUT_SYSTEM_PYTHON();
    SKIP_UNLESS(missing_protections().empty(), "these runs need all of the sandbox's protections");
    for (const std::string& kind : all_kinds()) {
        if (uses_sandbox(kind)) check_resume(kind);
    }
}

TEST_CASE("a contest of format 1 can move, keeps its settings, and becomes private") {
    SKIP_WITHOUT_SYSTEM_PYTHON();
    SKIP_UNLESS(missing_protections().empty(), "this run needs all of the sandbox's protections");
    const ReleasedRun run("contest");
    fs::permissions(run.path("run/results.sqlite"), fs::perms::others_read, fs::perm_options::add);
    fs::rename(run.path("run"), run.path("moved"));
    const json results = run.json_of({"resume", "moved", "--pairs", "3"});
    CHECK(results["games"] == 18);
    CHECK(results["ranking"][0]["alias"] == results["ranking"][0]["submission"]);
    CHECK_THAT(read_text(run.path("moved/plan.toml")),
               contains("clock = \"wall\"") && !contains("restart"));
    CHECK((fs::status(run.path("moved/results.sqlite")).permissions() & fs::perms::others_all) ==
          fs::perms::none);
}

TEST_CASE("a run of format 1 takes the user's word that a bot has changed") {
    SKIP_WITHOUT_SYSTEM_PYTHON();
    const ReleasedRun run("match-captures");
    const std::string bot = run.json_of({"files", "run"})["bots"][0]["name"];
    const json resumed = run.json_of({"resume", "run", "--pairs", "6", "--accept-changed", bot});
    CHECK(resumed["changes"].at(0)["name"] == bot);
}

TEST_CASE("a run of format 1 under the capture rules is extended with random openings") {
    SKIP_WITHOUT_SYSTEM_PYTHON();
    const ReleasedRun run("match-captures");
    run.expect(0, {"resume", "run", "--pairs", "6"});
    run.expect(0, {"match", "random", "random", "--rules", "arcadia-round", "--pairs", "6",
                   "--openings", "random", "--seed", "match-captures", "--out", "fresh"});
    const std::vector<json> extended = run.games_of("run");
    const std::vector<json> fresh = run.games_of("fresh");
    REQUIRE(extended.size() == 12);
    for (std::size_t game = 0; game < extended.size(); ++game) {
        CHECK(extended[game]["start"] == fresh[game]["start"]);
    }
}
