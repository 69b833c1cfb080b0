/// Each protection against a bot that tries it, and where that is harmless, the same bot outside
/// the sandbox, to show that its attempt is a real one.
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include <netinet/in.h>

#include "tests/arena/sandbox/sandboxed.hpp"

namespace sungka::test {
namespace {

namespace fs = std::filesystem;

const Command one_small_pair{"--pairs",    "1",     "--rules",    "jaques,holes=3,shells=2",
                             "--openings", "start", "--movetime", "30000"};

std::string prying_bot(const std::string& attempt) {
    return python() + " -S '" + source_path("tests/mocks/prying_bot.py") + "' " + attempt;
}

Command sandboxed(const Command& flags = {}) {
    return Command{"--sandbox"} + as_this_user() + flags;
}

class Trier : public Arena {
public:
    /// How the first game ends: "illegal" if the attempt succeeds.
    std::string outcome(const std::string& attempt, const Command& flags,
                        const std::string& opponent = "greedy") const {
        fs::remove_all(path("run"));
        expect(0, Command{"match", prying_bot(attempt), opponent, "--out", "run"} + one_small_pair +
                      flags);
        return games_of("run").at(0)["termination"];
    }

    void check_only_sandbox_stops(const std::string& attempt) const {
        CAPTURE(attempt);
        CHECK(outcome(attempt, {}) == "illegal");
        CHECK(outcome(attempt, sandboxed()) == "normal");
    }

    std::string write_for_all(const std::string& name) const {
        std::string file = write(name, "secret");
        fs::permissions(file, fs::perms::all);
        return file;
    }
};

int count_processes_naming(const std::string& word) {
    int count = 0;
    for (const auto& entry : fs::directory_iterator("/proc")) {
        const std::string name = entry.path().filename();
        if (std::isdigit(name[0]) == 0) continue;
        try {
            if (read_text(entry.path() / "cmdline").find(word) != std::string::npos) ++count;
        } catch (const std::ios_base::failure&) {
            // It ended as we read.
        }
    }
    return count;
}

/// Its cgroups lie beneath ours.
int count_cgroups_of(pid_t arena) {
    int count = 0;
    std::istringstream lines(read_text("/proc/self/cgroup"));
    for (std::string line; std::getline(lines, line);) {
        for (const char* hierarchy : {"", "/unified", "/memory", "/pids"}) {
            std::error_code absent;
            const std::string own = hierarchy + line.substr(line.find('/'));
            for (const auto& entry : fs::directory_iterator("/sys/fs/cgroup" + own, absent)) {
                const std::string name = entry.path().filename();
                if (name.starts_with("sungka-" + std::to_string(arena) + '-')) ++count;
            }
        }
    }
    return count;
}

}  // namespace

TEST_CASE("The doctor reports each protection, and root has them all") {
    const Arena arena;
    const json report = arena.json_of({"doctor"}, missing_protections().empty() ? 0 : 1);
    CHECK(report["protections"].size() == 8);
    for (const json& row : report["protections"])
        CHECK(row["works"] == row["mend"].get<std::string>().empty());
    SKIP_UNLESS(::geteuid() == 0, "only root is sure to have every protection");
    CHECK_THAT(arena.expect(0, {"doctor"}).output, contains("Every protection works"));
}

TEST_CASE("The sandbox changes no move of the built-in bots") {
    const Arena arena;
    const Command match{"match",   "minimax", "random", "--depth", "3",
                        "--pairs", "4",       "--seed", "s"};
    arena.expect(0, match + Command{"--out", "plain"});
    arena.expect(0, match + sandboxed({"--out", "boxed"}));
    CHECK(arena.play_of("boxed") == arena.play_of("plain"));
}

TEST_CASE("A sandboxed bot cannot reach a listener on the loopback interface") {
    SKIP_WITHOUT_PROTECTION("network");
    const int listener = ::socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    REQUIRE(::bind(listener, reinterpret_cast<sockaddr*>(&address), size) == 0);
    REQUIRE(::listen(listener, 16) == 0);
    ::getsockname(listener, reinterpret_cast<sockaddr*>(&address), &size);
    Trier().check_only_sandbox_stops("connect " + std::to_string(ntohs(address.sin_port)));
    ::close(listener);
}

TEST_CASE("A sandboxed bot is refused the calls that namespaces do not contain") {
    SKIP_WITHOUT_PROTECTION("privileges");
    const Trier trier;
    // 40 is AF_VSOCK, and the kernel ignores the upper half of that argument.
    for (const std::string call :
         {"sched_setaffinity", "keyctl", "add_key", "request_key", "syslog", "bpf",
          "io_uring_setup", "perf_event_open", "userfaultfd", "socket,40", "socket,0x100000028"}) {
        CAPTURE(call);
        CHECK(trier.outcome("call " + call, sandboxed()) == "normal");
    }
    CHECK(trier.outcome("call socket,2", sandboxed()) == "illegal");
}

TEST_CASE("A sandboxed bot reads its own files and no others") {
    SKIP_WITHOUT_PROTECTION("files");
    const Trier trier;
    CHECK(trier.outcome("read " + trier.write_for_all("weights"), sandboxed()) == "illegal");
    const Trier elsewhere;
    trier.check_only_sandbox_stops("read @" + elsewhere.write_for_all("stranger"));
    trier.check_only_sandbox_stops("read @" + trier.path("run/plan.toml"));
}

TEST_CASE("A sandboxed bot writes only in small private folders") {
    SKIP_WITHOUT_PROTECTION("files");
    const Trier trier;
    trier.outcome("write " + trier.path("left-behind"), sandboxed());
    CHECK_FALSE(fs::exists(trier.path("left-behind")));
    const std::string own = trier.write_for_all("weights");
    CHECK(trier.outcome("write " + own, sandboxed()) == "illegal");
    CHECK(read_text(own) == "secret");
    CHECK(trier.outcome("may-write @/dev", sandboxed()) == "normal");
    CHECK(trier.outcome("fill-tmp 1", sandboxed()) == "illegal");
    CHECK(trier.outcome("fill-tmp 70", sandboxed()) == "normal");
}

TEST_CASE("A shown folder does not give away our bots, the opponent or the results") {
    SKIP_WITHOUT_PROTECTION("files");
    const Trier trier;
    fs::permissions(trier.path(), fs::perms::others_read | fs::perms::others_exec,
                    fs::perm_options::add);
    trier.write_for_all("library");
    fs::copy(built("sungka-greedy"), trier.path("rival"));
    const Command flags = sandboxed({"--sandbox-show", trier.path(), "--sandbox-show", built("")});
    const auto outcome = [&](const std::string& file) {
        return trier.outcome("read @" + file, flags, "./rival");
    };
    CHECK(outcome(trier.path("library")) == "illegal");
    CHECK(outcome(trier.path("rival")) == "normal");
    CHECK(outcome(trier.path("run/plan.toml")) == "normal");
    CHECK(outcome(built("sungka-minimax")) == "normal");
}

TEST_CASE("A sandboxed bot sees neither our environment nor our processes") {
    SKIP_WITHOUT_PROTECTION("environment");
    ::setenv("HOSTS_SECRET", "1", 1);
    const Trier trier;
    trier.check_only_sandbox_stops("find-variable HOSTS_SECRET");
    trier.check_only_sandbox_stops("see-process " + std::to_string(::getpid()));
}

TEST_CASE("A sandboxed bot has no privileges") {
    SKIP_WITHOUT_PROTECTION("privileges");
    const Trier trier;
    trier.check_only_sandbox_stops("leave-cores");
    CHECK(trier.outcome("own-the-system", sandboxed()) == "normal");
    CHECK(trier.outcome("new-namespace", sandboxed()) == "normal");
}

TEST_CASE("A bot that passes its memory limit forfeits by limit, after a resume too") {
    SKIP_WITHOUT_PROTECTION("memory");
    const Trier trier;
    CHECK(trier.outcome("eat 150", sandboxed()) == "illegal");
    CHECK(trier.outcome("eat 150", sandboxed({"--memory-mb", "100"})) == "limit");
    CHECK_THAT(trier.expect(0, {"resume", "run", "--pairs", "2"}).errors,
               contains("passed its memory limit of 100 MB"));
    CHECK(trier.games_of("run").at(3)["termination"] == "limit");
    trier.expect(0, Command{"tournament", "run/plan.toml", "--out", "again"} + as_this_user());
    CHECK(trier.games_of("again").at(0)["termination"] == "limit");
}

TEST_CASE("A sandboxed bot has just as many processes as its limit") {
    SKIP_WITHOUT_PROTECTION("processes");
    const Trier trier;
    CHECK(trier.outcome("fork 7", sandboxed({"--processes", "8"})) == "illegal");
    CHECK(trier.outcome("fork 8", sandboxed({"--processes", "8"})) == "normal");
}

TEST_CASE("A sandboxed bot's children do not run in the opponent's time") {
    SKIP_WITHOUT_PROTECTION("freeze");
    const Trier trier;
    const std::string slow = mock_bot("late seconds=0.6");
    CHECK(trier.outcome("ponder", {}, slow) == "illegal");
    CHECK(trier.outcome("ponder", sandboxed(), slow) == "normal");
}

TEST_CASE("The CPU clock counts the children of a sandboxed bot") {
    const Trier trier;
    trier.outcome("spin-in-child 0.05", sandboxed({"--clock", "cpu"}));
    CHECK(trier.games_of("run").at(0)["plies"][0]["ms"] > 40);
}

TEST_CASE("No process or cgroup outlives the arena, however it ends") {
    SKIP_WITHOUT_PROTECTION("cleanup");
    const int signal = GENERATE(SIGINT, SIGKILL);
    const Arena arena;
    const std::string mark = arena.path("mark");
    Running match = arena.start(Command{"match", prying_bot("linger " + mark), "random", "--pairs",
                                        "1000000", "--out", "run"} +
                                sandboxed());
    const pid_t id = match.id();
    REQUIRE(eventually([&] { return arena.count_games("run") > 0; }));
    CHECK(count_processes_naming(mark) >= 5);
    if (has_protection("freeze")) CHECK(count_cgroups_of(id) > 0);
    match.signal(signal);
    CHECK(match.wait().status == 128 + signal);

    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    eventually([&] { return count_processes_naming(mark) + count_cgroups_of(id) == 0; });
    CHECK(std::chrono::steady_clock::now() < deadline);  // long before they would end by themselves
}

TEST_CASE("The sandbox leaves no zombie to a container's process 1") {
    const Command match =
        Command{"match", "greedy", "restart=on", "random"} + one_small_pair + sandboxed();
    REQUIRE(::prctl(PR_SET_CHILD_SUBREAPER, 1) == 0);
    Arena().expect(0, match);
    ::prctl(PR_SET_CHILD_SUBREAPER, 0);
    CHECK(::waitpid(-1, nullptr, WNOHANG) == -1);
}

TEST_CASE("A signal is named as it is outside the sandbox") {
    const Command match{"match", mock_bot("segfault"), "greedy", "--pairs", "1"};
    CHECK_THAT(Arena().expect(0, match + sandboxed()).errors, contains("killed by signal 11"));
}

TEST_CASE("A weaker sandbox is refused until the host accepts just what is missing") {
    const Arena arena;
    arena.write_program("tools/bin/bwrap", "#!/bin/sh\necho no namespaces >&2\nexit 1\n");
    const Command match{"match",     "greedy",         "random", "--pairs", "1",
                        "--sandbox", "--sandbox-show", "tools",  "--out",   "run"};
    CHECK_THAT(arena.refusal_of(match), contains("--accept-missing network,files,environment"));
    CHECK_THAT(arena.refusal_of(match + Command{"--accept-missing", "network"}), contains("files"));
    CHECK_FALSE(fs::exists(arena.path("run")));

    const Command accepted{"--accept-missing", "network,files,environment,privileges,cleanup"};
    CHECK_THAT(arena.expect(0, match + accepted + as_this_user()).errors,
               contains("warning: the sandbox lacks"));
    CHECK_THAT(arena.expect(0, {"resume", "run", "--pairs", "2"}).errors,
               contains("warning: the sandbox lacks"));
}

TEST_CASE("The sandbox's settings are checked") {
    const Arena arena;
    const Command match{"match", "greedy", "random"};
    CHECK_THAT(arena.refusal_of(match + Command{"--memory-mb", "64"}), contains("needs --sandbox"));
    CHECK_THAT(arena.refusal_of(match + Command{"--sandbox", "--accept-missing", "netwrok"}),
               contains("network"));
    CHECK_THAT(arena.refusal_of(match + Command{"--sandbox", "--sandbox-show", "absent"}),
               contains("must be a folder"));
    arena.write("t.toml",
                "sandbox = true\n[limits]\nmemory = 9\n[[bot]]\ncommand = 'greedy'\n"
                "[[bot]]\ncommand = 'random'\n");
    CHECK_THAT(arena.refusal_of({"tournament", "t.toml"}), contains("t.toml:3: unknown key"));
}

}  // namespace sungka::test
