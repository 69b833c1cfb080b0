/// `sungka contest --watch`.
#include <csignal>

#include "tests/arena/contest/host.hpp"

namespace sungka::test {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

class Watching {
public:
    explicit Watching(const Host& host, const Command& flags = {"--pairs", "4"})
        : running_(host.start(Host::contest(flags + Command{"--watch", "--json"}))) {}

    /// Until the arena says this, after what was last awaited.
    void await(const std::string& words) {
        const bool said = eventually(
            [&] { return running_.errors_so_far().find(words, heard_) != std::string::npos; });
        CAPTURE(words, running_.errors_so_far());
        REQUIRE(said);
        heard_ = running_.errors_so_far().find(words, heard_) + words.size();
    }

    void await_placing_of(const std::string& id) {
        await(id + ": admitted");
        await("Waiting for submissions");
    }

    Finished stop(int signal) {
        running_.signal(signal);
        Finished finished = running_.wait();
        CAPTURE(finished.errors);
        CHECK(finished.status == 128 + signal);
        return finished;
    }

private:
    Running running_;
    std::size_t heard_ = 0;
};

void edit_store(const Host& host, const std::string& sql) {
    const std::string script =
        "import sqlite3, sys; run = sqlite3.connect('run/results.sqlite', timeout=60);"
        "run.execute(sys.argv[1]); run.commit()";
    REQUIRE(Running({python(), "-c", script, sql}, host.path()).wait().status == 0);
}

std::string alias_of(const Host& host, const std::string& id) {
    const std::string line = host.private_file(id, "alias.txt");
    REQUIRE(line.size() > 1);
    return line.substr(0, line.size() - 1);
}

Names sorted_names(const json& rows) {
    Names names = names_in(rows);
    std::ranges::sort(names);
    return names;
}

}  // namespace

TEST_CASE("A standing ladder places each version as itself, and carries on after a restart") {
    const Host host;
    Watching watching(host);
    watching.await("Waiting for submissions");
    host.submit("early.py", python_entry(0));
    watching.await_placing_of("early");
    host.submit("late/bot.py", python_entry(1));
    watching.await_placing_of("late");
    const auto first_games = host.games_of("run");

    host.submit("early.py", python_entry(2));
    watching.await_placing_of("early");
    CHECK_THAT(host.all_text_in("run/site/data"),
               contains(alias_of(host, "early")) && !contains("early"));
    CHECK(alias_of(host, "early").ends_with(" v2"));
    CHECK_THAT(read_text(host.path("run/aliases.csv")),
               contains("\nearly," + alias_of(host, "early") + ','));
    host.submit("late/bot.py", "def (");
    watching.await("late: rejected");
    watching.await("Waiting for submissions");
    CHECK_THAT(host.private_file("late", "build.log"), contains("SyntaxError"));
    watching.stop(SIGKILL);

    const auto games = host.games_of("run");
    REQUIRE(games.size() == 24);
    for (std::size_t game = 0; game < games.size(); ++game) {
        CHECK((game < first_games.size() ? games[game] == first_games[game]
                                         : !plays_in(games[game], "early")));
    }

    host.submit("newest.py", python_entry(3));
    Watching again(host);
    again.await_placing_of("newest");
    const Finished finished = again.stop(SIGINT);
    CHECK_THAT(finished.errors, !contains("early: admitted"));
    const json results = parse_json(finished.output);
    CHECK(results["games"] == 32);
    CHECK(sorted_names(results["ranking"]) == Names{"early v2", "late", "newest"});
    CHECK(names_in(results["rejected"]) == Names{"late"});
    CHECK(results["retired"] == Names{"early"});
    CHECK(standing(results, "early v2")["games"] > 0);
    CHECK(results["seed"] != "s");
    CHECK_FALSE(fs::exists(host.path("run/grades.csv")));

    CHECK_THAT(host.refusal_of(Host::contest()), contains("already holds a run"));
    CHECK_THAT(host.refusal_of(Host::contest({"--watch", "--tc", "5"})), contains("movetime=700"));
}

TEST_CASE("A standing ladder does not read its stored games again when its field changes") {
    const Host host;
    host.submit("first.py", python_entry(0));
    Watching watching(host);
    watching.await_placing_of("first");

    edit_store(host, "UPDATE games SET course = 'damaged' WHERE id = 1");
    REQUIRE(host.run({"export", "run"}).status == 2);

    host.submit("second.py", python_entry(1));
    watching.await_placing_of("second");
    CHECK_THAT(host.all_text_in("run/site/data"), contains(alias_of(host, "second")));
    CHECK_THAT(host.private_file("second", "forfeits.txt"), contains("second forfeited 0 of"));
    const Finished finished = watching.stop(SIGINT);
    CHECK(parse_json(finished.output)["games"] == 16);
    CHECK_THAT(finished.errors, !contains("results.sqlite"));
}

TEST_CASE("A standing ladder's site gets a pair that had to wait for a new bot") {
    const Host host("");
    host.submit("stayer.py", python_entry(0));
    host.submit("leaver.py", python_entry(1));
    Watching first(host);
    first.await("Waiting for submissions");
    first.stop(SIGINT);
    edit_store(host, "DELETE FROM games WHERE pair = 1");  // as if it was in play at the stop
    fs::remove(host.path("in/leaver.py"));

    Watching again(host);
    again.await("Waiting for submissions");
    host.submit("newest.py", python_entry(2));
    again.await_placing_of("newest");
    CHECK(parse_json(again.stop(SIGINT).output)["games"] == 16);
    CHECK_THAT(read_text(host.path("run/site/data/run.js")), contains(R"("played":"16 games")"));
}

TEST_CASE("An idle standing ladder lets its site be written, and keeps the new title") {
    const Host host;
    host.submit("first.py", python_entry(0));
    Watching watching(host);
    watching.await_placing_of("first");
    host.expect(0, {"report", "run", "--title", "Week two"});

    host.submit("second.py", python_entry(1));
    watching.await_placing_of("second");
    CHECK_THAT(read_text(host.path("run/site/data/run.js")),
               contains("Week two") && contains(alias_of(host, "second")));
}

TEST_CASE("A standing ladder follows its folder while it is busy with games") {
    const Host host;
    host.submit("fickle.py", python_entry(0));
    host.submit("leaver.py", python_entry(1));
    Watching watching(host, {"--pairs", "1000000"});
    watching.await("Follow the run");
    fs::remove(host.path("in/leaver.py"));
    watching.await("leaver is gone");
    for (const int pick : {2, 0}) {
        host.submit("fickle.py", python_entry(pick));
        watching.await("fickle: admitted");
        watching.await("Playing");
    }
    const json results = parse_json(watching.stop(SIGTERM).output);
    CHECK(names_in(results["ranking"]) == Names{"fickle"});
    CHECK(results["retired"] == Names{"leaver", "fickle v2"});
    CHECK(results["games"] == host.count_games("run"));
}

}  // namespace sungka::test
