#include "arena/cli/commands.hpp"
#include "arena/cli/playing.hpp"

namespace sungka::arena {
namespace {

int run_match(const Arguments& arguments) {
    return play_and_print(arguments, with_two_bots(arguments));
}

}  // namespace

Command match_command() {
    return {
        "match",
        "BOT BOT",
        "Play pairs of games between two bots, and give the Elo difference",
        "A BOT is a built-in's name, a file, or a command line in quotes. Settings for that bot\n"
        "alone may follow it: name= dir= files= cores= restart= tc= movetime= nodes= depth=\n"
        "option.NAME=",
        "sungka match \"python3 bot.py\" name=mine minimax depth=4 --pairs 100 --tc 1+0.01",
        playing_flags(),
        run_match};
}

}  // namespace sungka::arena
