#include "arena/report/position_commands.hpp"

#include <fmt/core.h>

#include "arena/base/display.hpp"

namespace sungka::arena {

std::string rerun_command_for(std::string_view folder, std::int64_t game, std::int64_t ply) {
    return fmt::format("sungka rerun {} --game {} --ply {}", shell_word(folder), game, ply);
}

std::string forfeit_command_for(std::string_view folder, std::int64_t game,
                                const GameRecord& record) {
    // A bot that could not be made ready may have forfeited out of turn.
    if (record.forfeits[index_of(opponent(record.final.mover()))])
        return fmt::format("sungka rerun {} --game {}", shell_word(folder), game);
    return rerun_command_for(folder, game, std::ssize(record.plies) + 1);
}

std::string ask_command_for(const Position& position, const BotLimits& limits,
                            std::string_view bot) {
    const std::string settings = limits.text();
    return fmt::format("sungka ask {}{}{} --rules {} --fen \"{}\"", bot,
                       settings.empty() ? "" : " ", settings, position.rules().short_form(),
                       position.fen());
}

}  // namespace sungka::arena
