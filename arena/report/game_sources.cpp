#include "arena/report/game_sources.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/report/opening_source.hpp"
#include "arena/report/pgn_values.hpp"

namespace sungka::arena {

void GameSources::add_run(const std::string& folder, const Plan& plan, const PairSource& pairs) {
    source_ = folder;
    rules_text_.reset();
    at_place(folder, [&] {
        note_rules(plan.rules);
        note_openings(opening_source(plan));
    });
    scorings_.try_emplace(plan.scoring, source_);
    // A bot that was changed in mid-run has played with several programs.
    std::map<const Program*, int> numbers;
    const auto number_in = [&](const PairRecord& record, int bot) {
        const Entrant& entrant = plan.entrants[bot];
        const Program& program = entrant.program_in(record.label.number);
        const auto [entry, is_new] = numbers.try_emplace(&program);
        if (is_new) entry->second = bots_.number_of(PlayerTags(entrant, program).view());
        return entry->second;
    };
    pairs([&](const PairRecord& record) {
        PairOutcome pair = outcome_of(record);
        for (GameOutcome& game : pair.games) {
            game.bots = {number_in(record, game.bots[0]), number_in(record, game.bots[1])};
        }
        pair.opening = key_of(record.games[0].start);
        pool_.add(pair);
    });
}

void GameSources::add_pgn(const std::string& path) {
    source_ = path;
    bool has_games = false;
    const auto take = [&](const PgnGame& game) {
        if (!game.has_tags) return count(without_tags_, game);
        if (game.has_open_comment) count(cut_short_, game);
        has_games = true;
        add_game(game);
    };
    read_pgn(path, take, options_.encoding);
    if (!has_games) throw InputError(path + " holds no PGN game");
}

void GameSources::count(Flawed& flawed, const PgnGame& game) const {
    ++flawed.games;
    if (flawed.first.empty()) flawed.first = fmt::format("{}:{}", source_, game.line);
}

void GameSources::add_game(const PgnGame& game) {
    const std::array players{player_of(game, Side::south), player_of(game, Side::north)};
    const bool is_own = game.is_sungka() && game[PgnTag::rules];
    if (options_.scoring == Scoring::pair && !(is_own && game[PgnTag::pair])) {
        throw InputError("--score pair needs the pairs and margins that sungka export writes");
    }
    const auto halves = white_halves_of(game);
    if (!players[0] || !players[1] || (!halves && !is_own)) return count(without_result_, game);
    GameOutcome outcome{.bots = {bots_.number_of(*players[0]), bots_.number_of(*players[1])}};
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
    note_openings(trim(game[PgnTag::opening_source].value_or("")));
    scorings_.try_emplace(scoring_of(game), source_);
    add_own_values(game, rules, outcome);
    if (!outcome.margin && !game[PgnTag::pair]) return count(without_result_, game);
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
    if (!rules_.empty() && !options_.mix_rules) {
        throw InputError(fmt::format(
            "the rules are {}, but {} was played under {}. Rate them apart, or give --mix-rules",
            rules.short_form(), rules_[0].second, rules_[0].first.short_form()));
    }
    rules_.emplace_back(rules, source_);
}

/// Compares sources of openings only within one set of rules, because other rules have other
/// openings anyway.
void GameSources::note_openings(std::string_view openings) {
    const OpeningsSeen* other = nullptr;
    for (const OpeningsSeen& seen : openings_) {
        if (seen.rules_index != rules_index_) continue;
        // Two files that state no source may still have different sources.
        if (is_same_source(seen.openings, openings) &&
            (!openings.empty() || seen.source == source_)) {
            return;
        }
        if (other == nullptr && !seen.openings.empty()) other = &seen;
    }
    if (other != nullptr && !openings.empty() && !options_.mix_openings) {
        throw InputError(fmt::format(
            "its games are from {}, but those of {} are from {}, so their Elo scales differ. Rate "
            "them apart, or give --mix-openings",
            describe_source(openings), other->source, describe_source(other->openings)));
    }
    openings_.push_back({rules_index_, std::string(openings), source_});
}

/// The same position under other rules is another opening.
std::uint64_t GameSources::key_of(const Position& opening) const {
    return chain_hash(opening.hash(), rules_index_);
}

GameSources::Gathered GameSources::finish() {
    for (const auto& [key, game] : waiting_) {
        game.margin ? pool_.add(game) : void(++without_result_.games);
    }
    const Scoring as_played = scorings_.size() == 1 ? scorings_.begin()->first : Scoring::game;
    Gathered gathered{
        pool_.totals(options_.scoring.value_or(as_played), bots_.all(), options_.roster)};
    for (const auto& [rules, source] : rules_) gathered.rules.push_back(rules.full_form());
    gathered.warnings = warnings_on_mixing();
    for (const std::string& note : gathered.totals.roster.notes) gathered.warnings.push_back(note);
    warn_of_flaws(gathered.totals, gathered.warnings);
    return gathered;
}

std::vector<std::string> GameSources::warnings_on_mixing() const {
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
    if (openings_.size() > rules_.size()) {
        std::string list;
        for (const OpeningsSeen& seen : openings_) {
            list += fmt::format(
                "{}{} in {}", list.empty() ? "" : "; ",
                seen.openings.empty() ? "no stated source" : describe_source(seen.openings),
                seen.source);
        }
        const bool is_certain = std::ranges::count(openings_, "", &OpeningsSeen::openings) == 0;
        warnings.push_back(
            fmt::format("these ratings {}mix openings: {}", is_certain ? "" : "may ", list));
    }
    if (!options_.scoring && scorings_.size() > 1) {
        warnings.push_back(
            fmt::format("{} was scored by pair and {} by game, so all is scored by game. --score "
                        "chooses",
                        scorings_.at(Scoring::pair), scorings_.at(Scoring::game)));
    }
    return warnings;
}

void GameSources::warn_of_flaws(const GamePool::Totals& totals,
                                std::vector<std::string>& warnings) const {
    const auto warn = [&](std::string_view lead, const Flawed& flawed, std::string_view flaw) {
        if (flawed.games == 0) return;
        warnings.push_back(
            fmt::format("{} {} {}{}", lead, count_of(flawed.games, "game"), flaw,
                        flawed.first.empty() ? "" : " (the first is at " + flawed.first + ')'));
    };
    warn("only the tags give the result of", cut_short_, "with a comment that is never closed");
    warn("left out", without_tags_, "with no tags");
    warn("left out", without_result_, "with no result or an unknown player");
    warn("left out", {totals.against_self}, "with one bot in both seats");
    warn("left out", {totals.unpaired}, "of no whole pair, which pair scoring cannot use");
}

}  // namespace sungka::arena
