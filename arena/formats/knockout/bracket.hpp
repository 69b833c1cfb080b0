/// A knockout's ties, their tie-breaks and its ranking.
/// The seeds are the entrants' order in the Plan.
#pragma once

#include "arena/formats/encounter.hpp"
#include "arena/formats/format.hpp"

namespace sungka::arena {

/// What decided a tie. The last three are tried in this order.
enum class Decider { bye, score, margin, seed };

constexpr auto names_of(Decider /*decider*/) {
    return names("bye", "score", "margin", "seed");
}

struct Tie {
    /// Marks an empty seat: the other bot has a bye, or an earlier tie is not decided yet.
    static constexpr int nobody = -1;

    Encounter encounter{.bots = {nobody, nobody}};
    std::optional<int> winner;
    Decider decided_by = Decider::score;  ///< once there is a winner
};

class Bracket final : public FormatState {
public:
    explicit Bracket(const Plan& plan);

    void add(const PairRecord& pair, const Tally& tally, std::optional<int> cell) override;
    FormatView view(const Tally& tally) const override;

    /// All rounds, including future ones. The winners of ties 2n and 2n + 1 meet in tie n of the
    /// next round.
    const std::vector<std::vector<Tie>>& rounds() const { return rounds_; }

    std::optional<int> winner() const { return rounds_.back()[0].winner; }

    /// Where a bot's way through the bracket has led.
    struct Progress {
        std::size_t round = 0;  ///< of its latest tie, from 0
        bool is_out = false;
        Encounter tie;  ///< that tie, seen by the bot
    };

    /// By bot.
    std::vector<Progress> progress_by_bot() const;

private:
    void decide(std::size_t round, std::size_t place, int winner, Decider decider);

    const Plan& plan_;
    std::vector<std::vector<Tie>> rounds_;
};

}  // namespace sungka::arena
