/// Replacing one entrant. A game that stands keeps its very times, which no replay would match.
#include <csignal>

#include "tests/arena/contest/host.hpp"

namespace sungka::test {
namespace {

namespace fs = std::filesystem;

std::vector<json> without(std::vector<json> games, const std::string& name) {
    std::erase_if(games, [&](const json& game) { return plays_in(game, name); });
    for (json& game : games) {
        game.erase("id");
        game.erase("pair");
    }
    return games;
}

void submit_field(const Host& host, const std::string& appellant) {
    host.submit("first.py", python_entry(0));
    host.submit("second.py", python_entry(1));
    host.submit("appellant.py", appellant);
}

const char* const two_pairs = "pairs = 2\n[[bot]]\ncommand = 'greedy'\n";

}  // namespace

TEST_CASE("An appeal replays one entrant's games and no others") {
    const std::string format = GENERATE("round-robin", "swiss", "ladder");
    CAPTURE(format);
    const Host host(two_pairs);
    submit_field(host, python_entry(2, "sys.exit('OLDWORDS')"));
    const json before = host.hold({"--format", format});
    const auto games = host.games_of("run");
    const std::string old_hash = host.grades().at("appellant").at("hash");
    CHECK(standing(before, "appellant")["forfeits"] > 0);

    host.submit("appellant.py", python_entry(2));
    host.submit("first.py", "a change that nobody appealed for");
    const json after = host.hold({"--replace", "appellant"});
    CHECK(after["games"] == before["games"]);
    CHECK(standing(after, "appellant")["forfeits"] == 0);
    CHECK(without(host.games_of("run"), "appellant") == without(games, "appellant"));
    CHECK(host.games_of("run/before-appeal-1") == games);
    CHECK(host.grades("run/before-appeal-1").at("appellant").at("hash") == old_hash);
    CHECK(host.grades().at("appellant").at("replaces") == old_hash);
    CHECK_THAT(host.all_text_in("run/private/appellant"), !contains("OLDWORDS"));
}

TEST_CASE("A rejected submission gets its games on appeal") {
    const std::string format = GENERATE("round-robin", "gauntlet", "ladder");
    CAPTURE(format);
    const Host host(two_pairs);
    submit_field(host, "def (");
    host.hold({"--format", format});
    const auto games = host.games_of("run");

    host.submit("appellant.py", python_entry(2));
    const json after = host.hold({"--replace", "appellant"});
    CHECK(after["rejected"].empty());
    CHECK(after["games"] ==
          host.json_of(Host::contest({"--format", format, "--dry-run"}))["games"]);
    auto others = without(host.games_of("run"), "appellant");
    if (format == "ladder") others.resize(games.size());  // it goes on, with a larger budget
    CHECK(others == without(games, "appellant"));
    CHECK(!host.grades().at("appellant").at("vs greedy").empty());
    host.expect(0, {"verify", "run"});
}

TEST_CASE("In a knockout a later tie stands, unless the appeal changes who is in it") {
    const Host host("format = 'knockout'\npairs = 1\n");
    for (const std::string name : {"first", "second", "third", "fourth"}) {
        host.submit(name + ".py", python_entry(0));
    }
    // They all play alike, so the better seed wins each tie.
    const json first_tie = host.hold()["knockout"]["rounds"][0][0]["bots"];
    const std::string victor = first_tie[0];
    const std::string appellant = first_tie[1];
    const auto games = host.games_of("run");
    host.hold({"--replace", appellant});
    CHECK(without(host.games_of("run"), appellant) == without(games, appellant));

    // The hole nearest the store beats the farthest from this seed's opening.
    host.submit(appellant + ".py", python_entry(-1));
    const json after = host.hold({"--replace", appellant});
    const auto now = host.games_of("run");
    REQUIRE(after["knockout"]["rounds"][0][0]["winner"] == appellant);
    REQUIRE(now.size() == 6);
    CHECK((now[2] == games[2] && now[3] == games[3]));
    CHECK((plays_in(now[5], appellant) && !plays_in(now[5], victor)));
}

TEST_CASE("An appeal that fails changes nothing") {
    const Host host(two_pairs);
    submit_field(host, python_entry(2));
    host.submit("broken.py", "def (");
    const json before = host.hold({"--format", "swiss"});
    const auto refusal = [&](const Command& flags) {
        return host.refusal_of(Host::contest(flags));
    };
    CHECK_THAT(refusal({"--replace", "apellant"}), contains("\"appellant\""));
    CHECK_THAT(refusal({"--replace", "appellant", "--tc", "9"}), contains("cannot go with"));
    CHECK_THAT(refusal({"--replace", "broken"}), contains("afresh"));
    CHECK_THAT(refusal({}), contains("already holds a run"));
    CHECK_THAT(host.expect(2, {"resume", "run", "--add", "random"}).errors, contains("--replace"));

    host.submit("appellant.py", "def (");
    const json answer = host.json_of(Host::contest({"--replace", "appellant"}), 1);
    CHECK(answer["rejected"][0]["name"] == "appellant");
    CHECK_THAT(host.private_file("appellant", "appeal.log"), contains("SyntaxError"));
    CHECK(host.json_of({"resume", "run"}) == before);
}

TEST_CASE("An appeal with unchanged files replays nothing, or on request the forfeits") {
    const Host host("format = 'gauntlet'\npairs = 3\n[[bot]]\ncommand = 'random'\n");
    host.submit("gambler.py", python_entry(0, "legal = [legal[os.urandom(1)[0] % len(legal)]]"));
    host.submit("crasher.py", python_entry(0, "sys.exit(str(time.time()))"));
    host.hold();
    const auto games = host.games_of("run");
    host.hold({"--replace", "gambler"});
    CHECK(host.games_of("run") == games);
    CHECK(host.grades().at("gambler").at("replaces").empty());
    host.hold({"--replace", "crasher"});
    host.hold({"--replace", "gambler", "--replay-forfeits"});
    CHECK(host.games_of("run") == games);
    host.hold({"--replace", "crasher", "--replay-forfeits"});
    CHECK(host.grades().at("crasher").at("replaces") == host.grades().at("crasher").at("hash"));
    CHECK(without(host.games_of("run"), "gambler") != without(games, "gambler"));
    CHECK(without(host.games_of("run"), "crasher") == without(games, "crasher"));
}

TEST_CASE("A stopped appeal leaves the contest as it was, and the same command finishes it") {
    const Host host("pairs = 8\n[[bot]]\ncommand = 'greedy'\n");
    host.submit("appellant.py", python_entry(0));
    host.hold();
    const auto games = host.games_of("run");
    const auto grades = host.grades();

    host.submit("appellant.py", python_entry(1, "time.sleep(0.02)"));
    const int signal = GENERATE(SIGINT, SIGKILL);
    Running appeal = host.start(Host::contest({"--replace", "appellant"}));
    REQUIRE(
        eventually([&] { return appeal.errors_so_far().find("Playing") != std::string::npos; }));
    appeal.signal(signal);
    REQUIRE(appeal.wait().status == 128 + signal);
    CHECK(host.games_of("run") == games);
    CHECK(host.grades() == grades);
    CHECK_FALSE(fs::exists(host.path("run/before-appeal-1")));

    CHECK(host.hold({"--replace", "appellant"})["games"] == 16);
    CHECK(host.grades().at("appellant").at("replaces") == grades.at("appellant").at("hash"));
    for (const auto& entry : fs::directory_iterator(host.path("run")))
        CHECK_THAT(entry.path().filename().native(), !contains("unfinished"));
}

TEST_CASE("An appeal reads the final's folder, and needs nothing where it was") {
    SKIP_WITHOUT_PROTECTION("files");
    const Host host;
    host.write("course/contest.toml",
               read_text(host.path("contest.toml")) + "[[bot]]\ncommand = 'python3 house.py'\n");
    host.write("course/house.py", python_entry(0, "legal = legal[brain.FIRST:]", "import brain"));
    host.write("course/brain.py", "FIRST = -1\n");
    host.write("course/in/ana.c", "a later version");
    host.write("course/deadline/ana/main.c",
               "#include <unistd.h>\nint main(void) { execlp(\"python3\", \"python3\", "
               "\"brain.txt\", (char*)0); }");
    host.write("course/deadline/ben.py", python_entry(1));
    host.write("course/deadline/ana/brain.txt", python_entry(0));
    const json before = host.json_of(Command{"contest", "course/contest.toml", "--out",
                                             "course/run", "--submissions", "course/deadline"} +
                                     as_this_user());
    REQUIRE(before["rejected"].empty());
    const auto play = host.play_of("course/run");

    fs::rename(host.path("course"), host.path("archive"));
    host.write("archive/brain.py", "FIRST = 0\n");
    host.write("archive/deadline/ben.py", python_entry(1) + "# corrected\n");
    const json after = host.json_of(
        {"contest", "archive/contest.toml", "--out", "archive/run", "--replace", "ben"});
    CHECK(host.play_of("archive/run") == play);
    CHECK(host.grades("archive/run").at("ben").at("replaces").size() == 64);

    fs::rename(host.path("archive/run"), host.path("final"));
    for (const auto& entry : fs::recursive_directory_iterator(host.path("final"))) {
        // As after a round trip through a zip, under a strict umask.
        fs::permissions(entry, entry.is_directory() ? fs::perms{0700} : fs::perms{0600});
    }
    CHECK(host.json_of({"resume", "final", "--pairs", "2"})["games"] ==
          2 * after["games"].get<int>());
    fs::remove_all(host.path("archive/deadline"));
    CHECK_THAT(
        host.refusal_of({"contest", "archive/contest.toml", "--out", "final", "--replace", "ben"}),
        contains("--submissions"));
}

TEST_CASE("An upgrade of a house bot changes no game, unless the host accepts it") {
    SKIP_WITHOUT_PROTECTION("files");
    const Host host("pairs = 1\n[[bot]]\nname = 'house'\ncommand = 'bin/house'\n");
    fs::create_directory(host.path("bin"));
    fs::copy_file(built("sungka-greedy"), host.path("bin/house"));
    host.submit("ana.py", python_entry(0));
    host.hold();
    const auto play = host.play_of("run");

    fs::copy_file(built("sungka-random"), host.path("bin/house"),
                  fs::copy_options::overwrite_existing);
    host.submit("ana.py", python_entry(0) + "# corrected\n");
    host.hold({"--replace", "ana"});
    CHECK(host.play_of("run") == play);
    CHECK(host.json_of({"resume", "run", "--pairs", "2"})["changes"].empty());
    CHECK(
        host.json_of({"resume", "run", "--pairs", "3", "--accept-changed", "house"})["changes"].at(
            0)["game"] == 5);

    // An appeal's games are against the new version, and are recorded so.
    host.submit("ana.py", python_entry(0));
    CHECK(host.hold({"--replace", "ana"})["changes"].empty());
    const json rated = host.json_of({"ratings", "run"});
    CHECK(rated["standings"].size() == 2);
}

TEST_CASE("A withdrawn entry loses its place and no game, and can be reinstated") {
    const std::string format = GENERATE("round-robin", "swiss", "ladder");
    CAPTURE(format);
    const Host host(two_pairs);
    submit_field(host, python_entry(2));
    const json before = host.hold({"--format", format});
    const auto games = host.games_of("run");
    CHECK_THAT(host.refusal_of(Host::contest({"--withdraw", "apellant"})),
               contains("\"appellant\""));

    const json after = host.hold({"--withdraw", "appellant"});
    CHECK(after["ranking"].size() == 2);
    CHECK(after["ranking"][1]["place"] == 2);
    CHECK(after["withdrawn"] == std::vector<std::string>{"appellant"});
    CHECK(after["games"] == before["games"]);
    CHECK(host.games_of("run") == games);
    const Row row = host.grades().at("appellant");
    CHECK((row.at("status") == "withdrawn" && row.at("place").empty()));
    CHECK(standing(after, "first")["games"] ==
          (format == "round-robin" ? json(8) : standing(before, "first")["games"]));

    CHECK(host.hold({"--reinstate", "appellant"})["ranking"] == before["ranking"]);
    CHECK(host.games_of("run") == games);
}

TEST_CASE("An entry that is withdrawn from a round robin plays no more") {
    const Host host;
    submit_field(host, python_entry(2));
    host.hold();
    host.hold({"--withdraw", "appellant"});
    CHECK(host.json_of({"resume", "run", "--pairs", "2"})["games"] == 12 + 6);
    CHECK(host.grades().at("first").at("games") == "8");
    CHECK(host.hold({"--reinstate", "appellant"})["games"] == 24);
}

TEST_CASE("A house bot's folder is kept whole, with its links, even if it is read-only") {
    SKIP_WITHOUT_PROTECTION("files");
    const Host host("pairs = 1\n[[bot]]\ncommand = 'python3 house.py'\nfiles = ['data']\n");
    host.write("house.py",
               python_entry(0, "pass", "assert open('data/newest/pick').read() == 'old'"));
    host.write("data/v1/pick", "old");
    fs::create_directory_symlink("v1", host.path("data/newest"));
    fs::create_symlink(host.write("outside", ""), host.path("data/link"));
    fs::permissions(host.path("data"), fs::perms{0555});
    host.submit("ana.py", python_entry(0));
    host.hold();
    fs::permissions(host.path("data"), fs::perms{0755});

    host.write("data/v1/pick", "new");
    CHECK(standing(host.json_of({"resume", "run", "--pairs", "2"}), "house")["forfeits"] == 0);
}

}  // namespace sungka::test
