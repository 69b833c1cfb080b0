/// What a contest does with no settings to be fair, and what it tells the host about the places.
#include "tests/arena/contest/host.hpp"

namespace sungka::test {
namespace {

using Names = std::vector<std::string>;

void submit_alike(const Host& host, const Names& ids) {
    for (const std::string& id : ids)
        host.submit(id + ".py", python_entry(-1, "pass", id + " = 1"));
}

}  // namespace

TEST_CASE("Each game has a fresh process on one core, even beside a house bot with more") {
    const Host host("pairs = 2\nconcurrency = 1\n[[bot]]\ncommand = 'greedy'\ncores = 2\n");
    host.submit("probe.py",
                python_entry(0, "assert len(os.sched_getaffinity(0)) == os.cpu_count() == 1",
                             "print('STARTED', file=sys.stderr)"));
    CHECK(standing(host.hold(), "probe")["forfeits"] == 0);
    const std::string log = host.private_file("probe", "errors.log");
    for (const std::string game : {"1", "2", "3", "4"})
        CHECK_THAT(log, contains("--- game " + game + "\nSTARTED"));
}

TEST_CASE("A contest's defaults are the CPU clock and its own time, and its plan repeats it") {
    const Host host;
    host.write(
        "contest.toml",
        "submissions = 'in'\nrules = 'jaques,holes=4,shells=3'\nformat = 'gauntlet'\npairs = "
        "1\nbuild-cache = 'cache'\n[[bot]]\ncommand = 'greedy'\n[[bot]]\ncommand = 'random'\n");
    submit_alike(host, {"ana", "ben"});
    host.hold();
    CHECK_THAT(read_text(host.path("run/plan.toml")),
               contains("clock = \"cpu\"") && contains("tc = \"2+0.02\"") && !contains("1+0.01"));
    CHECK_THAT(host.refusal_of({"tournament", "run/plan.toml"}), contains("submissions"));
    host.expect(0, Command{"contest", "run/plan.toml", "--out", "again", "--build-cache", "cache"} +
                       as_this_user());
    CHECK(host.play_of("again") == host.play_of("run"));
}

TEST_CASE("A slow start costs no time, and an entry that sleeps in play soon loses") {
    const Host host;
    host.submit("napper.py", python_entry(0, "time.sleep(naps.pop() if naps else 0)",
                                          "naps = [1]; time.sleep(1)") +
                                 "naps or time.sleep(200)\n");
    host.submit("sleeper.py", python_entry(1, "time.sleep(50)"));
    // A spare bestmove earns it an isready before each move.
    std::string staller = python_entry(2, "print('bestmove', legal[0]); nap = 3", "nap = 0");
    staller.insert(staller.find("print(\"readyok"), "time.sleep(nap); ");
    host.submit("staller.py", staller);
    const json results = host.hold({"--format", "gauntlet", "--concurrency", "3"});
    CHECK(standing(results, "staller")["forfeits_by_cause"]["time"] == 2);
    CHECK(standing(results, "napper")["forfeits"] == 0);
    CHECK(standing(results, "sleeper")["forfeits_by_cause"]["time"] == 2);
    CHECK_THAT(host.private_file("sleeper", "forfeits.txt"), contains("slept"));
}

TEST_CASE("The sandbox has a user, a host name, a usual stack and room for a process pool") {
    SKIP_WITHOUT_PROTECTION("files");
    const Host host;
    // Python 3.14 makes forkserver the default.
    const auto [stack, method] =
        GENERATE(table<std::string, std::string>({{"2048", "fork"}, {"65536", "forkserver"}}));
    const std::string program = python_entry(0, "assert pool.map(abs, [-1, -2]) == [1, 2]", R"(
import getpass, grp, multiprocessing, pwd, resource, socket
assert getpass.getuser() == pwd.getpwuid(os.getuid()).pw_name == grp.getgrgid(os.getgid()).gr_name
assert len(pwd.getpwall()) == 1
assert socket.gethostbyname(socket.gethostname()) == '127.0.0.1'
assert resource.getrlimit(resource.RLIMIT_STACK)[0] == 8 << 20
pool = multiprocessing.get_context(')" + method + "').Pool(2)");
    std::string guarded = "if __name__ == '__main__':\n ";
    for (const char letter : program) guarded += letter == '\n' ? "\n " : std::string(1, letter);
    host.submit("ordinary.py", guarded);
    const Command shell{"/bin/sh", "-c", "ulimit -Ss " + stack + " && exec \"$@\"", "sh",
                        built("sungka")};
    const Finished finished = Running(shell + Host::contest({"--json"}), host.path()).wait();
    CAPTURE(finished.errors);
    const json results = parse_json(finished.output);
    REQUIRE(results["rejected"].empty());
    CHECK(standing(results, "ordinary")["forfeits"] == 0);
}

TEST_CASE("Shared memory counts toward an entry's limit") {
    SKIP_WITHOUT_PROTECTION("memory");
    const Host host("pairs = 1\n[limits]\nmemory-mb = 48\n[[bot]]\ncommand = 'greedy'\n");
    host.submit(
        "hoarder.py",
        python_entry(
            0, "[open(f'/dev/shm/{part}', 'wb').write(bytes(1 << 20)) for part in range(47)]"));
    CHECK(standing(host.hold(), "hoarder")["forfeits_by_cause"]["limit"] == 2);
}

TEST_CASE("Entries that play alike get the same luck, share a range, and are not called copies") {
    const Host host("format = 'gauntlet'\npairs = 6\n[[bot]]\ncommand = 'random'\n");
    submit_alike(host, {"ana", "ben", "cy"});
    const Finished finished = host.expect(0, Host::contest());
    CHECK_THAT(finished.output,
               contains("1-3") && contains("ana, ben, cy: ") && contains("honestly"));
    const auto grades = host.grades();
    for (const auto& [id, row] : grades) {
        CHECK(row.at("margin") == grades.at("ana").at("margin"));
        CHECK((row.at("place_best") == "1" && row.at("place_worst") == "3"));
    }
    CHECK(grades.at("ben").at("same_play_as") == "ana, cy");

    const json results = host.json_of({"resume", "run"});
    CHECK(results["copies"].empty());
    CHECK(results["same_play"] == std::vector<Names>{Names{"ana", "ben", "cy"}});
    CHECK(results["same_play_compared"][0] >= 20);
}

TEST_CASE("The host is told of copies and of unchanged starters") {
    const Host host("format = 'gauntlet'\npairs = 3\n[[bot]]\ncommand = 'greedy'\n");
    host.submit("ana/bot.py", python_entry(0));
    host.submit("ben/main.py", "# my own work\n" + python_entry(0));
    host.submit("ben/sungka.toml", "alias = 'Original'");
    host.submit("cy.py", python_entry(1));
    host.expect(0, {"new", "python", "in/di"});
    const json results = host.hold({"--movetime", "100", "--grace", "1000"});
    CHECK(results["copies"] == std::vector<Names>{Names{"ana", "ben"}});
    CHECK(results["same_play"].empty());
    CHECK(names_in(results["unchanged_starters"]) == Names{"di"});
    const auto grades = host.grades();
    CHECK(grades.at("ana").at("same_source_as") == "ben");
    CHECK(grades.at("di").at("unchanged_starter") == "python");
    CHECK_THAT(grades.at("cy").at("build"), contains("Python"));
    CHECK(grades.at("ana").at("score") == grades.at("ben").at("score"));
}

TEST_CASE("More pairs tell entries apart, as the dry run says") {
    const Host host("pairs = 1\n");
    host.submit("plays.py", python_entry(0));
    host.submit("crashes.py", python_entry(0, "sys.exit(1)"));
    const auto resolution = [&](const std::string& pairs) {
        return host.json_of(Host::contest({"--dry-run", "--pairs", pairs}))["elo_resolution"]
            .get<double>();
    };
    CHECK(resolution("4") == Approx(resolution("1") / 2));
    CHECK(host.hold()["ranking"][0]["place_worst"] == 2);
    const auto games = host.games_of("run");

    const json extended = host.json_of({"resume", "run", "--pairs", "12"});
    CHECK(extended["ranking"][0]["place_worst"] == 1);
    CHECK(extended["ranking"][1]["place_best"] == 2);
    CHECK(host.games_of("run").at(0) == games.at(0));
    CHECK(host.grades().at("plays").at("games") == "24");
}

}  // namespace sungka::test
