/// Two chairs at which pair after pair is played. A bot stays seated while it is wanted.
#pragma once

#include <array>
#include <set>

#include "arena/model/fixture.hpp"
#include "arena/player/player.hpp"
#include "arena/process/miss_recorder.hpp"

namespace sungka::arena {

/// Like its players, it belongs to one thread.
class Table {
public:
    /// `transcript` may be null.
    Table(Launcher& launcher, const std::stop_token& stop, Transcript* transcript);

    /// Throws Stopped if it is interrupted: such a pair is dropped, never forfeited.
    PairRecord play(const Fixture& fixture);

    /// Gives both bots their time to quit, even after a stop request and in mid-game.
    void close();

private:
    void make_room_for(const std::array<const Entrant*, 2>& bots);
    Listener listener_for(int chair, Transcript* transcript);

    std::stop_token stop_;
    std::array<Transcript::Speaker, 2> speakers_;  ///< how the transcript names each chair
    MissRecorder recorder_;
    std::array<Player, 2> players_;
    std::set<std::string> distrusted_;  ///< bots that have sent a spare `bestmove`
};

}  // namespace sungka::arena
