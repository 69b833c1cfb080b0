#include <fmt/core.h>

#include "arena/analysis/position_asker.hpp"
#include "arena/base/display.hpp"
#include "arena/base/json_object.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/exchange.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/options/common_options.hpp"
#include "arena/player/bot_options.hpp"
#include "arena/report/board.hpp"

namespace sungka::arena {
namespace {

int run_ask(const Arguments& arguments) {
    const Settings& flags = arguments.flags;
    const std::vector<Settings> bots = bots_from_words(arguments.words);
    if (bots.size() != 1) {
        throw InputError(
            fmt::format("sungka ask takes one bot, and got {}. Quote a command line, and a "
                        "position after --fen",
                        bots.size()));
    }
    const Position position = read_position(flags);
    if (position.over()) throw InputError("--fen: this game is already over");
    const AskerSettings settings = read_asker_settings(bots[0], flags);
    const std::string& name = settings.bot.name;
    const bool as_json = flags.flag("json");

    const auto listener = [&](Transcript::Direction direction, std::string_view text) {
        show_exchange(name, direction, text, as_json);
    };
    const RefereedMove answer =
        PositionAsker(settings, position.rules(), arguments.stop_token(), listener).ask(position);
    const auto problem =
        answer.fault ? std::optional(describe_fault(name, *answer.fault)) : std::nullopt;
    const Ply& ply = answer.ply;
    if (as_json) {
        print(JsonObject()
                  .add("fen", position.fen())
                  .add("move", problem ? std::nullopt : std::optional(ply.move))
                  .add("ms", ply.time.count() / 1000.0)
                  .add("score", ply.score)
                  .add("depth", ply.depth)
                  .add("nodes", ply.nodes)
                  .add("problem", problem)
                  .line());
    } else {
        const std::string outcome = problem.value_or(fmt::format(
            "{} plays hole {}, after {}.", name, ply.move, describe_duration(ply.time)));
        print(fmt::format("\n{}\n{}\n{}\n", draw_board(position), describe_state(position),
                          printable(outcome)));
    }
    return problem ? exit_status::answer_is_no : exit_status::done;
}

}  // namespace

Command ask_command() {
    return {"ask",
            "BOT",
            "Ask a bot about one position, and show all that it says",
            "Its standard error is shown too. The exit status is 1 if it gives no legal move.",
            "sungka ask minimax depth=6 --fen \"0,8,8,8,8,8,8/1/7,7,7,7,7,7,7/0 s\"",
            join_flags(rules_flag, fen_flag, asker_flags, json_flag),
            run_ask};
}

}  // namespace sungka::arena
