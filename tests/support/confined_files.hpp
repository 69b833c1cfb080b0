/// What must hold of a bot's files both in the sandbox and on workers. `play` runs a match there.
#pragma once

#include <filesystem>
#include <functional>

#include "tests/support/python_bot.hpp"

namespace sungka::test {

using ConfinedPlay = std::function<Finished(const Command& match)>;

inline std::string play_well(const Arena& arena, const ConfinedPlay& play, const Command& bot,
                             int pairs = 2) {
    const Finished finished = play(short_match(bot, pairs));
    CAPTURE(finished.errors);
    REQUIRE(finished.status == 0);
    check_no_forfeits(arena, 2 * pairs);
    return finished.errors;
}

inline void check_modules_and_data_arrive(const Arena& arena, const ConfinedPlay& play) {
    arena.write("mine/lib/brain.py", "first = 0\n");
    arena.write("mine/data/table.txt", "1");
    arena.write("mine/notes.txt", "1");
    arena.write("mine/bot.py",
                PythonBot{"from lib import brain", "open('data/table.txt').read()"}.text());
    arena.write_program("mine/run.sh",
                        "#!/bin/sh\ncd \"$(dirname \"$0\")\" && exec " + python_command() + '\n');
    std::filesystem::permissions(arena.path("mine/run.sh"), std::filesystem::perms{0755});
    CHECK_THAT(play_well(arena, play, {"mine/run.sh"}), contains("plays a short trial"));
    CHECK(listed_files(arena) == Files{"named mine/run.sh", "start mine/bot.py",
                                       "start mine/lib/brain.py", "late mine/data/table.txt"});

    arena.expect(0, short_match({"mine/run.sh"}, 2, "plain"));
    CHECK(arena.json_of({"files", "plain"})["bots"][0]["identity"] ==
          arena.json_of({"files", "run"})["bots"][0]["identity"]);
}

inline void check_writes_stay_private(const Arena& arena, const ConfinedPlay& play) {
    arena.write("state/memory", "0");
    arena.write("logs/old.log", "old");
    arena.write("bot.py", PythonBot{"count = int(open('state/memory').read())\n"
                                    "os.makedirs('new/folder', exist_ok=True)\n"
                                    "open('new/folder/file', 'w').write('1')\n"
                                    "assert os.listdir('new/folder') == ['file']",
                                    "open('logs/old.log', 'a').write('.'); count += 1; "
                                    "open('state/draft', 'w').write(str(count)); "
                                    "os.replace('state/draft', 'state/memory'); "
                                    "assert os.path.getsize('state/memory') == len(str(count))"}
                              .text());
    play_well(arena, play, {python_command()});
    CHECK(listed_files(arena) == Files{"named bot.py", "rewritten state/memory"});
    CHECK(read_text(arena.path("state/memory")) == "0");
    CHECK(read_text(arena.path("logs/old.log")) == "old");
    CHECK_FALSE(std::filesystem::exists(arena.path("new")));
    CHECK_FALSE(std::filesystem::exists(arena.path("state/draft")));
}

/// Each need arises only at the depth of the real games, or only after more moves than a trial has.
inline void check_late_needs_are_met(const Arena& arena, const ConfinedPlay& play) {
    const std::string think =
        GENERATE("rest[-1] == '5' and open('deep.txt').read()",
                 "move = legal[0] if rest[-1] == '5' and os.path.exists('deep.txt') and "
                 "open('deep.txt').read() else move",
                 "moves > 30 and __import__('deep')",
                 "rest[-1] == '5' and open('logs/deep.log', 'a').write('.')");
    CAPTURE(think);
    arena.write("deep.txt", "1");
    arena.write("deep.py", "");
    arena.write("logs/other", "");
    arena.write("bot.py", PythonBot{.think = think}.text());
    CHECK_THAT(play_well(arena, play, {python_command()}, 3), contains("is played again"));
    arena.expect(0, short_match({python_command()}, 3, "plain"));
    const std::vector<json> plain = arena.games_of("plain");
    for (const json& game : arena.games_of("run")) {
        CHECK(game["moves"] == plain.at(game["id"].get<std::size_t>() - 1)["moves"]);
    }
}

inline void check_withheld_files_are_named(const Arena& arena, const ConfinedPlay& play) {
    const std::string outside = arena.write("elsewhere/weights", "1");
    const std::string unread = arena.write("mine/book", "1");
    arena.write(
        "mine/bot.py",
        PythonBot{"os.path.exists('book')\ntry: open('../elsewhere/weights')\nexcept OSError: pass"}
            .text());
    CHECK_THAT(play_well(arena, play, {python_command(), "dir=mine"}),
               contains("files=" + outside) && contains("files=" + unread));

    arena.write("mine/bot.py",
                PythonBot{"import threading",
                          "threading.Thread(target=lambda: open('../elsewhere/weights') and "
                          "print('bestmove', move, flush=True)).start(); continue"}
                    .text());
    const Finished stopped =
        play(short_match({python_command(), "dir=mine", "movetime=2000"}, 1, "silent"));
    CHECK(stopped.status == 2);
    CHECK_THAT(stopped.errors, contains("It had looked for " + outside));
    CHECK(arena.count_games("silent") == 0);
}

inline void check_private_files_need_naming(const Arena& arena, const ConfinedPlay& play) {
    const auto [file, part] =
        GENERATE(std::pair<std::string, std::string>{".env", ".env"},
                 std::pair<std::string, std::string>{"conf/.keys/a", "conf/.keys"},
                 std::pair<std::string, std::string>{"env/lib/a.py", "env"});
    arena.write("env/pyvenv.cfg", "");
    arena.write(file, "a secret");
    arena.write("bot.py",
                PythonBot{.think = "os.path.exists('" + file + "') and open('" + file + "').read()"}
                    .text());
    const Finished refused = play(short_match({python_command()}));
    CHECK(refused.status == 2);
    CHECK_THAT(refused.errors, contains("files=" + arena.path(part) + '\n'));
    play_well(arena, play, {python_command(), "files=" + arena.path(part)});
}

}  // namespace sungka::test
