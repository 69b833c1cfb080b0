#include <sungka/game.hpp>

#include "arena/base/json_object.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/options/common_options.hpp"
#include "arena/report/board.hpp"

namespace sungka::arena {
namespace {

int run_position(const Arguments& arguments) {
    Game game(read_position(arguments.flags));
    if (const Setting* moves = arguments.flags.find("moves")) {
        at_place(moves->label(), [&] { game.play_all(moves->text()); });
    }
    const Position& position = game.position();
    if (arguments.flags.flag("json")) {
        print(JsonObject()
                  .add("fen", position.fen())
                  .add("legal", position.legal_moves())
                  .add("margin", position.over() ? std::optional(position.margin()) : std::nullopt)
                  .line());
        return exit_status::done;
    }
    std::string state = describe_state(position) + (position.over() ? "" : " Legal:");
    for (const Move move : position.legal_moves()) state += ' ' + std::to_string(move);
    print(draw_board(position) + '\n' + state + '\n' + position.fen() + '\n');
    return exit_status::done;
}

}  // namespace

Command position_command() {
    return {"position",
            "",
            "Draw the position that some moves reach",
            "The two choices of a simultaneous opening are two moves, the mover's first.",
            "sungka position --rules arcadia --moves \"1 2 7\"",
            {rules_flag, fen_flag, {"moves", "\"1 4 2\"", "hole numbers to play"}, json_flag},
            run_position};
}

}  // namespace sungka::arena
