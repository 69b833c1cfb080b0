/// Any bot as the judge. It names the best move, and then scores the positions after that move and
/// after the played one, each from a new game and with the same limits.
#include <algorithm>
#include <cmath>
#include <map>

#include <sungka/game.hpp>

#include "arena/analysis/judge.hpp"
#include "arena/player/analyzer.hpp"
#include "engine/matrix_game.hpp"

namespace sungka::arena {
namespace {

class BotJudge final : public Judge {
public:
    BotJudge(Launcher& launcher, std::stop_token stop, const JudgeSettings& settings)
        : launcher_(launcher), stop_(std::move(stop)), settings_(settings) {}

    std::vector<MoveVerdict> judge(const GameRecord& record, std::optional<Side> only) override {
        std::vector<MoveVerdict> verdicts;
        answers_.clear();
        Game game(record.start);
        int number = 0;
        for (const Ply& ply : record.plies) {
            const Position position = game.position().as_last_round();
            game.play(ply.move);
            ++number;
            if (only && position.mover() != *only) continue;
            MoveVerdict verdict = position.phase() == Phase::open ? on_choice(position, ply.move)
                                                                  : on_turn(position, ply.move);
            verdict.ply = number;
            verdict.move = ply.move;
            verdict.depth = settings_.bot.limits.depth.value_or(0);
            verdicts.push_back(std::move(verdict));
        }
        return verdicts;
    }

private:
    MoveVerdict on_turn(const Position& position, Move played) {
        const auto value_of = [&](Move move) {
            Position next = position;
            next.play(move);
            return margin_of(next, position.mover());
        };
        const Move best = answer_for(position).move;
        const double kept = value_of(played);
        const double value = value_of(best);
        if (kept >= value) return {.best = {played}, .value = kept};
        return {.best = {best}, .value = value, .loss = std::round(100 * (value - kept)) / 100};
    }

    MoveVerdict on_choice(const Position& position, Move played) {
        Payoffs margins;
        for (const auto& races : races_from(position)) {
            margins.emplace_back();
            for (const Position& next : races)
                margins.back().push_back(margin_of(next, position.mover()));
        }
        const ChoiceValue choice = judge_choice(position, margins, played);
        return {.best = {choice.best.front()}, .value = choice.value, .loss = choice.loss};
    }

    /// Where the bot gives no score, it plays on against itself until it does, or the round ends.
    double margin_of(Position position, Side side) {
        while (!position.over()) {
            const auto& [move, score] = answer_for(position);
            if (score) {
                const double largest = position.rules().largest_margin();
                const double margin = std::clamp(*score / 100.0, -largest, largest);
                return position.mover() == side ? margin : 0 - margin;
            }
            position.play(move);
        }
        return position.margin(side);
    }

    const Analyzer::Analysis& answer_for(const Position& position) {
        std::string fen = position.fen();
        if (const auto known = answers_.find(fen); known != answers_.end()) return known->second;
        // The bot is told that the game ends with the position's round.
        if (!analyzer_ || position.rules() != rules_) {
            rules_ = position.rules();
            analyzer_.emplace(launcher_, stop_, settings_.bot, rules_, settings_.timing, 1);
        }
        analyzer_->forget();
        return answers_[std::move(fen)] = analyzer_->ask(position, settings_.bot.limits);
    }

    Launcher& launcher_;
    std::stop_token stop_;
    const JudgeSettings& settings_;
    Rules rules_;
    std::optional<Analyzer> analyzer_;
    std::map<std::string, Analyzer::Analysis> answers_;  ///< for the present game
};

}  // namespace

std::unique_ptr<Judge> make_bot_judge(Launcher& launcher, const std::stop_token& stop,
                                      const JudgeSettings& settings) {
    return std::make_unique<BotJudge>(launcher, stop, settings);
}

}  // namespace sungka::arena
