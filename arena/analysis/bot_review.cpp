#include "arena/analysis/bot_review.hpp"

#include <algorithm>

namespace sungka::arena {

void TopMoves::offer(const JudgedMove& move, double size) {
    if (size <= 0 || (moves_.size() == most_ && size <= sizes_.back())) return;
    const auto remove = [this](std::size_t index) {
        moves_.erase(moves_.begin() + index);
        sizes_.erase(sizes_.begin() + index);
    };
    const std::size_t same =
        std::ranges::find(moves_, move.position, &JudgedMove::position) - moves_.begin();
    if (same < moves_.size()) {
        if (sizes_[same] >= size) return;
        remove(same);
    }
    const auto place = std::ranges::upper_bound(sizes_, size, std::greater()) - sizes_.begin();
    moves_.insert(moves_.begin() + place, move);
    sizes_.insert(sizes_.begin() + place, size);
    if (moves_.size() > most_) remove(most_);
}

void LossTotals::add(const MoveVerdict& verdict) {
    ++moves;
    exact += verdict.exact ? 1 : 0;
    loss += verdict.loss;
}

void BotReview::add_game(std::int64_t game, const GameRecord& record, Side side,
                         const std::vector<JudgedMove>& moves) {
    ++games;
    double loss = 0;
    for (const JudgedMove& move : moves) {
        loss += move.verdict.loss;
        totals.add(move.verdict);
        phases[static_cast<int>(phase_of(move.position))].add(move.verdict);
        worst.offer(move, move.verdict.loss);
        if (move.score) misjudged.offer(move, std::abs(*move.score - move.kept()));
    }
    const auto count = static_cast<double>(moves.size());
    loss_squares_ += loss * loss;
    move_squares_ += count * count;
    products_ += loss * count;
    if (auto how = how_lost(game, record, side, moves)) lost.push_back(std::move(*how));
}

std::optional<double> BotReview::error95() const {
    constexpr int least_games = 10;  // below this, the normal interval is much too narrow
    if (games < least_games || totals.moves == 0) return std::nullopt;
    const double mean = totals.mean();
    const double residuals = loss_squares_ - 2 * mean * products_ + mean * mean * move_squares_;
    return 1.96 * std::sqrt(std::max(residuals, 0.0) * games / (games - 1)) / totals.moves;
}

}  // namespace sungka::arena
