/// Plays a stored game again, or one move of it, with its opening, seats, seeds and limits. It
/// stores nothing, and does not lock the run.
#pragma once

#include "arena/model/pair_job.hpp"
#include "arena/model/plan.hpp"
#include "arena/player/player.hpp"

namespace sungka::arena {

/// Sees each line to and from the bot on that side.
using SeatListener = std::function<void(Side, Transcript::Direction, std::string_view text)>;

class Rerun {
public:
    /// Throws InputError if the run has no such game.
    Rerun(const std::string& folder, std::int64_t game);

    const GameRecord& stored() const { return stored_; }
    const Entrant& bot(Side side) const { return seats_.entrants[index_of(side)]; }

    /// The position before that move, from 1. Throws InputError unless a bot was asked it.
    Position position_before(std::int64_t ply) const;

    /// `bot` gets the seat's limits, unless it has its own, and those of its options that it lists.
    void replace(Side side, Entrant bot);

    /// The new game. A bot whose files have changed plays as it is now, with a warning.
    GameRecord play(const SeatListener& listener, const std::stop_token& stop);

    /// A record of only that move, asked with the clocks as they stood.
    GameRecord play_move(std::int64_t ply, const SeatListener& listener,
                         const std::stop_token& stop);

    /// After play: the stored bots that were not as they had been.
    const std::vector<std::string>& changed() const { return changed_; }

private:
    std::unique_ptr<Launcher> make_ready(const std::vector<Side>& sides,
                                         const std::stop_token& stop);
    bool take_changes(Side side);
    void inherit_options(Side side, Launcher& launcher, const std::stop_token& stop);

    std::string folder_;
    std::int64_t id_;
    Plan plan_;
    Plan seats_;  ///< the run's plan with only this game's two bots, South first
    GameRecord stored_;
    std::array<int, 2> seeds_{};
    bool enforces_nodes_ = false;
    std::optional<Side> replaced_;
    std::vector<OptionSetting> seat_options_;
    std::vector<std::string> changed_;
};

/// The index of the first move that differs, or that only one list has. Empty if they are the same.
std::optional<std::size_t> first_difference(std::span<const Ply> one, std::span<const Ply> other);

}  // namespace sungka::arena
