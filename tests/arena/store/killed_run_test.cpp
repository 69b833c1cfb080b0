/// What a killed run's folder is worth to a reader, and to someone who copies it.
#include <unistd.h>

#include <filesystem>

#include "tests/support/arena.hpp"

using namespace sungka::test;
namespace fs = std::filesystem;

namespace {

struct KilledRun : Arena {
    KilledRun() {
        {
            const Running killed =
                start({"match", "random", "greedy", "--pairs", "1000000", "--openings", "random",
                       "--concurrency", "1", "--out", "run"});
            REQUIRE(eventually([&] { return count_games("run") > 0; }));
        }
        games = count_games("run");
    }

    /// The last connection to close moves the log into the file, and deletes it.
    void read_with_sqlite() const {
        const std::string code =
            "import sqlite3; db = sqlite3.connect('run/results.sqlite'); "
            "db.execute('SELECT count(*) FROM games').fetchall(); db.close()";
        REQUIRE(Running({python(), "-c", code}, path()).wait().status == 0);
    }

    /// Leaves a hot rollback journal, as a kill does on a network file system.
    void kill_in_a_commit() const {
        const std::string code =
            "import os, sqlite3; db = sqlite3.connect('run/results.sqlite'); db.executescript('"
            "PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN; "
            "UPDATE games SET course = zeroblob(99999) WHERE id < 9'); os._exit(0)";
        REQUIRE(Running({python(), "-c", code}, path()).wait().status == 0);
    }

    int games = 0;
};

}  // namespace

TEST_CASE_METHOD(KilledRun, "a copy without its log is known to be partial") {
    fs::create_directory(path("copy"));
    fs::copy(path("run/results.sqlite"), path("copy"));
    CHECK_THAT(expect(1, {"verify", "copy"}).output, contains("results.sqlite-wal"));
    CHECK_THAT(expect(0, {"export", "copy"}).errors, contains("partial copy"));

    for (const char* file : {"copy/results.sqlite-wal", "copy/results.sqlite-shm"})
        fs::remove(path(file));
    fs::copy(path("run/results.sqlite-wal"), path("copy"));
    CHECK(count_games("copy") == games);
}

TEST_CASE_METHOD(KilledRun, "another user reads a killed run, whoever has read it since") {
    SKIP_UNLESS(::geteuid() == 0, "only root can become another user");
    fs::permissions(path(), fs::perms(0755));
    fs::copy(built("sungka"), path("sungka"));
    SECTION("as our own reader left it") {}
    SECTION("without its index") {
        fs::remove(path("run/results.sqlite-shm"));
    }
    SECTION("after another program") {
        read_with_sqlite();
    }
    SECTION("in a folder that all may write to") {
        read_with_sqlite();
        fs::permissions(path("run"), fs::perms::all);
    }
    SECTION("with a commit to roll back") {
        kill_in_a_commit();
        REQUIRE(fs::exists(path("run/results.sqlite-journal")));
    }
    const auto count_files = [&] { return std::distance(fs::directory_iterator(path("run")), {}); };
    const auto files = count_files();
    const Finished finished = Running({"setpriv", "--reuid", "65534", "--regid", "65534",
                                       "--clear-groups", "./sungka", "export", "run"},
                                      path())
                                  .wait();
    CAPTURE(finished.errors);
    REQUIRE(finished.status == 0);
    CHECK(std::ranges::count(finished.output, '\n') == games);
    CHECK(count_files() == files);
}
