#include "arena/site/run_summary.hpp"

#include <algorithm>

#include "arena/base/display.hpp"
#include "arena/model/game_clock.hpp"
#include "arena/site/format_data.hpp"
#include "arena/site/public_text.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t most_listed_forfeits = 20;
constexpr std::size_t most_llr_points = 2000;
constexpr auto bound_marks = names("", ">", "<");

std::array<std::int64_t, 3> results_of(const BotTotals& bot) {
    return {bot.wins, bot.draws, bot.losses};
}

/// For each two bots that met, the first's score without repeats. Empty if there are no repeats.
std::vector<std::array<double, 3>> rated_scores(const Tally& tally) {
    std::vector<std::array<double, 3>> scores;
    if (tally.duplicates() == 0) return scores;
    for (const Meeting& meeting : tally.meetings()) {
        scores.push_back({static_cast<double>(meeting.first), static_cast<double>(meeting.second),
                          score_in(meeting)});
    }
    return scores;
}

std::string_view outcome_of(const SprtState& state) {
    switch (state.stop) {
        case SprtState::Stop::verdict: return state.verdict == Verdict::h1 ? "H1" : "H0";
        case SprtState::Stop::no_difference: return "level";
        case SprtState::Stop::new_faulty: return "new-faulty";
        case SprtState::Stop::old_faulty: return "old-faulty";
        case SprtState::Stop::none: break;
    }
    return "continue";
}

}  // namespace

RunSummary::RunSummary(const Plan& plan, PairSource stored, const SiteOptions& options)
    : plan_(plan),
      options_(options),
      results_(plan, std::move(stored)),
      conduct_(plan.entrants.size()) {}

bool RunSummary::add(const PairRecord& pair) {
    const auto [first, second] = std::minmax(pair.games[0].entrants[0], pair.games[0].entrants[1]);
    const auto games_before = results_.tally().games();
    const auto before = results_of(results_.tally().bots()[first]);
    results_.add(pair);
    if (results_.tally().games() == games_before) return false;

    // The tally alone knows what counts as a win, so the meeting takes what that gained.
    const auto after = results_of(results_.tally().bots()[first]);
    HeadToHead& met = meetings_[{first, second}];
    for (const int kind : {0, 1, 2}) met.results[kind] += after[kind] - before[kind];
    for (const int leg : {0, 1}) add_game(pair, leg, met);
    const bool has_ties = results_.swiss() != nullptr || results_.bracket() != nullptr;
    if (has_ties && std::exchange(met.latest_round, pair.label.batch) != pair.label.batch) {
        cited_games_.insert({pair.game_id(0), pair.game_id(1)});
    }
    if (results_.sprt()) extend_llr_path();
    return true;
}

void RunSummary::add_game(const PairRecord& pair, int leg, HeadToHead& met) {
    const GameRecord& game = pair.games[leg];
    for (const Ply& ply : game.plies) {
        MoveTimes& times = conduct_[game.entrants[index_of(ply.side)]].move_times;
        std::size_t bin = 0;
        for (Duration top(10); ply.time >= top && bin + 1 < times.size(); top *= 10) ++bin;
        ++times[bin];
    }
    for (const int side : {0, 1}) {
        const int bot = game.entrants[side];
        Conduct& conduct = conduct_[bot];
        if (game.termination() == Termination::normal) {
            const int margin = side == 0 ? *game.margin : -*game.margin;
            ++conduct.margins[margin];
            if (bot > game.entrants[1 - side]) continue;
            ++met.finished_games;
            met.margin_sum += margin;
        } else if (game.forfeits[side] && conduct.first_forfeits.size() < most_listed_forfeits) {
            cited_games_.insert(pair.game_id(leg));
            conduct.first_forfeits.push_back(forfeit_data(plan_, bot, *game.forfeits[side])
                                                 .add("against", game.entrants[1 - side])
                                                 .add("game", pair.game_id(leg))
                                                 .add("moves", game.plies.size()));
        }
    }
}

void RunSummary::extend_llr_path() {
    const std::int64_t pairs = results_.tally().games() / 2;
    if (pairs % llr_stride_ != 0) return;
    llr_path_.push_back({static_cast<double>(pairs), results_.sprt()->llr});
    if (llr_path_.size() <= most_llr_points) return;
    llr_stride_ *= 2;
    std::erase_if(llr_path_, [&](const auto& point) {
        return static_cast<std::int64_t>(point[0]) % llr_stride_ != 0;
    });
}

JsonObject RunSummary::bot_data(int bot, const RatingTable& table) const {
    const Entrant& entrant = plan_.entrants[bot];
    const BotTotals& totals = results_.tally().bots()[bot];
    const Rating& rating = table.ratings[bot];
    const auto start = GameClock(entrant.limits, plan_.timing).remaining();
    std::vector<std::array<std::int64_t, 2>> margins;
    for (const auto& [margin, games] : conduct_[bot].margins) margins.push_back({margin, games});
    JsonObject forfeits;
    for (std::size_t cause = 0; cause < totals.forfeits_by_cause.size(); ++cause) {
        if (const auto count = totals.forfeits_by_cause[cause]) {
            forfeits.add(name_of(static_cast<Termination>(cause)), count);
        }
    }
    return identity_data(plan_, bot)
        .add("retired", std::ranges::count(plan_.retired, bot) > 0)
        .add("limits", entrant.limits.text())
        .add("clock", start ? std::optional(*start / Milliseconds(1)) : std::nullopt)
        .add("elo", rating.elo)
        .add("error", rating.error95)
        .add("bound", bound_marks[static_cast<int>(rating.bound)])
        .add("group", rating.group)
        .add("anchor", plan_.rating.anchors.contains(entrant.name))
        .add("games", totals.games)
        .add("results", results_of(totals))
        .add("score", totals.score())
        .add("changes", games_of_changes(entrant))
        .add("margins", margins)
        .add("moves", totals.moves)
        .add("microseconds", totals.time.count())
        .add("longest", totals.longest_move.count())
        .add("moveTimes", conduct_[bot].move_times)
        .add("forfeits", forfeits)
        .add("firstForfeits", conduct_[bot].first_forfeits);
}

std::optional<JsonObject> RunSummary::match_data() const {
    if (plan_.entrants.size() != 2 || plan_.format == Format::tune) return std::nullopt;
    const MatchEstimate estimate = estimate_match(results_);
    return JsonObject()
        .add("pentanomial", results_.tally().pentanomial())
        .add("hasError", estimate.has_error)
        .add("bound", bound_marks[static_cast<int>(estimate.bound)])
        .add("elo", estimate.elo)
        .add("error", estimate.elo95)
        .add("los", estimate.los);
}

std::optional<JsonObject> RunSummary::sprt_data() const {
    const auto& state = results_.sprt();
    if (!state) return std::nullopt;
    auto path = llr_path_;
    const double pairs = static_cast<double>(results_.tally().games()) / 2;
    if (path.back()[0] < pairs) path.push_back({pairs, state->llr});
    const LlrBounds bounds = llr_bounds(plan_.sprt);
    return JsonObject()
        .add("elo0", plan_.sprt.elo0)
        .add("elo1", plan_.sprt.elo1)
        .add("model", name_of(plan_.sprt.model))
        .add("lower", bounds.lower)
        .add("upper", bounds.upper)
        .add("llr", state->llr)
        .add("outcome", outcome_of(*state))
        .add("path", path);
}

JsonObject RunSummary::data() const {
    const Tally& tally = results_.tally();
    const RatingTable table = rate_field(plan_, tally);
    const std::vector<int> placings = results_.ranking();
    std::vector<JsonObject> bots;
    bots.reserve(plan_.entrants.size());
    for (int bot = 0; bot < std::ssize(plan_.entrants); ++bot) bots.push_back(bot_data(bot, table));
    std::vector<std::array<std::int64_t, 7>> meetings;
    meetings.reserve(meetings_.size());
    for (const auto& [who, met] : meetings_) {
        meetings.push_back({who[0], who[1], met.results[0], met.results[1], met.results[2],
                            met.finished_games, met.margin_sum});
    }
    return JsonObject()
        .add("title", printable(options_.title))
        .add("contest", plan_.contest.has_value())
        .add("notes", options_.notes)
        .add("format", name_of(plan_.format))
        .add("seeds", plan_.seeds)
        .add("rules", plan_.rules.short_form())
        .add("fullRules", plan_.rules.full_form())
        .add("rounds", plan_.rules.rounds)
        .add("largestMargin", plan_.rules.largest_margin())
        .add("openings", name_of(plan_.openings))
        .add("scoring", name_of(plan_.scoring))
        .add("games", tally.games())
        .add("duplicates", tally.duplicates())
        .add("voidPairs", tally.void_pairs())
        .add("southScore", tally.first_mover_score())
        .add("bots", bots)
        .add("ranking", placings.empty() ? table.ranking : placings)
        .add("meetings", meetings)
        .add("ratedScores", rated_scores(tally))
        .add("match", match_data())
        .add("sprt", sprt_data())
        .add("swiss", swiss_data(results_))
        .add("bracket", bracket_data(results_))
        .add("tuning", tuning_data(results_));
}

}  // namespace sungka::arena
