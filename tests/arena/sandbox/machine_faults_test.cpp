/// Machines that lack memory, rights or a system call. No bot may be blamed for them.
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "tests/arena/sandbox/sandboxed.hpp"

namespace sungka::test {
namespace {

namespace fs = std::filesystem;

Finished run_under(const Command& prefix, const Arena& arena, const Command& arguments) {
    return Running(prefix + Command{built("sungka")} + arguments, arena.path()).wait();
}

/// A cgroup v1 with a memory limit, beneath ours, as Docker or Slurm makes for a job.
class OuterCgroup {
public:
    explicit OuterCgroup(int megabytes) {
        const std::string groups = read_text("/proc/self/cgroup");
        const std::size_t line = groups.find(":memory:");
        if (line == std::string::npos) return;
        const std::size_t start = groups.find('/', line);
        const std::string folder = "/sys/fs/cgroup/memory" +
                                   groups.substr(start, groups.find('\n', start) - start) +
                                   "/outer-" + std::to_string(::getpid());
        if (::mkdir(folder.c_str(), 0755) != 0) return;
        folder_ = folder;
        std::ofstream(folder + "/memory.limit_in_bytes") << megabytes << 'M';
        std::ofstream(folder + "/memory.swappiness") << 0;
    }

    ~OuterCgroup() {
        if (exists()) eventually([&] { return ::rmdir(folder_.c_str()) == 0; });
    }

    bool exists() const { return !folder_.empty(); }

    Command prefix() const {
        return {"sh", "-c", R"(echo $$ > "$0/cgroup.procs" && exec "$@")", folder_};
    }

private:
    std::string folder_;
};

Command match_of_eater(int megabytes) {
    const std::string eater = python() + " -S '" + source_path("tests/mocks/prying_bot.py") +
                              "' eat " + std::to_string(megabytes);
    return {"match", eater, "greedy", "--pairs", "1", "--movetime", "60000", "--out", "run"};
}

const Command without_sys_admin{"setpriv", "--bounding-set", "-sys_admin", "--inh-caps",
                                "-sys_admin"};

}  // namespace

TEST_CASE("A bot that is killed for an outer cgroup's limit does not forfeit") {
    const OuterCgroup outer(300);
    SKIP_UNLESS(outer.exists(), "this needs root and the memory controller of cgroup v1");
    const Arena arena;
    const Command flags = GENERATE(Command{"--sandbox"}, Command{});
    const Finished finished = run_under(outer.prefix(), arena, match_of_eater(400) + flags);
    CAPTURE(flags, finished.errors);
    CHECK(finished.status == 4);
    CHECK_THAT(finished.errors, contains("ran out of memory"));
    CHECK(arena.count_games("run") == 0);
}

TEST_CASE("A wrapper script does not hide that the machine killed its bot") {
    const OuterCgroup outer(300);
    SKIP_UNLESS(outer.exists(), "this needs root and the memory controller of cgroup v1");
    const Arena arena;
    Command match = match_of_eater(400);
    match[1] = arena.write_program("run.sh", "#!/bin/sh\n" + match[1] + " | cat\n");
    CHECK(run_under(outer.prefix(), arena, match).status == 4);
    CHECK(arena.count_games("run") == 0);
}

TEST_CASE("Inside an outer cgroup, a bot still forfeits by its own limit") {
    const OuterCgroup outer(600);
    SKIP_UNLESS(outer.exists(), "this needs root and the memory controller of cgroup v1");
    const Arena arena;
    const Command match = match_of_eater(150) + Command{"--sandbox", "--memory-mb", "100"};
    REQUIRE(run_under(outer.prefix(), arena, match).status == 0);
    CHECK(arena.games_of("run").at(0)["termination"] == "limit");
}

TEST_CASE("Root without CAP_SYS_ADMIN has every protection, and reaches a private bot") {
    SKIP_UNLESS(::geteuid() == 0, "this needs root");
    const Arena arena;
    CHECK_THAT(run_under(without_sys_admin, arena, {"doctor"}).output,
               contains("Every protection works"));

    fs::create_directory(arena.path("home"));
    fs::copy(built("sungka-greedy"), arena.path("home/bot"));
    fs::permissions(arena.path("home"), fs::perms::owner_all);
    REQUIRE(::chown(arena.path("home").c_str(), 1234, 1234) == 0);
    const Finished match =
        run_under(without_sys_admin, arena,
                  {"match", "home/bot", "random", "--pairs", "1", "--sandbox", "--out", "run"});
    CAPTURE(match.errors);
    REQUIRE(match.status == 0);
    CHECK(arena.games_of("run").at(0)["termination"] == "normal");
}

TEST_CASE("Root that cannot change its user keeps the namespaces, and is told what it lacks") {
    SKIP_UNLESS(::geteuid() == 0, "this needs root");
    const Command prefix{"setpriv", "--bounding-set", "-sys_admin,-setuid"};
    const json report = parse_json(run_under(prefix, Arena(), {"doctor", "--json"}).output);
    for (const json& row : report.at("protections")) {
        CAPTURE(row.dump());
        CHECK(row["works"] == (row["name"] != "privileges"));
        if (row["works"] == false) CHECK_THAT(row["mend"], contains("CAP_SETUID"));
    }
}

TEST_CASE("The doctor names AppArmor where it restricts user namespaces") {
    SKIP_UNLESS(::geteuid() == 0, "this needs root");
    // The folder that stands in for the kernel's settings also makes bubblewrap fail.
    const std::string script =
        "mount -t tmpfs none /proc/sys/kernel && "
        "echo 1 > /proc/sys/kernel/apparmor_restrict_unprivileged_userns && "
        "exec \"$@\"";
    const Command restricted{"unshare", "--mount", "sh", "-c", script, "sh"};
    const Finished doctor = run_under(restricted, Arena(), {"doctor"});
    CHECK(doctor.status == 1);
    CHECK_THAT(doctor.output, contains("AppArmor restricts user namespaces"));
    CHECK_THAT(doctor.output, contains("sysctl -w kernel.apparmor_restrict_unprivileged_userns=0"));
}

TEST_CASE("A kernel without pidfd_open is named as the cause") {
    const Command prefix{python(), source_path("tests/mocks/without_pidfd.py")};
    const Command command = GENERATE(Command{"match", "greedy", "random"}, Command{"doctor"});
    const Finished finished = run_under(prefix, Arena(), command);
    CHECK(finished.status == 4);
    CHECK_THAT(finished.errors, contains("pidfd_open"));
    CHECK_THAT(finished.errors, !contains("Too many open files"));
}

}  // namespace sungka::test
