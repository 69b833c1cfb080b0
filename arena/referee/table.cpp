#include "arena/referee/table.hpp"

#include <fmt/core.h>

#include "arena/referee/referee.hpp"

namespace sungka::arena {

Table::Table(Launcher& launcher, const std::stop_token& stop, Transcript* transcript)
    : stop_(stop),
      recorder_(launcher),
      players_{Player(recorder_, stop, listener_for(0, transcript)),
               Player(recorder_, stop, listener_for(1, transcript))} {}

PairRecord Table::play(const Fixture& fixture) {
    const bool crossed = players_[0].holds(fixture.bots[1]) || players_[1].holds(fixture.bots[0]);
    PairRecord pair{.label = fixture.label};

    for (const int leg : {0, 1}) {
        // First, so that a bot's last words are not put down to the next in its chair.
        make_room_for({&fixture.bots[crossed ? 1 : 0], &fixture.bots[crossed ? 0 : 1]});
        const auto seat = [&](int side) {
            const Entrant& bot = fixture.bots[side ^ leg];
            const int chair = side ^ leg ^ static_cast<int>(crossed);
            speakers_[chair] = {fmt::format("game {}", pair.game_id(leg)), bot.name};
            players_[chair].distrust(distrusted_.contains(bot.name));
            return Seat{players_[chair], bot, fixture.seeds[leg][side], fixture.enforces_nodes};
        };
        GameRecord& game = pair.games[leg];
        game = referee_game(fixture.opening, fixture.timing, seat(0), seat(1));
        for (const int side : {0, 1}) {
            game.entrants[side] = fixture.entrants[side ^ leg];
            if (game.spare_bestmove[side]) distrusted_.insert(fixture.bots[side ^ leg].name);
        }
    }
    for (const int side : {0, 1}) pair.requests[side] = recorder_.misses_of(fixture.bots[side]);
    recorder_.forget_ended();
    return pair;
}

void Table::close() {
    QuittingBots quitting;
    for (Player& player : players_) player.quit(quitting);
    quitting.wait({});
}

/// `bots` are by chair. No game starts while a bot still saves, as that would take its CPU.
void Table::make_room_for(const std::array<const Entrant*, 2>& bots) {
    QuittingBots quitting;
    for (const int chair : {0, 1}) {
        const Entrant& bot = *bots[chair];
        if (bot.restart || !players_[chair].holds(bot)) players_[chair].quit(quitting);
    }
    quitting.wait(stop_);
}

Listener Table::listener_for(int chair, Transcript* transcript) {
    if (transcript == nullptr) return {};
    return [this, chair, transcript](Transcript::Direction direction, std::string_view text) {
        transcript->record(speakers_[chair], direction, text);
    };
}

}  // namespace sungka::arena
