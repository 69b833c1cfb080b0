#include "arena/formats/sprt/state.hpp"

#include "arena/formats/sprt/options.hpp"

namespace sungka::arena {
namespace {

constexpr int level_cell = 2;
constexpr std::size_t most_llr_points = 2000;

/// The bot that went past its allowance of faults in the pair just tallied. If both did, the
/// earlier game decides, and within one game it is the new bot.
std::optional<int> too_faulty_bot(const Tally& tally, const PairRecord& pair, int max_faults) {
    const auto faults_of = [&](int bot) {
        const BotTotals& totals = tally.bots()[bot];
        return totals.forfeits() - totals.forfeits_by_cause[static_cast<int>(Termination::time)];
    };
    const auto faults_in_second_game = [&](int bot) {
        const GameRecord& game = pair.games[1];
        const auto& forfeit = game.forfeits[game.entrants[0] == bot ? 0 : 1];
        return forfeit && forfeit->cause != Termination::time ? 1 : 0;
    };
    for (const int bot : {0, 1}) {
        if (faults_of(bot) - faults_in_second_game(bot) > max_faults) return bot;
    }
    for (const int bot : {0, 1}) {
        if (faults_of(bot) > max_faults) return bot;
    }
    return std::nullopt;
}

}  // namespace

Sprt::Sprt(const Plan& plan) : plan_(plan), test_(sprt_settings_of(plan)) {}

bool Sprt::counts(const PairRecord& pair, const Tally& tally) const {
    return !concluded() && pair.game_id(0) == tally.games() + 1;
}

void Sprt::add(const PairRecord& pair, const Tally& tally, std::optional<int> cell) {
    llr_ = log_likelihood_ratio(tally.pentanomial(), test_);
    idle_streak_ = cell.value_or(level_cell) == level_cell ? idle_streak_ + 1 : 0;
    extend_path(tally.games() / 2);

    // Too many faults take priority over any verdict.
    if (const auto bot = too_faulty_bot(tally, pair, test_.max_faults)) {
        stop_ = *bot == 0 ? Stop::new_faulty : Stop::old_faulty;
        return;
    }
    verdict_ = verdict_at(llr_, test_);
    if (verdict_ != SprtVerdict::undecided) {
        stop_ = Stop::verdict;
    } else if (idle_streak_ >= longest_idle_streak) {
        stop_ = Stop::no_difference;
    }
}

void Sprt::extend_path(std::int64_t pairs) {
    if (pairs % pairs_between_points_ != 0) return;
    path_.push_back({static_cast<double>(pairs), llr_});
    if (path_.size() <= most_llr_points) return;
    pairs_between_points_ *= 2;
    std::erase_if(path_, [&](const auto& point) {
        return static_cast<std::int64_t>(point[0]) % pairs_between_points_ != 0;
    });
}

}  // namespace sungka::arena
