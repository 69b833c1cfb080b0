#include "arena/stats/tally.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

#include <sungka/random.hpp>

namespace sungka::arena {
namespace {

GameOutcome outcome_of(const GameRecord& game) {
    GameOutcome outcome{.bots = game.entrants, .margin = game.margin};
    for (const int side : {0, 1}) {
        if (game.forfeits[side]) outcome.forfeits[side] = game.forfeits[side]->cause;
    }
    std::vector<Move> moves(game.plies.size());
    std::ranges::transform(game.plies, moves.begin(), &Ply::move);
    outcome.set_course(moves);
    return outcome;
}

}  // namespace

std::uint64_t chain_hash(std::uint64_t hash, std::uint64_t value) {
    return mix_bits(hash + 0x9e3779b97f4a7c15) ^ value;
}

void GameOutcome::set_course(std::span<const Move> moves) {
    course = std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(moves.data()), moves.size_bytes()});
    course = chain_hash(course, margin.value_or(0));  // for a file whose moves were stripped
    for (const Termination cause : forfeits) {
        course = chain_hash(course, cause != Termination::normal);
    }
}

PairOutcome outcome_of(const PairRecord& pair) {
    return {{outcome_of(pair.games[0]), outcome_of(pair.games[1])}, pair.games[0].start.hash()};
}

std::int64_t BotTotals::forfeits() const {
    return std::reduce(forfeits_by_cause.begin(), forfeits_by_cause.end());
}

std::optional<double> BotTotals::score() const {
    if (rated_games == 0) return std::nullopt;
    return static_cast<double>(rated_halves) / static_cast<double>(2 * rated_games);
}

std::optional<double> BotTotals::mean_margin() const {
    if (finished_games == 0) return std::nullopt;
    return static_cast<double>(margin_sum) / static_cast<double>(finished_games);
}

Tally::Tally(int bots, Scoring scoring, bool watch_repeats)
    : scoring_(scoring), watch_repeats_(watch_repeats), bots_(bots) {}

std::optional<int> Tally::add(const PairRecord& pair) {
    for (const GameRecord& game : pair.games) {
        for (const Ply& ply : game.plies) {
            BotTotals& bot = bots_[game.entrants[index_of(ply.side)]];
            ++bot.moves;
            bot.time += ply.time;
            bot.longest_move = std::max(bot.longest_move, ply.time);
        }
    }
    return add(outcome_of(pair));
}

std::optional<int> Tally::add(PairOutcome pair) {
    auto& [as_south, as_north] = pair.games;
    if (as_south.bots[0] > as_south.bots[1]) std::swap(as_south, as_north);
    add_to_totals(as_south);
    add_to_totals(as_north);
    if (!as_south.margin || !as_north.margin) {
        ++void_pairs_;
        return std::nullopt;
    }

    const Halves halves = halves_of(pair);
    add_result(as_south.bots[0], as_south.bots[1], halves[0]);
    if (scoring_ == Scoring::game) add_result(as_south.bots[0], as_south.bots[1], halves[1]);
    if (watch_repeats_ && hold_back_as_repeat(pair, halves)) return std::nullopt;
    count(as_south.bots, halves, 1);
    return halves[0] + halves[1];
}

void Tally::add(const GameOutcome& single) {
    assert(single.margin && scoring_ == Scoring::game);
    add_to_totals(single);
    const auto [south, north] = single.bots;
    const int halves = halves_for(*single.margin);
    add_result(south, north, halves);
    add_rated(single.bots, 1, halves);
    if (south < north) {
        ++meeting_of({south, north}).singles[0][halves];
    } else {
        ++meeting_of({north, south}).singles[1][2 - halves];
    }
}

int Tally::add_bot() {
    bots_.emplace_back();
    return static_cast<int>(bots_.size()) - 1;
}

std::optional<double> Tally::first_mover_score() const {
    if (finished_games_ == 0) return std::nullopt;
    return static_cast<double>(first_mover_halves_) / static_cast<double>(2 * finished_games_);
}

std::vector<Meeting> Tally::meetings() const {
    std::vector<Meeting> list;
    list.reserve(meetings_.size());
    for (const auto& [bots, meeting] : meetings_) list.push_back(meeting);
    return list;
}

void Tally::add_to_totals(const GameOutcome& game) {
    ++games_;
    const bool finished = game.forfeits == std::array{Termination::normal, Termination::normal};
    for (const int side : {0, 1}) {
        BotTotals& bot = bots_[game.bots[side]];
        ++bot.games;
        if (finished && !game.margin_is_sign) {
            ++bot.finished_games;
            bot.margin_sum += side == 0 ? *game.margin : -*game.margin;
        } else if (game.forfeits[side] != Termination::normal) {
            ++bot.forfeits_by_cause[static_cast<int>(game.forfeits[side])];
        }
    }
    if (finished) {
        ++finished_games_;
        first_mover_halves_ += halves_for(*game.margin);
    }
}

void Tally::add_result(int bot, int opponent, int halves) {
    constexpr std::array columns{&BotTotals::losses, &BotTotals::draws, &BotTotals::wins};
    ++(bots_[bot].*columns[halves]);
    ++(bots_[opponent].*columns[2 - halves]);
}

/// `halves` are those of the first bot.
void Tally::add_rated(std::array<int, 2> bots, std::int64_t games, std::int64_t halves) {
    for (const int bot : bots) bots_[bot].rated_games += games;
    bots_[bots[0]].rated_halves += halves;
    bots_[bots[1]].rated_halves += 2 * games - halves;
}

Tally::Halves Tally::halves_of(const PairOutcome& pair) const {
    const auto& [as_south, as_north] = pair.games;
    if (scoring_ == Scoring::game) {
        return {halves_for(*as_south.margin), halves_for(-*as_north.margin)};
    }
    const auto forfeited = [](const GameOutcome& game, int side) {
        return static_cast<int>(game.forfeits[side] != Termination::normal);
    };
    const int fewer_forfeits = forfeited(as_south, 1) + forfeited(as_north, 0) -
                               forfeited(as_south, 0) - forfeited(as_north, 1);
    const int halves =
        halves_for(fewer_forfeits != 0 ? fewer_forfeits : *as_south.margin - *as_north.margin);
    return {halves, halves};
}

/// Once two pairs from one opening differ, all its pairs count, because dropping only the repeats
/// would favour the rare results.
bool Tally::hold_back_as_repeat(const PairOutcome& pair, Halves halves) {
    const auto& bots = pair.games[0].bots;
    const std::uint64_t course = chain_hash(pair.games[0].course, mix_bits(pair.games[1].course));
    const auto [entry, is_first] =
        repeats_.try_emplace(chain_hash(chain_hash(pair.opening, bots[0]), bots[1]));
    Repeats& repeats = entry->second;
    if (is_first) {
        repeats.course = course;
        std::ranges::copy(halves, repeats.halves.begin());
    }
    if (is_first || repeats.varied) return false;
    if (course == repeats.course) {
        ++repeats.held_back;
        ++duplicates_;
        return true;
    }
    repeats.varied = true;
    duplicates_ -= repeats.held_back;
    count(bots, {repeats.halves[0], repeats.halves[1]}, repeats.held_back);
    return false;
}

Meeting& Tally::meeting_of(std::array<int, 2> bots) {
    return meetings_.try_emplace(bots, Meeting{bots[0], bots[1]}).first->second;
}

void Tally::count(std::array<int, 2> bots, Halves halves, std::int64_t times) {
    meeting_of(bots).pairs[halves[0]][halves[1]] += times;
    pentanomial_[halves[0] + halves[1]] += times;
    add_rated(bots, 2 * times, times * (halves[0] + halves[1]));
}

Tally tally_of_pair(const PairRecord& pair, int first, Scoring scoring) {
    PairOutcome outcome = outcome_of(pair);
    for (GameOutcome& game : outcome.games) {
        game.bots = game.bots[0] == first ? std::array{0, 1} : std::array{1, 0};
    }
    Tally tally(2, scoring, false);
    tally.add(outcome);
    return tally;
}

}  // namespace sungka::arena
