#include <sys/stat.h>
#include <unistd.h>

#include "arena/base/digest.hpp"
#include "arena/remote/bot_copy.hpp"
#include "tests/arena/remote/cluster.hpp"
#include "tests/support/paths.hpp"

using namespace sungka::test;
namespace fs = std::filesystem;

namespace {

/// The mock bot, after some lines of Python that may refuse to go on.
std::string bot_after(const Scratch& folder, const std::string& lines) {
    folder.write("mine/bot.py", "import os, sys\n" + lines + '\n' +
                                    read_text(source_path("tests/mocks/mock_bot.py")));
    return python() + " -S bot.py";
}

Command match_of(const std::string& bot, const Command& settings, const std::string& out) {
    return Command{"match", bot, "dir=mine"} + settings +
           Command{"greedy", "--depth", "1", "--pairs", "3", "--json", "--out", out};
}

void check_clean(const json& results) {
    CHECK(results["games"] == 6);
    for (const json& row : results["standings"]) CHECK(row["forfeits"] == 0);
}

ino_t inode_of(const std::string& path) {
    struct stat status {};
    REQUIRE(::stat(path.c_str(), &status) == 0);
    return status.st_ino;
}

}  // namespace

TEST_CASE("a bot's files travel in chunks, and are fetched once") {
    const Cluster cluster("max_payload: 32KB");
    std::string weights;
    for (int number = 0; number < 100'000; ++number) weights += std::to_string(number) + '\0';
    cluster.write("mine/data/deep/wei ghts é.bin", weights);
    cluster.write("mine/data/empty", "");
    const std::string bot = bot_after(cluster,
                                      "assert open('data/deep/wei ghts é.bin').read() == "
                                      "''.join(f'{n}\\0' for n in range(100000))\n"
                                      "assert os.path.getsize('data/empty') == 0");
    const Running worker = cluster.start_worker("one");
    const auto play = [&](const std::string& out) {
        check_clean(parse_json(
            cluster.expect(0, cluster.via_nats(match_of(bot, {"files=data"}, out))).output));
    };

    play("first");
    const std::string copy = cluster.path("one-cache/" + sungka::arena::sha256(weights));
    CHECK((read_text(copy) == weights));
    fs::create_hard_link(copy, cluster.path("keeps the inode taken"));
    play("second");
    CHECK(inode_of(copy) == inode_of(cluster.path("keeps the inode taken")));

    fs::remove(copy);
    cluster.write("one-cache/" + sungka::arena::sha256(weights), "damaged");
    play("third");
    CHECK((read_text(copy) == weights));
}

TEST_CASE("paths to a bot's files are moved, and stay below the root") {
    using namespace sungka::arena;
    const Entrant bot{
        .program = {{"/usr/bin/python3", "/a/bot.py", "--net=/a/nets/1", "/a/netsuke"},
                    "/../..",
                    {{"/a/bot.py"}, {"/a/nets"}, {"/a/../../../etc"}}},
        .options = {{"Net", "/a/nets/2"}, {"Book", "/b/book"}}};
    const Entrant moved = moved_below("/root", bot);
    CHECK(moved.program.command ==
          Command{"/usr/bin/python3", "/root/a/bot.py", "--net=/root/a/nets/1", "/a/netsuke"});
    CHECK(moved.program.dir == "/root/");
    CHECK(moved.program.files[2].path == "/root/etc");
    CHECK(moved.options[0].value == "/root/a/nets/2");
    CHECK(moved.options[1].value == "/b/book");
}

TEST_CASE_METHOD(Cluster, "a worker that cannot run a bot hands the work back and says why") {
    const std::string bot = bot_after(*this, "if 'POOR' in os.environ: sys.exit('no numpy here')");
    Running arena = start(via_nats(match_of(bot, {}, "run")));
    const Running poor(Command{"env", "POOR=1", built("sungka")} +
                           via_nats(worker_named("poor") + Command{"--no-sandbox"}),
                       path());
    CHECK(has_said(arena, "worker \"poor\" hands its work back: cannot run bot \"bot\""));
    CHECK(has_said(arena, "no numpy here"));
    CHECK(has_said(arena, "no worker can play this run"));

    const Running able = start_worker("able");
    check_clean(parse_json(require_success(arena).output));
    for (const json& game : games_of("run")) CHECK(game["worker"] == "able");
}

TEST_CASE_METHOD(Cluster, "a worker refuses games that need more cores than it has") {
    const Running arena = start(via_nats(match_of(bot_after(*this, ""), {"cores=2"}, "run")));
    const Running worker = start_worker("small");
    CHECK(has_said(arena, "a game needs 2 cores, and this worker has 1"));
    CHECK(count_games("run") == 0);
}

TEST_CASE_METHOD(Cluster, "a worker keeps bots in the sandbox unless it is told not to") {
    SKIP_UNLESS(::geteuid() == 0, "only root is sure to have every protection");
    const std::string secret = write("secret", "");
    // It plays only where it is not shown the file, or where it is at home for its trial.
    const std::string bot =
        bot_after(*this, "assert os.path.samefile('.', '" + path("mine") +
                             "') if os.path.exists('" + secret + "') else True");
    Running arena = start(via_nats(match_of(bot, {}, "run")));
    const Running bare = start_worker("bare");
    CHECK(has_said(arena, "worker \"bare\" hands its work back"));
    const Running usual = start(via_nats(worker_named("usual")));
    check_clean(parse_json(require_success(arena).output));
}

TEST_CASE_METHOD(Cluster, "a run's sandbox is never weakened by a worker, nor its bots limited") {
    SKIP_UNLESS(::geteuid() == 0, "only root is sure to have every protection");
    const Running bare = start_worker("bare");
    const Running small = start(via_nats(worker_named("small") + Command{"--memory-mb", "64"}));
    const auto start_match = [&](const std::string& lines, const Command& flags) {
        return start(via_nats(match_of(bot_after(*this, lines), {}, "run") + flags));
    };
    SECTION("the run has a sandbox") {
        const Running arena = start_match("", {"--sandbox"});
        CHECK(has_said(arena, "the run asks for the sandbox, and this worker has --no-sandbox"));
        CHECK(has_said(arena, "the run needs a worker with --memory-mb 512"));
    }
    SECTION("it has none") {
        bare.signal(SIGKILL);
        const Running arena = start_match(
            "sys.stdin = ((line.startswith('go') and b'x' * (200 << 20), line)[1] for line in "
            "sys.stdin)",
            {});
        CHECK(has_said(arena, "That limit is this worker's, and not the run's"));
    }
    CHECK(count_games("run") == 0);
}
