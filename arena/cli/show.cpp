#include <fmt/core.h>
#include <sungka/game.hpp>

#include "arena/base/display.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/player/player.hpp"
#include "arena/report/board.hpp"
#include "arena/report/narration.hpp"
#include "arena/report/position_commands.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

void print_moves(const GameRecord& record, std::int64_t most, bool with_boards) {
    Game game(record.start);
    std::int64_t number = 0;
    for (const Ply& ply : record.plies) {
        if (number == most) {
            print(fmt::format("     ... and {}.\n",
                              count_of(std::ssize(record.plies) - most, "more move")));
            return;
        }
        const bool is_choice = game.position().phase() == Phase::open;
        const std::string account = narrate(game.play_traced(ply.move));
        print(fmt::format("{:>3}. ", ++number));
        if (is_choice) {
            print(fmt::format("{} chooses hole {}, unseen.{}", title_of(ply.side), ply.move,
                              account.empty() ? "" : "\n     "));
        }
        print(account + '\n');
        if (with_boards && !account.empty()) print('\n' + draw_board(game.position()) + '\n');
    }
}

int run_show(const Arguments& arguments) {
    const std::int64_t id = arguments.flags.number("game", 1, INT64_MAX / 2).value_or(1);
    const std::int64_t most = arguments.flags.number("moves", 0, INT32_MAX).value_or(INT32_MAX);
    const Store store(arguments.only_word("run folder"), Store::Access::read);
    const auto pair = store.pair((id + 1) / 2);
    if (!pair) throw InputError(fmt::format("{} has no game {}", arguments.words[0], id));
    const GameRecord& game = pair->games[(id + 1) % 2];
    const auto name = [&](int side) { return store.plan().entrants[game.entrants[side]].name; };

    print(fmt::format("Game {}: {} (South) against {} (North), under {}\n\n{}\n", id,
                      printable(name(0)), printable(name(1)), store.plan().rules.short_form(),
                      draw_board(game.start)));
    print_moves(game, most, arguments.flags.flag("boards"));
    print('\n' + draw_board(game.final) + '\n');
    if (game.termination() == Termination::normal) print(describe_state(game.final) + '\n');
    for (const int side : {0, 1}) {
        if (const auto& forfeit = game.forfeits[side]) {
            print(fmt::format("Forfeit ({}): {}\n", name_of(forfeit->cause),
                              printable(describe_fault(name(side), *forfeit))));
        }
    }
    if (game.termination() != Termination::normal) {
        print("To try it again: " + printable(forfeit_command_for(arguments.words[0], id, game)) +
              '\n');
    }
    return exit_status::done;
}

}  // namespace

Command show_command() {
    return {"show",
            "DIR",
            "Describe one stored game, move by move",
            "",
            "sungka show runs/league --game 7 --boards",
            {{"game", "ID", "which game (default 1)"},
             {"moves", "N", "show only the first N moves"},
             {"boards", "", "draw the board after each move"}},
            run_show};
}

}  // namespace sungka::arena
