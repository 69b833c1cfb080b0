/// One game: clocks, legality and the result.
#pragma once

#include "arena/model/records.hpp"
#include "arena/player/player.hpp"

namespace sungka::arena {

struct Seat {
    Player& player;
    const Entrant& bot;
    int seed;
    bool enforces_nodes = false;  ///< reporting far more nodes than its limit is a forfeit
};

struct RefereedMove {
    Ply ply;  ///< legal and in time, unless there is a fault
    std::optional<Fault> fault;
    Duration idle{};
};

/// Whether a `limit` fault is against the protocol or the node limit, and not an enclosure's.
bool is_referees_limit(const Fault& fault);

/// Asks the player whose turn it is. The caller must charge the time to the clock.
RefereedMove ask_for_move(Player& player, const Position& position, const GameClock& clock,
                          const GameClock& opponents);

/// Plays one game to its end. A bot's misbehaviour is a result, never an exception.
GameRecord referee_game(const Position& start, const Timing& timing, const Seat& south,
                        const Seat& north);

}  // namespace sungka::arena
