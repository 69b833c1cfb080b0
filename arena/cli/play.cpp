#include <unistd.h>

#include <cstdlib>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/terminal_game.hpp"
#include "arena/cli/terminal_review.hpp"
#include "arena/options/common_options.hpp"
#include "arena/player/bot_options.hpp"
#include "arena/player/preflight.hpp"
#include "arena/process/local_launcher.hpp"

namespace sungka::arena {
namespace {

constexpr Milliseconds thinking_time{500};

/// Depth weakens a bot that searches by depth. Nodes weaken a bot that ignores depth.
constexpr BotLimits strengths[] = {
    {.move_time = thinking_time, .nodes = 20, .depth = 1},
    {.move_time = thinking_time, .nodes = 200, .depth = 2},
    {.move_time = thinking_time, .nodes = 2'000, .depth = 4},
    {.move_time = thinking_time, .nodes = 50'000, .depth = 7},
    {.move_time = thinking_time},
};

constexpr OptionSpec play_flags[] = {
    {"side", "south|north", "your side (default south, which starts)"},
    {"strength", "1-5", "how well the bot plays (default 5: half a second for each move)"},
    {"tc", "TC", "instead of a strength: the bot's clock"},
    {"movetime", "MS", "instead of a strength: its time for each move"},
    {"nodes", "N", "instead of a strength: its nodes for each move"},
    {"depth", "N", "instead of a strength: its depth"},
    {"review", "", "show what your moves cost when the game ends, without asking first"},
};

bool wants_colour() {
    const char* const refusal = std::getenv("NO_COLOR");
    return ::isatty(STDOUT_FILENO) == 1 && (refusal == nullptr || *refusal == '\0');
}

Entrant read_opponent(const Arguments& arguments) {
    const std::vector<Settings> bots = bots_from_words(arguments.words);
    if (bots.size() != 1) {
        throw InputError(fmt::format("sungka play takes 1 bot, and got {}", bots.size()));
    }
    const auto strength = arguments.flags.number("strength", 1, std::ssize(strengths));
    const BotLimits of_strength = strengths[strength.value_or(std::ssize(strengths)) - 1];
    Entrant bot = read_entrant(bots[0], read_limits(arguments.flags, of_strength));
    if (strength && bot.limits != of_strength) {
        throw InputError("--strength cannot go with tc, movetime, nodes or depth");
    }
    return bot;
}

int run_play(const Arguments& arguments) {
    const Position start = read_position(arguments.flags);
    const BoardStyle style{arguments.flags.choice<Side>("side").value_or(Side::south),
                           wants_colour()};
    const std::string seed = read_seed(arguments.flags);
    const Entrant bot = read_opponent(arguments);

    LocalLauncher launcher;
    Player player(launcher, {});
    prepare_or_refuse(player, bot, start.rules(), Timing{});
    TerminalGame game(start, player, bot, style);
    game.play(derive_bot_seed(seed, "play", 0));
    const auto record = game.record();
    if (record && (arguments.flags.flag("review") ||
                   (::isatty(STDIN_FILENO) == 1 && TerminalGame::offer_review()))) {
        print_review(*record, bot.name, style);
    }
    return exit_status::done;
}

}  // namespace

Command play_command() {
    return {"play",
            "BOT",
            "Play against a bot in the terminal",
            "Type a hole's number to move, or hint, undo or quit.",
            "sungka play minimax --strength 2 --rules traditional",
            join_flags(play_flags, rules_flag, fen_flag, seed_flag),
            run_play};
}

}  // namespace sungka::arena
