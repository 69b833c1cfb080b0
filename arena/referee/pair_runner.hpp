/// Plays pairs, reusing two bot processes for as long as the same bots play.
#pragma once

#include <array>
#include <set>

#include "arena/model/pair_job.hpp"
#include "arena/player/player.hpp"
#include "arena/process/miss_recorder.hpp"
#include "arena/referee/game_log.hpp"

namespace sungka::arena {

/// Use it on one thread only, like Player.
class PairRunner {
public:
    /// `transcript` may be null.
    PairRunner(Launcher& launcher, const std::stop_token& stop, Transcript* transcript);

    /// Throws Stopped if it is interrupted: such a pair is dropped, never forfeited.
    PairRecord play(const PairJob& pair_job);

    /// Gives both bots their time to quit, even after a stop request and in mid-game.
    void close();

private:
    void make_room_for(const std::array<const Entrant*, 2>& bots);
    Listener listener_for(int index, Transcript* transcript);

    std::stop_token stop_;
    std::array<Transcript::Speaker, 2> speakers_;  ///< how the transcript names each player
    bool keeps_logs_ = false;
    std::array<GameLog, 2> logs_;  ///< by player
    MissRecorder recorder_;
    std::array<Player, 2> players_;
    std::set<std::string> distrusted_;  ///< bots that have sent a spare `bestmove`
};

}  // namespace sungka::arena
