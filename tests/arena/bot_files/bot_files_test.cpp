/// Which files are a bot's, as found by watching it play.
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "tests/support/python_bot.hpp"

namespace sungka::test {

namespace fs = std::filesystem;

TEST_CASE_METHOD(Arena, "a bot's modules and data are its files, and nothing else is") {
    write("lib/brain.py", "def pick(legal): return legal[0]\n");
    write("table.txt", "1");
    write("notes.txt", "1");
    write("old.log", "");
    write("bot.py", PythonBot{"from lib import brain\nopen('old.log', 'a').write('.')",
                              "move = brain.pick(legal); open('table.txt').read(); "
                              "open('scratch', 'w').write('1'); open('scratch').read()"}
                        .text());
    REQUIRE(Running({python(), "-m", "py_compile", "lib/brain.py"}, path()).wait().status == 0);

    CHECK_THAT(expect(0, short_match({python_command()})).errors, contains("bot has 3 files"));
    CHECK(listed_files(*this) == Files{"named bot.py", "start lib/brain.py", "late table.txt"});
    CHECK_THAT(expect(0, {"files", "run"}).output, contains(path("lib/brain.py")));

    for (const char* other : {"notes.txt", "old.log", "scratch"}) write(other, "2");
    expect(0, {"resume", "run", "--pairs", "3"});
    const std::string changed = GENERATE("lib/brain.py", "table.txt");
    write(changed, read_text(path(changed)) + '\n');
    CHECK_THAT(refusal_of({"resume", "run", "--pairs", "4"}), contains(changed + " has changed"));
    CHECK(count_games("run") == 6);
}

TEST_CASE_METHOD(Arena, "files are found behind a wrapper script, in any language") {
    write("elsewhere/data.txt", "1");
    write("elsewhere/helper.js", "require('fs').readFileSync(__dirname + '/data.txt');");
    write("elsewhere/main.js", "require('./helper'); require('child_process').spawnSync('" +
                                   built("sungka-random") + "', {stdio: 'inherit'});");
    write("private/key", "1");
    write_program("home/run.sh",
                  "#!/bin/sh\nkey=$(cat ../private/key)\nexec node ../elsewhere/main.js\n");
    expect(0, short_match({"./run.sh", "dir=home"}));
    CHECK(listed_files(*this) == Files{"named home/run.sh", "start elsewhere/main.js",
                                       "start elsewhere/helper.js", "start elsewhere/data.txt",
                                       "start " + built("sungka-random")});
}

TEST_CASE_METHOD(Arena, "a user who is not root has a bot's files found") {
    SKIP_UNLESS(::geteuid() == 0, "only root can become another user");
    write("brain.py", "");
    write("bot.py", PythonBot{"import brain"}.text());
    fs::copy(built("sungka"), path("sungka"));
    fs::permissions(path(), fs::perms::all);
    const Finished finished =
        Running({"setpriv", "--reuid", "65534", "--regid", "65534", "--clear-groups", "./sungka",
                 "match", python_command(), python_command(), "--pairs", "1", "--out", "run"},
                path())
            .wait();
    CAPTURE(finished.errors);
    REQUIRE(finished.status == 0);
    CHECK(listed_files(*this) == Files{"named bot.py", "start brain.py"});
}

TEST_CASE_METHOD(Arena, "a file that an option or an argument names is hashed unread") {
    write("net.bin", "1");
    write("bot.py", PythonBot{}.text());
    const Command bot = GENERATE(Command{python_command(), "option.Net=net.bin"},
                                 Command{python_command("bot.py --net=net.bin")});
    expect(0, short_match(bot));
    expect(0, {"tournament", "run/plan.toml", "--out", "again"});
    CHECK(json_of({"files", "again"}) == json_of({"files", "run"}));
    write("net.bin", "2");
    CHECK_THAT(refusal_of({"resume", "run", "--pairs", "3"}), contains("net.bin has changed"));
}

TEST_CASE_METHOD(Arena, "a named file that the bot only writes is not hashed") {
    write("data/weights", "1");
    write("bot.py", PythonBot{.think = "open(sys.argv[1], 'a').write('.')"}.text());
    const std::string log = GENERATE("bot.log", "data/bot.log");
    const Command bot{python_command("bot.py " + log), "files=data", "restart=on"};
    expect(0, short_match(bot, 2, "first"));
    expect(0, short_match(bot));
    expect(0, {"resume", "run", "--pairs", "3"});
    CHECK(json_of({"files", "first"}) == json_of({"files", "run"}));
    write("data/weights", "2");
    CHECK_THAT(refusal_of({"resume", "run", "--pairs", "4"}), contains("data has changed"));
}

TEST_CASE_METHOD(Arena, "a bot that learns is not stopped by its own writes") {
    const std::string save =
        GENERATE("open('memory', 'w').write(str(count + 1))",
                 "open('draft', 'w').write(str(count + 1)); os.replace('draft', 'memory')",
                 "open('memory', 'r+').write(str(count + 1))");
    write("memory", "0");
    write("bot.py", PythonBot{.head = "count = int(open('memory').read())", .tail = save}.text());
    expect(0, short_match({python_command(), "restart=on"}));
    expect(0, {"resume", "run", "--pairs", "3"});
    check_no_forfeits(*this, 6);
    CHECK(listed_files(*this) == Files{"named bot.py", "rewritten memory"});
    CHECK(read_text(path("memory")) == "8");  // two handshakes and six games, and no trial
}

TEST_CASE_METHOD(Arena, "a database that is opened for update and only read is hashed") {
    const auto execute = [&](const std::string& sql) {
        const std::string code =
            "import sqlite3; sqlite3.connect('book.db').executescript('" + sql + "')";
        REQUIRE(Running({python(), "-c", code}, path()).wait().status == 0);
    };
    execute("create table moves(hole)");
    write("bot.py",
          PythonBot{"import sqlite3\nsqlite3.connect('book.db').execute('select * from moves')"}
              .text());
    expect(0, short_match({python_command()}));
    execute("insert into moves values(1)");
    CHECK_THAT(refusal_of({"resume", "run", "--pairs", "3"}), contains("book.db has changed"));
}

TEST_CASE_METHOD(Arena, "no game is stored that read an edited file") {
    write("table.txt", "0");
    write("bot.py", PythonBot{.think = "move = legal[int(open('table.txt').read())] if "
                                       "open('table.txt').read() == '0' else 99"}
                        .text());
    Running match = start(short_match({python_command()}, 1'000'000));
    REQUIRE(eventually([&] { return count_games("run") > 0; }));
    write("edited", "1");
    fs::rename(path("edited"), path("table.txt"));
    const Finished stopped = match.wait();
    CHECK(stopped.status == 2);
    CHECK_THAT(stopped.errors, contains("table.txt has changed"));
    check_no_forfeits(*this, count_games("run"));
}

TEST_CASE_METHOD(Arena, "an edit stops the run if the bot keeps the file open, and only then") {
    write("weights", "00");
    write("brain.py", "");
    write("bot.py", PythonBot{"import brain, mmap\nwith open('weights') as file: "
                              "weights = mmap.mmap(file.fileno(), 2, access=mmap.ACCESS_READ)",
                              "print('info depth', weights[:].decode())"}
                        .text());
    Running match = start(short_match({python_command()}, 1'000'000));
    REQUIRE(eventually([&] { return count_games("run") > 0; }));
    write("brain.py", "# the next version");
    const int games = count_games("run");
    REQUIRE(eventually([&] { return count_games("run") > games + 200; }));

    std::fstream(path("weights")) << "77";
    CHECK_THAT(match.wait().errors, contains("weights has changed"));
    CHECK_THAT(expect(0, {"export", "run"}).output,
               contains("\"depth\":0") && !contains("\"depth\":77"));
}

TEST_CASE_METHOD(Arena, "a program that its wrapper rebuilds is a changed bot") {
    const std::string script = "#!" + python() + '\n' + PythonBot{}.text();
    write_program("bot", script);
    write_program("run.sh", "#!/bin/sh\n[ -e edited ] && echo '#' >> bot\nexec ./bot\n");
    Running match = start(short_match({"./run.sh", "restart=on"}, 1'000'000));
    REQUIRE(eventually([&] { return count_games("run") > 0; }));
    write("edited", "");
    CHECK_THAT(match.wait().errors, contains("/bot has changed"));
}

TEST_CASE_METHOD(Arena, "a bot's code is found behind a pipe, and its log is left out") {
    write("source/brain.py", "");
    write("source/bot.py", PythonBot{"import brain\nopen('bot.log', 'a+')"}.text());
    write("home/bot.log", "old");
    write_program("home/run.sh", "#!/bin/sh\n" + python_command("../source/bot.py") + " | cat\n");
    expect(0, short_match({"./run.sh", "dir=home"}));
    CHECK(listed_files(*this) ==
          Files{"named home/run.sh", "start source/bot.py", "start source/brain.py"});
}

TEST_CASE_METHOD(Arena, "a bot that rewrites its own program is a changed bot") {
    write("bot.py", PythonBot{.think = "open('bot.py', 'a').write('#')"}.text());
    CHECK_THAT(expect(2, short_match({python_command(), "restart=on"})).errors,
               contains("bot.py has changed"));
}

TEST_CASE_METHOD(Arena, "a file that a bot newly finds at start-up makes it a changed bot") {
    write("bot.py", PythonBot{"os.path.exists('weights') and open('weights').read()"}.text());
    expect(0, short_match({python_command()}));
    write("weights", "1");
    CHECK_THAT(refusal_of({"resume", "run", "--pairs", "3"}), contains("weights has been added"));
    expect(0, {"resume", "run", "--accept-changed", "bot"});
    CHECK(listed_files(*this) == Files{"named bot.py", "start weights"});
}

TEST_CASE_METHOD(Arena, "finding a file in a game does not restart the bot") {
    for (const char* name : {"1", "2", "3"}) write(name, "");
    write("bot.py", PythonBot{"open('starts', 'a').write('.')",
                              "moves % 100 == 0 and open(str(min(moves // 100, 3))).read()"}
                        .text());
    expect(0, short_match({python_command()}, 60));
    CHECK(listed_files(*this).contains("late 3"));
    CHECK(read_text(path("starts")) == "..");
}

TEST_CASE_METHOD(Arena, "resume --accept-changed goes on, and records from which game") {
    write("brain.py", "first = 0\n");
    write("bot.py", PythonBot{"import brain", "move = legal[brain.first]"}.text());
    write("other.py", PythonBot{}.text());
    expect(0,
           {"match", python_command(), python_command("other.py"), "--pairs", "2", "--out", "run"});
    CHECK_THAT(expect(0, {"resume", "run", "--accept-changed", "bot"}).errors,
               contains("has not changed"));

    write("brain.py", "first = -1\n");
    write("other.py", PythonBot{"# changed"}.text());
    CHECK_THAT(refusal_of({"resume", "run", "--pairs", "3"}),
               contains("sungka resume run --accept-changed bot --accept-changed other"));
    CHECK_THAT(refusal_of({"resume", "run", "--accept-changed", "bot"}),
               contains("--accept-changed other --accept-changed bot"));
    CHECK_THAT(refusal_of({"resume", "run", "--accept-changed", "bto"}), contains("\"bot\""));

    const Command accept{"resume", "run", "--accept-changed", "bot", "--accept-changed", "other"};
    write("brain.py", "broken(");
    CHECK_THAT(refusal_of(accept), contains("SyntaxError"));
    write("brain.py", "first = -1\n");
    CHECK_THAT(expect(0, accept).errors, contains("\"bot\" plays on as changed, from game 5"));
    CHECK(json_of({"resume", "run", "--pairs", "4"})["games"] == 8);
    CHECK(json_of({"ratings", "run"})["standings"].size() == 4);
}

TEST_CASE_METHOD(Arena, "resume --accept-changed follows built-in bots that an upgrade moved") {
    for (const char* name : {"sungka", "sungka-random", "sungka-greedy"}) {
        write_program(std::string("old/") + name, read_text(built(name)));
    }
    REQUIRE(
        Running({path("old/sungka"), "match", "random", "greedy", "--pairs", "1", "--out", "run"},
                path())
            .wait()
            .status == 0);
    fs::remove_all(path("old"));
    CHECK_THAT(refusal_of({"resume", "run", "--pairs", "2"}), contains("--accept-changed random"));
    expect(0, {"resume", "run", "--accept-changed", "random", "--accept-changed", "greedy"});
    check_no_forfeits(*this, 4);
}

TEST_CASE_METHOD(Arena, "a program that is missing from its dir is not taken from elsewhere") {
    write_program("bot", "#!/bin/sh\nexec '" + built("sungka-random") + "'\n");
    write("old/notes", "");
    const std::string command = GENERATE("./bot", "bot", "./bot --fast");
    CHECK_THAT(refusal_of(short_match({command, "dir=old"})), contains(path("old")));

    expect(0, short_match({path("bot"), "dir=old"}, 1, "whole-path"));
    fs::copy(path("bot"), path("old/bot"));
    expect(0, short_match({"old/bot", "dir=old"}, 1, "into-dir"));
}

}  // namespace sungka::test
