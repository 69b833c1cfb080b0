#include <unistd.h>

#include "tests/arena/remote/cluster.hpp"
#include "tests/support/confined_files.hpp"
#include "tests/support/paths.hpp"

namespace sungka::test {
namespace {

namespace fs = std::filesystem;

/// The worker's cache is outside the bot's folder, as on another machine.
class OneWorker : public Cluster {
public:
    void start_one(bool sandboxed) {
        const Command flags{"worker", "--cache", cache.path("files"), "--concurrency", "1"};
        worker.emplace(Command{built("sungka")} +
                           via_nats(sandboxed ? flags : flags + Command{"--no-sandbox"}),
                       cache.path());
    }

    bool has_received(const std::string& text) const {
        const std::vector<std::string> received = read_texts_below(cache.path());
        return std::ranges::count(received, text) > 0;
    }

    const ConfinedPlay play = [this](const Command& match) { return run(via_nats(match)); };
    Scratch cache;
    std::optional<Running> worker;
};

}  // namespace

#define START_EACH_KIND_OF_WORKER()                                                            \
    const bool sandboxed = GENERATE(false, true);                                              \
    CAPTURE(sandboxed);                                                                        \
    SKIP_UNLESS(!sandboxed || ::geteuid() == 0, "only root is sure to have every protection"); \
    start_one(sandboxed)

TEST_CASE_METHOD(OneWorker, "a bot's modules and data reach a worker") {
    START_EACH_KIND_OF_WORKER();
    check_modules_and_data_arrive(*this, play);
}

TEST_CASE_METHOD(OneWorker, "neither a trial nor a worker changes a bot's files") {
    START_EACH_KIND_OF_WORKER();
    check_writes_stay_private(*this, play);
    CHECK_FALSE(has_received("old"));
}

TEST_CASE_METHOD(OneWorker, "a file that a worker was not sent is never a forfeit") {
    START_EACH_KIND_OF_WORKER();
    check_late_needs_are_met(*this, play);
}

TEST_CASE_METHOD(OneWorker, "hidden files and environments go to workers only when asked") {
    start_one(false);
    check_private_files_need_naming(*this, play);
}

TEST_CASE_METHOD(OneWorker, "a file that a worker goes without is named") {
    SKIP_UNLESS(::geteuid() == 0, "only root is sure to have every protection");
    start_one(true);
    check_withheld_files_are_named(*this, play);
}

TEST_CASE_METHOD(OneWorker, "a link does not take a hidden file to a worker") {
    start_one(false);
    fs::create_symlink(write(".env", "a secret"), path("settings"));
    write("bot.py", PythonBot{"open('settings').read()"}.text());
    CHECK_THAT(play(short_match({python_command()})).errors, contains("files=" + path("settings")));
    CHECK_FALSE(has_received("a secret"));
}

TEST_CASE_METHOD(OneWorker, "a wrapper may build its bot in a trial, and leaves nothing behind") {
    start_one(false);
    write("bot.c", read_text(source_path("tests/mocks/languages/tiny.c")));
    write_program("run.sh",
                  "#!/bin/sh\nmkdir -p work && cd work && cc -o bot ../bot.c && exec ./bot\n");
    const Finished finished = play(short_match({"./run.sh"}) + Command{"--ready-timeout", "100"});
    CAPTURE(finished.errors);
    REQUIRE(finished.status == 0);
    check_no_forfeits(*this, 4);
    CHECK_FALSE(fs::exists(path("work")));
}

TEST_CASE_METHOD(OneWorker, "a hidden file that an earlier session recorded is not sent") {
    start_one(false);
    write(".env", "a secret");
    write("bot.py", PythonBot{"open('.env').read()"}.text());
    expect(0, short_match({python_command()}));
    CHECK_THAT(expect(2, via_nats({"resume", "run", "--pairs", "3"})).errors,
               contains("files=" + path(".env")));
    CHECK_FALSE(has_received("a secret"));
}

TEST_CASE_METHOD(OneWorker, "a file is not sent on a worker's word alone") {
    start_one(false);
    write("diary.txt", "a secret");
    write("bot.py",
          PythonBot{.think = "os.getcwd() + '/' == '" + path() + "' or open('diary.txt')"}.text());
    const Finished stopped = play(short_match({python_command()}));
    CHECK(stopped.status == 2);
    CHECK_THAT(stopped.errors, contains("files=" + path("diary.txt")));
    CHECK(count_games("run") == 0);
    CHECK(has_received(read_text(path("bot.py"))));
    CHECK_FALSE(has_received("a secret"));
}

TEST_CASE_METHOD(OneWorker, "a virtual environment is asked for only if the bot needs it") {
    start_one(false);
    write("env/pyvenv.cfg", "home = " + fs::path(python()).parent_path().string() + '\n');
    fs::create_directories(path("env/bin"));
    fs::create_symlink(python(), path("env/bin/python"));
    const Finished site = Running({path("env/bin/python"), "-c",
                                   "import site; print(site.getsitepackages()[0], end='')"},
                                  path())
                              .wait();
    write(site.output.substr(path().size()) + "/package.py", "");

    write("bot.py", PythonBot{}.text());
    play_well(*this, play, {"env/bin/python bot.py"});
    write("bot.py", PythonBot{"import package"}.text());
    const Finished refused = play(short_match({"env/bin/python bot.py"}, 1, "refused"));
    CHECK(refused.status == 2);
    CHECK_THAT(refused.errors, contains("files=" + path("env") + '\n'));
    CHECK(play(short_match({"env/bin/python bot.py", "files=env"}, 1, "sent")).status == 0);
    check_no_forfeits(*this, 2, "sent");
}

TEST_CASE_METHOD(OneWorker, "a sandboxed worker keeps the paths that a bot's code holds") {
    SKIP_UNLESS(::geteuid() == 0, "only root is sure to have every protection");
    start_one(true);
    write("bot.py", PythonBot{.think = "open('" + write("table.txt", "1") + "').read()"}.text());
    play_well(*this, play, {python_command()});
}

}  // namespace sungka::test
