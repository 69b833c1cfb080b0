/// `sungka contest` as a host uses it.
#include <sys/stat.h>

#include <csignal>

#include "tests/arena/contest/host.hpp"

namespace sungka::test {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

double share_against(const std::vector<json>& games, const std::string& bot,
                     const std::string& opponent) {
    double points = 0;
    double played = 0;
    for (const json& game : games) {
        if (!plays_in(game, bot) || !plays_in(game, opponent)) continue;
        ++played;
        points += game["winner"] == "draw" ? 0.5 : game[game["winner"]] == bot ? 1 : 0;
    }
    return points / played;
}

}  // namespace

TEST_CASE("The shipped contest runs from one command, from balanced openings") {
    const Host host;
    const Command command{"contest", source_path("configs/contest/contest.toml"), "--build-cache",
                          "cache"};
    const json results = host.json_of(command + as_this_user());
    CHECK(names_in(results["rejected"]) == Names{"from-zero", "unfinished"});
    CHECK(results["ranking"].size() == 3);
    CHECK(standing(results, "random")["elo"] == 0);
    CHECK(standing(results, "fullest")["forfeits"] == 0);
    const std::string run = results["dir"];
    CHECK(host.grades(run).size() == 5);
    CHECK(fs::exists(host.path(run + "/site/index.html")));
    for (const json& game : host.games_of(run)) {
        CHECK(game["start"] != "7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 s open 1 0");
    }
}

TEST_CASE("In every format, each submission is graded against each house bot") {
    const std::string format = GENERATE("round-robin", "gauntlet", "swiss", "knockout", "ladder");
    CAPTURE(format);
    const Host host("pairs = 2\n[[bot]]\ncommand = 'greedy'\n[[bot]]\ncommand = 'random'\n");
    for (const int pick : {0, 1, 2})
        host.submit("bot" + std::to_string(pick) + ".py", python_entry(pick));
    host.submit("=1+1,\"broken\".py", "def (");
    const json results = host.hold({"--format", format});
    CHECK(results["planned_games"] == results["games"]);
    CHECK(host.json_of(Host::contest({"--format", format, "--dry-run"}))["games"] >
          results["games"]);

    const auto grades = host.grades();
    const auto games = host.games_of("run");
    REQUIRE(grades.size() == 4);
    const Row& broken = grades.at("'=1+1,\"broken\"");
    CHECK(broken.at("status") == "rejected");
    CHECK(results["rejected"][0]["reason"] == broken.at("reason"));
    CHECK(broken.at("hash").size() == 64);
    CHECK(broken.at("vs greedy").empty());

    Names standings = names_in(results["standings"]);
    std::erase_if(standings, [](const std::string& name) { return !name.starts_with("bot"); });
    CHECK(names_in(results["ranking"]) == standings);
    for (const json& placed : results["ranking"]) {
        const Row& row = grades.at(placed["name"]);
        CHECK(row.at("place") == placed["place"].dump());
        for (const std::string house : {"greedy", "random"}) {
            CHECK(std::stod(row.at("vs " + house)) ==
                  Approx(share_against(games, placed["name"], house)).margin(1e-4));
        }
    }
    CHECK(host.json_of({"resume", "run"}) == results);
}

TEST_CASE("Logs, forfeits and error output are private, and ids stay behind aliases") {
    const Host host;
    host.submit("id-crasher/bot.py", python_entry(0, "raise Exception('CRASH' + 'WORDS')"));
    host.submit("id-crasher/sungka.toml", "alias = 'Comet'");
    host.submit("id-talker/bot.py", python_entry(1, "os.write(2, b'CHATTER\\x1b[2J\\n' * 9000)"));
    host.submit("id-talker/sungka.toml", "alias = 'Parrot'");
    host.submit("id-leaver/bot.py", python_entry(2) + "print('FAREWELL', file=sys.stderr)\n");
    host.submit("id-leaver/sungka.toml", "alias = 'Swallow'");
    host.submit("id-broken.c", "int main(void) { return UNDECLARED; }");
    host.hold({"--concurrency", "1", "--pairs", "2"});

    CHECK_THAT(host.private_file("id-broken", "build.log"), contains("UNDECLARED"));
    const std::string forfeits = host.private_file("id-crasher", "forfeits.txt");
    CHECK_THAT(forfeits, contains("forfeited 12 of 12 games") && contains("against Parrot") &&
                             contains("CRASHWORDS"));
    const std::string chatter = host.private_file("id-talker", "errors.log");
    CHECK_THAT(chatter, contains("CHATTER\\x1b") && contains("no more is kept"));
    CHECK(chatter.size() < 270'000);

    const std::map<std::string, std::string> secrets{{"id-crasher", "CRASHWORDS"},
                                                     {"id-talker", "CHATTER"},
                                                     {"id-leaver", "FAREWELL"},
                                                     {"id-broken", "UNDECLARED"}};
    const std::string site = host.all_text_in("run/site");
    CHECK_THAT(site, contains("Comet") && contains("Ties go by"));
    for (const auto& [owner, secret] : secrets) {
        CAPTURE(owner);
        CHECK((site.find(secret) == std::string::npos && site.find(owner) == std::string::npos));
        for (const auto& reader : secrets) {
            const std::string own = host.all_text_in("run/private/" + reader.first);
            CHECK((own.find(secret) != std::string::npos) == (reader.first == owner));
            CHECK((own.find(owner) != std::string::npos) == (reader.first == owner));
        }
    }
    for (const char* folder : {"run/private", "run/built"}) {
        CHECK(fs::status(host.path(folder)).permissions() == fs::perms::owner_all);
    }
}

TEST_CASE("Other users can read only the site, which has no id and nothing that a bot reported") {
    const Host host("pairs = 1\n[[bot]]\ncommand = 'minimax'\ndepth = 2\n");
    host.submit("Niña-2026001.py", python_entry(0, "print('info depth 3 nodes 987654321')"));
    host.submit("ben-2026002.py", python_entry(1));
    const mode_t mask = ::umask(022);
    host.hold({"--transcript"});
    host.submit("ben-2026002.py", python_entry(2));
    host.hold({"--replace", "ben-2026002"});
    host.expect(0, {"report", "run", "--title", "Final"});
    ::umask(mask);

    for (const auto& entry : fs::directory_iterator(host.path("run"))) {
        CAPTURE(entry.path());
        const bool is_open = (entry.status().permissions() &
                              (fs::perms::group_all | fs::perms::others_all)) != fs::perms::none;
        CHECK(is_open == (entry.path().filename() == "site"));
    }
    const std::string site = host.all_text_in("run/site/data");
    CHECK_THAT(site, !contains("-202600") && !contains("987654321") && contains(R"("depths":[])") &&
                         !contains(R"("depths":[2)"));
    CHECK(read_text(host.path("run/grades.csv")).starts_with("\xef\xbb\xbf"));
    const std::string alias = host.grades().at("Niña-2026001").at("alias");
    CHECK_THAT(site, contains('"' + alias + '"'));
    CHECK(host.private_file("Niña-2026001", "alias.txt") == alias + '\n');
}

TEST_CASE("A final goes on to its grades when its terminal closes") {
    const Host host("pairs = 10\n[[bot]]\ncommand = 'greedy'\n");
    host.submit("slow.py", python_entry(0, "time.sleep(0.01)"));
    Running contest = host.start(Host::contest());
    REQUIRE(
        eventually([&] { return contest.errors_so_far().find("Playing") != std::string::npos; }));
    contest.signal(SIGHUP);
    CHECK(contest.wait().status == 0);
    CHECK(host.grades().at("slow").at("games") == "20");
}

TEST_CASE("No submission takes a house bot's name, or another's id as its alias") {
    const Host host(
        "pairs = 1\npublic-ids = true\nanchor = 'greedy=1000'\n[[bot]]\ncommand = 'greedy'\n");
    host.submit("greedy.py", python_entry(0));
    host.submit("honest.py", python_entry(1));
    host.submit("faker/bot.py", python_entry(2));
    host.submit("faker/sungka.toml", "alias = 'honest'");
    const json results = host.hold();
    CHECK(standing(results, "greedy")["elo"] == 1000);
    CHECK(results["house_bots"] == Names{"greedy"});
    const auto grades = host.grades();
    CHECK(grades.at("greedy").at("alias") == "greedy-2");
    CHECK(grades.at("honest").at("alias") == "honest");
    CHECK(grades.at("faker").at("alias") == "honest-2");
}

TEST_CASE("A killed contest resumes, with no need of the submissions") {
    const Host host("format = 'swiss'\npairs = 40\n[[bot]]\ncommand = 'greedy'\n");
    host.submit("slow.py", python_entry(0, "time.sleep(0.005)"));
    host.submit("quick.py", python_entry(1));
    host.submit("empty.py", "");
    Running contest = host.start(Host::contest({"--rounds", "1"}));
    REQUIRE(eventually([&] { return fs::exists(host.path("run/site/index.html")); }));
    contest.signal(SIGKILL);
    contest.wait();
    fs::remove_all(host.path("in"));

    const json results = host.json_of({"resume", "run"});
    CHECK(results["games"] == 240);
    CHECK(names_in(results["rejected"]) == Names{"empty"});
    CHECK(host.grades().size() == 3);
}

TEST_CASE("A contest that admits too few for a game still accounts for every submission") {
    const std::string house = GENERATE("", "[[bot]]\ncommand = 'greedy'\n");
    const Host host("format = 'knockout'\n" + house);
    host.submit("broken.py", "def (");
    const Finished finished = host.expect(0, Host::contest());
    CHECK_THAT(finished.output, contains("broken: build: "));
    CHECK_THAT(finished.errors, contains("too few"));
    CHECK(host.grades().at("broken").at("status") == "rejected");
}

TEST_CASE("The host's errors stop a contest before anyone is rejected") {
    const Host host;
    CHECK_THAT(host.refusal_of(Host::contest()), contains("holds no submissions"));
    host.submit("broken.py", "def (");
    const auto refusal = [&](const Command& flags) {
        return host.refusal_of(Host::contest(flags));
    };
    CHECK_THAT(refusal({"--submissions", "absent"}), contains("must be a folder"));
    CHECK_THAT(refusal({"--submissions", "."}), contains("the run's own folder"));
    CHECK_THAT(refusal({"--format", "sprt"}), contains("in a contest"));
    CHECK_THAT(refusal({"--house-pairs", "2"}), contains("needs the format"));
    CHECK_THAT(refusal({"--anchor", "broken=0"}), contains("no bot is named"));
    CHECK_THAT(refusal({"--watch", "--format", "swiss"}), contains("plays a ladder"));

    const auto refusal_of_file = [&](const std::string& text) {
        host.write("other.toml", text);
        return host.refusal_of({"contest", "other.toml"});
    };
    CHECK_THAT(refusal_of_file("pairs = 1"), contains("needs submissions"));
    CHECK_THAT(refusal_of_file("submissions = 'in'\ndepth = 3"), contains("needs a time limit"));
    CHECK_THAT(refusal_of_file("submissions = 'in'\nsandbox = false"), contains("other.toml:2"));
    CHECK_THAT(refusal_of_file("submissions = 'in'\nformat = 'gauntlet'"), contains("house bots"));

    host.write("languages/odd.toml", "extensions = ['.odd']\nrun = ['no-such-tool', '{entry}']\n");
    host.submit("stranger.odd", "");
    CHECK_THAT(host.expect(2, Host::contest({"--languages", "languages"})).errors,
               contains("no-such-tool") && !contains("rejected"));

    host.write_program("tools/bin/bwrap", "#!/bin/sh\nexit 1\n");
    CHECK_THAT(refusal({"--sandbox-show", "tools"}), contains("--accept-missing"));
    CHECK_FALSE(fs::exists(host.path("run")));
}

}  // namespace sungka::test
