#include "arena/referee/pair_runner.hpp"

#include <fmt/core.h>

#include "arena/referee/referee.hpp"

namespace sungka::arena {

PairRunner::PairRunner(Launcher& launcher, const std::stop_token& stop, Transcript* transcript)
    : stop_(stop),
      recorder_(launcher),
      players_{Player(recorder_, stop, listener_for(0, transcript)),
               Player(recorder_, stop, listener_for(1, transcript))} {}

PairRecord PairRunner::play(const PairJob& pair_job) {
    const bool crossed = players_[0].holds(pair_job.bots[1]) || players_[1].holds(pair_job.bots[0]);
    const std::array bots{&pair_job.bots[crossed ? 1 : 0], &pair_job.bots[crossed ? 0 : 1]};
    PairRecord pair{.label = pair_job.label};

    for (const int leg : {0, 1}) {
        // Do this first, so that an old bot's last output is not logged under the new bot's name.
        make_room_for(bots);
        keeps_logs_ = pair_job.keeps_logs;
        const auto seat = [&](int side) {
            const Entrant& bot = pair_job.bots[side ^ leg];
            const int index = side ^ leg ^ static_cast<int>(crossed);
            speakers_[index] = {fmt::format("game {}", pair.game_id(leg)), bot.name};
            players_[index].distrust(distrusted_.contains(bot.name));
            return Seat{players_[index], bot, pair_job.seeds[leg][side], pair_job.enforces_nodes};
        };
        GameRecord& game = pair.games[leg];
        game = referee_game(pair_job.opening, pair_job.timing, seat(0), seat(1));
        if (keeps_logs_) make_room_for(bots);  // a bot that now quits may have more to say
        keeps_logs_ = false;
        for (const int side : {0, 1}) {
            pair.logs[leg][side] = logs_[side ^ leg ^ static_cast<int>(crossed)].take();
            game.entrants[side] = pair_job.entrants[side ^ leg];
            if (game.spare_bestmove[side]) distrusted_.insert(pair_job.bots[side ^ leg].name);
        }
    }
    for (const int side : {0, 1}) pair.requests[side] = recorder_.misses_of(pair_job.bots[side]);
    recorder_.forget_ended();
    return pair;
}

void PairRunner::close() {
    QuittingBots quitting;
    for (Player& player : players_) player.quit(quitting);
    quitting.wait({});
}

/// `bots[i]` is the bot for `players_[i]`. Waits for replaced bots to exit, because a bot that is
/// still saving would take CPU time from the next game.
void PairRunner::make_room_for(const std::array<const Entrant*, 2>& bots) {
    QuittingBots quitting;
    for (const int index : {0, 1}) {
        const Entrant& bot = *bots[index];
        if (bot.restart || !players_[index].holds(bot)) players_[index].quit(quitting);
    }
    quitting.wait(stop_);
}

Listener PairRunner::listener_for(int index, Transcript* transcript) {
    return [this, index, transcript](Transcript::Direction direction, std::string_view text) {
        if (transcript != nullptr) transcript->record(speakers_[index], direction, text);
        if (keeps_logs_ && direction == Transcript::Direction::error_output) logs_[index].add(text);
    };
}

}  // namespace sungka::arena
