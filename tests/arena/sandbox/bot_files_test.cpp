#include <unistd.h>

#include "tests/arena/sandbox/sandboxed.hpp"
#include "tests/support/confined_files.hpp"

namespace sungka::test {
namespace {

namespace fs = std::filesystem;

class Sandboxed : public Arena {
public:
    const ConfinedPlay play = [this](const Command& match) {
        return run(match + Command{"--sandbox"} + as_this_user());
    };
};

}  // namespace

TEST_CASE_METHOD(Sandboxed, "The sandbox shows a bot its modules and data") {
    SKIP_WITHOUT_PROTECTION("files");
    check_modules_and_data_arrive(*this, play);
    CHECK_THAT(expect(0, {"resume", "run", "--pairs", "3"}).errors, !contains("trial"));
    check_no_forfeits(*this, 6);
    expect(0, Command{"check", "mine/run.sh", "--sandbox"} + as_this_user());
}

TEST_CASE_METHOD(Sandboxed, "A sandboxed bot writes only to private copies") {
    SKIP_WITHOUT_PROTECTION("files");
    check_writes_stay_private(*this, play);
}

TEST_CASE_METHOD(Sandboxed, "A file that the sandbox failed to show is never a forfeit") {
    SKIP_WITHOUT_PROTECTION("files");
    check_late_needs_are_met(*this, play);
}

TEST_CASE_METHOD(Sandboxed, "The sandbox shows hidden files and environments only when asked") {
    SKIP_WITHOUT_PROTECTION("files");
    check_private_files_need_naming(*this, play);
}

TEST_CASE_METHOD(Sandboxed, "A sandboxed bot's games do not see what lies beside it") {
    SKIP_WITHOUT_PROTECTION("files");
    write("notes.txt", "");
    write("bot.py",
          PythonBot{.think = "move = 99 if 'notes.txt' in os.listdir() else move"}.text());
    play_well(*this, play, {python_command()});
}

TEST_CASE_METHOD(Sandboxed, "A bot that needs a file from elsewhere is told the line to add") {
    SKIP_WITHOUT_PROTECTION("files");
    const std::string weights = write("elsewhere/weights", "1");
    const std::string name = GENERATE("../elsewhere/weights", "link");
    write("mine/bot.py", PythonBot{.think = "open('" + name + "').read()"}.text());
    fs::create_symlink(weights, path("mine/link"));
    const Finished refused = play(short_match({python_command(), "dir=mine"}));
    const std::string line = "files=" + (name == "link" ? path("mine/link") : weights);
    CHECK(refused.status == 2);
    CHECK_THAT(refused.errors, contains(line));
    play_well(*this, play, {python_command(), "dir=mine", line});
}

TEST_CASE_METHOD(Sandboxed, "A file that root's sandboxed bots may not read is no forfeit") {
    SKIP_UNLESS(::geteuid() == 0, "only root's bots run as another user");
    fs::permissions(write("weights", "1"), fs::perms::owner_read);
    write("bot.py", PythonBot{.think = "open('weights').read()"}.text());
    const Finished refused = play(short_match({python_command()}));
    CHECK(refused.status == 2);
    CHECK_THAT(refused.errors, contains("chmod o+rX " + path("weights")));
}

TEST_CASE_METHOD(Sandboxed, "A file that the sandbox withholds is named") {
    SKIP_WITHOUT_PROTECTION("files");
    check_withheld_files_are_named(*this, play);
}

TEST_CASE_METHOD(Sandboxed, "An edit that shows through the sandbox stops the run") {
    SKIP_WITHOUT_PROTECTION("files");
    write("table", "0");
    write("bot.py", PythonBot{.think = "open('table').read()"}.text());
    Running match =
        start(short_match({python_command()}, 1'000'000) + Command{"--sandbox"} + as_this_user());
    REQUIRE(eventually([&] { return count_games("run") > 0; }));
    write("table", "1");
    CHECK_THAT(match.wait().errors, contains("table has changed"));
}

TEST_CASE_METHOD(Sandboxed, "A bot is found in a crowded folder") {
    SKIP_WITHOUT_PROTECTION("files");
    for (int game = 0; game < 3000; ++game) write(std::to_string(game) + ".log", "");
    write("zbrain.py", "");
    write("bot.py", PythonBot{"import zbrain\nopen('999.log').read()"}.text());
    play_well(*this, play, {python_command()});
    CHECK(listed_files(*this) == Files{"named bot.py", "start zbrain.py", "start 999.log"});
}

TEST_CASE_METHOD(Sandboxed, "A trial in the sandbox reaches no socket in the bot's folder") {
    SKIP_WITHOUT_PROTECTION("files");
    write("sockets/other", "");
    const Running listener(
        {python(), "-c",
         "import os, signal, socket; signal.alarm(120); s = socket.socket(socket.AF_UNIX)\n"
         "s.bind('sockets/s'); os.chmod('sockets/s', 0o777); s.listen(); open('ready', 'w')\n"
         "s.accept(); open('reached', 'w')"},
        path());
    REQUIRE(eventually([&] { return fs::exists(path("ready")); }));
    write("bot.py",
          PythonBot{"import socket\ntry: socket.socket(socket.AF_UNIX).connect('sockets/s')\n"
                    "except OSError: pass\nelse: sys.exit(1)"}
              .text());
    play_well(*this, play, {python_command()});
    CHECK_FALSE(fs::exists(path("reached")));
    CHECK(run(short_match({python_command()}, 1, "plain")).status == 2);
}

}  // namespace sungka::test
