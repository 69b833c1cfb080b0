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
    CHECK_THAT(host.all_text_in("run/site/data"), contains("early v2"));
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
