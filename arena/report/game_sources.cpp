#include "arena/report/game_sources.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/report/pgn_values.hpp"
#include "arena/report/pgn_writer.hpp"

namespace sungka::arena {

GameSources::GameSources(std::optional<Scoring> scoring, bool mix_rules)
    : scoring_(scoring), mix_rules_(mix_rules) {}

void GameSources::add_run(const std::string& folder, const Plan& plan, const PairSource& pairs) {
    source_ = folder;
    rules_text_.reset();
    at_place(folder, [&] { note_rules(plan.rules); });
    scorings_.try_emplace(plan.scoring, source_);
    std::vector<int> numbers;
    for (const Entrant& entrant : plan.entrants) {
        numbers.push_back(pool_.bot(printable(entrant.name), short_identity(entrant)));
    }
    pairs([&](const PairRecord& record) {
        PairOutcome pair = outcome_of(record);
        for (GameOutcome& game : pair.games) {
            game.bots = {numbers[game.bots[0]], numbers[game.bots[1]]};
        }
        pair.opening = key_of(record.games[0].start);
        pool_.add(pair);
    });
}

void GameSources::add_pgn(const std::string& path) {
    source_ = path;
    bool has_games = false;
    read_pgn(path, [&](const PgnGame& game) {
        has_games = true;
        add_game(game);
    });
    if (!has_games) throw InputError(path + " holds no PGN game");
}

void GameSources::add_game(const PgnGame& game) {
    const std::array players{player_of(game, Side::south), player_of(game, Side::north)};
    const bool is_own = game[PgnTag::variant] == pgn_variant && game[PgnTag::rules];
    if (scoring_ == Scoring::pair && !(is_own && game[PgnTag::pair])) {
        throw InputError("--score pair needs the pairs and margins that sungka export writes");
    }
    const auto halves = white_halves_of(game);
    if (!players[0] || !players[1] || (!halves && !is_own)) {
        ++without_result_;
        return;
    }
    GameOutcome outcome{.bots = {pool_.bot(players[0]->name, players[0]->identity),
                                 pool_.bot(players[1]->name, players[1]->identity)}};
    if (halves) outcome.margin = *halves - 1;
    if (is_own) return add_own_game(game, outcome);

    const std::string_view variant = game[PgnTag::variant].value_or("");
    if (!other_variants_.contains(variant)) other_variants_.emplace(variant, source_);
    scorings_.try_emplace(Scoring::game, source_);
    outcome.margin_is_sign = true;
    pool_.add(outcome);
}

void GameSources::add_own_game(const PgnGame& game, GameOutcome outcome) {
    if (rules_text_ != game[PgnTag::rules]) {
        rules_text_ = *game[PgnTag::rules];
        note_rules(Rules::parse(*rules_text_));
    }
    const Rules& rules = rules_[rules_index_].first;
    scorings_.try_emplace(scoring_of(game), source_);
    add_own_values(game, rules, outcome);
    if (!outcome.margin && !game[PgnTag::pair]) {
        ++without_result_;
        return;
    }
    if (!game[PgnTag::pair]) return pool_.add(outcome);

    if (const auto opening = required_tag(game, PgnTag::opening); opening_text_ != opening) {
        opening_text_ = opening;
        opening_key_ = key_of(Position::parse(rules, opening));
    }
    const std::uint64_t pair =
        chain_hash(opening_key_, std::hash<std::string_view>()(*game[PgnTag::pair]));
    const auto [south, north] = outcome.bots;
    const auto other_leg = waiting_.find(chain_hash(chain_hash(pair, north), south));
    if (other_leg == waiting_.end()) {
        waiting_.emplace(chain_hash(chain_hash(pair, south), north), outcome);
    } else {
        pool_.add(PairOutcome{{other_leg->second, outcome}, opening_key_});
        waiting_.erase(other_leg);
    }
}

void GameSources::note_rules(const Rules& rules) {
    opening_text_.reset();
    rules_index_ =
        std::ranges::find(rules_, rules, &std::pair<Rules, std::string>::first) - rules_.begin();
    if (rules_index_ < rules_.size()) return;
    if (!rules_.empty() && !mix_rules_) {
        throw InputError(fmt::format(
            "the rules are {}, but {} was played under {}. Rate them apart, or give --mix-rules",
            rules.short_form(), rules_[0].second, rules_[0].first.short_form()));
    }
    rules_.emplace_back(rules, source_);
}

/// The same position under other rules is another opening.
std::uint64_t GameSources::key_of(const Position& opening) const {
    return chain_hash(opening.hash(), rules_index_);
}

GameSources::Gathered GameSources::finish() {
    for (const auto& [key, game] : waiting_) {
        game.margin ? pool_.add(game) : void(++without_result_);
    }
    const Scoring as_played = scorings_.size() == 1 ? scorings_.begin()->first : Scoring::game;
    Gathered gathered{pool_.totals(scoring_.value_or(as_played))};
    for (const auto& [rules, source] : rules_) gathered.rules.push_back(rules.full_form());
    gathered.warnings = warnings_on(gathered.totals);
    return gathered;
}

std::vector<std::string> GameSources::warnings_on(const GamePool::Totals& totals) const {
    std::vector<std::string> warnings;
    if (rules_.size() + other_variants_.size() > 1) {
        std::string list;
        const auto add = [&](std::string_view rules, std::string_view source) {
            list += fmt::format("{}{} in {}", list.empty() ? "" : "; ", rules, source);
        };
        for (const auto& [rules, source] : rules_) add(rules.short_form(), source);
        for (const auto& [variant, source] : other_variants_) {
            add(variant.empty() ? "no stated rules" : "the variant " + quote(variant), source);
        }
        warnings.push_back("these ratings mix rules: " + list);
    }
    if (!scoring_ && scorings_.size() > 1) {
        warnings.push_back(
            fmt::format("{} was scored by pair and {} by game, so all is scored by game. --score "
                        "chooses",
                        scorings_.at(Scoring::pair), scorings_.at(Scoring::game)));
    }
    for (const std::string& name : totals.namesakes) {
        warnings.push_back(
            fmt::format("the bots named {} differ in files, options or limits, and are rated apart",
                        quote(name)));
    }
    const auto left_out = [&](std::int64_t games, std::string_view why) {
        if (games > 0)
            warnings.push_back(fmt::format("left out {} {}", count_of(games, "game"), why));
    };
    left_out(without_result_, "with no result or an unknown player");
    left_out(totals.against_self, "with one bot in both seats");
    left_out(totals.unpaired, "of no whole pair, which pair scoring cannot use");
    return warnings;
}

}  // namespace sungka::arena
