/// The routes that describe the contest and its results to everyone.
#include <algorithm>
#include <cmath>

#include <sungka/game.hpp>

#include "arena/server/server_state.hpp"
#include "arena/server/views.hpp"
#include "arena/server/welcome.hpp"
#include "arena/site/replay_data.hpp"
#include "arena/site/rule_examples.hpp"
#include "arena/submission/archive_writer.hpp"
#include "arena/submission/starters.hpp"

namespace sungka::arena {
namespace {

constexpr int most_notices_shown = 50;

HttpResponse show_contest(Call& call) {
    const HostingSettings& settings = call.hosting.settings;
    const Plan& plan = call.hosting.plan;
    std::vector<JsonObject> notices;
    std::vector<JsonObject> milestones;
    std::vector<std::string> languages;
    for (const Note& notice :
         call.hosting.store.newest(ContestStore::Notes::notices, most_notices_shown)) {
        notices.emplace_back()
            .add("id", notice.id)
            .add("time", moment_text(notice.time))
            .add("text", notice.text);
    }
    std::ranges::transform(settings.milestones, std::back_inserter(milestones), milestone_json);
    std::ranges::transform(settings.contest.admission.recipes, std::back_inserter(languages),
                           &Recipe::title);
    return json_response(JsonObject()
                             .add("title", settings.contest.title.empty() ? "Sungka contest"
                                                                          : settings.contest.title)
                             .add("rules", plan.rules.full_form())
                             .add("short_rules", plan.rules.short_form())
                             .add("rounds", plan.rules.rounds)
                             .add("largest_margin", plan.rules.largest_margin())
                             .add("deadline", time_or_null(settings.deadline))
                             .add("now", moment_text(moment_now()))
                             .add("welcome", welcome_html(call.contest.welcome()))
                             .add("notices", notices)
                             .add("time_limit", plan.contest->limits.text())
                             .add("clock", name_of(plan.timing.clock))
                             .add("memory_mb", plan.sandbox->memory_mb)
                             .add("processes", plan.sandbox->processes)
                             .add("upload_mb", settings.quota.upload_mb)
                             .add("versions_a_day", settings.quota.versions_a_day)
                             .add("practice_an_hour", settings.quota.practice_an_hour)
                             .add("languages", languages)
                             .add("milestones", milestones)
                             .add("url", call.hosting.url)
                             .add("members_only", settings.members_only)
                             .add("open", !settings.roster)
                             .add("published", call.contest.finals.published().has_value()));
}

HttpResponse give_settings(Call& call) {
    return download_response("contest.toml", settings_for_check(call.hosting.settings),
                             "application/toml");
}

HttpResponse show_rules(Call& call) {
    const Plan& plan = call.hosting.plan;
    return json_response(JsonObject()
                             .add("openings", name_of(plan.openings))
                             .add("scoring", name_of(plan.scoring))
                             .add("examples", rule_examples(plan.rules)));
}

HttpResponse show_board(Call& call) {
    const Rules& rules = call.hosting.plan.rules;
    PairRecord pair{.label = {1}};
    GameRecord& record = pair.games[0] = {.entrants = {0, 1}, .start = Position(rules)};
    Game game(record.start);
    const std::string moves = call.request.parameter("moves").value_or("");
    refusing_bad_input([&] {
        Words words(moves);
        for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
            record.plies.push_back({static_cast<Move>(whole_number("a move", word, 1, rules.holes)),
                                    game.position().mover()});
            game.play(record.plies.back().move);
        }
    });
    const Position& position = record.final = game.position();
    if (position.over()) record.margin = record.expected_margin();
    std::vector<int> legal;
    for (const Move move : position.legal_moves()) legal.emplace_back(move);
    return json_response(
        JsonObject()
            .add("fen", position.fen())
            .add("legal", legal)
            .add("mover", name_of(position.mover()))
            .add("over", position.over())
            .add("replay",
                 replay_data({.rules = rules, .entrants = std::vector<Entrant>(2)}, pair, 0)));
}

HttpResponse list_starters(Call& /*call*/) {
    std::vector<JsonObject> starters;
    for (const std::string_view language : starter_languages) {
        std::vector<std::string> files;
        for (const auto& [name, contents] : starter_files(language)) files.push_back(name);
        starters.emplace_back().add("language", language).add("files", files);
    }
    return json_response(JsonObject().add("starters", starters));
}

HttpResponse give_starter(Call& call) {
    if (std::ranges::count(starter_languages, call.argument) == 0)
        throw Refusal::no_such("starter");
    const FileSet files = starter_files(call.argument);
    const std::optional<std::string> file = call.request.parameter("file");
    const std::string name = call.argument + "-starter";
    if (!file)
        return download_response(name + ".zip", zip_of(files, name + '/'), "application/zip");
    if (!files.contains(*file)) throw Refusal::no_such("file");
    return text_response(files.at(*file));
}

JsonObject standings_json(const std::vector<LadderRow>& rows, const LadderFit& fit) {
    std::vector<JsonObject> lines;
    int placed = 0;
    int place = 0;
    std::pair<int, double> above;
    for (const auto& [bot, team, name, rating] : rows) {
        const bool has_place = team && rating.games > 0;
        if (has_place) {
            // Level bots share a place. Rounding keeps the fit's last digits from parting them.
            const std::pair merit(rating.group, std::round(100 * rating.elo));
            if (++placed == 1 || merit != above) place = placed;
            above = merit;
        }
        lines.emplace_back()
            .add("name", name)
            .add("house", !team)
            .add("version", team ? std::optional(team->version(bot)->number) : std::nullopt)
            .add("place", has_place ? std::optional(place) : std::nullopt)
            .add("games", rating.games)
            .add("wins", rating.wins)
            .add("draws", rating.draws)
            .add("losses", rating.losses)
            .add("elo", rating.elo)
            .add("error95", rating.error95)
            .add("bound", rating.bound);
    }
    return JsonObject()
        .add("standings", lines)
        .add("games", fit.games())
        .add("updated", moment_text(fit.time));
}

HttpResponse show_standings(Call& call) {
    auto& cached = call.server.standings;
    const std::scoped_lock lock(cached.mutex);
    const auto fit = call.contest.ratings.latest();
    const std::int64_t revision = call.hosting.teams.revision();
    if (cached.fit != fit || cached.revision != revision) {
        cached.response = json_response(standings_json(call.contest.ratings.standings(), *fit));
        cached.fit = fit;
        cached.revision = revision;
    }
    return cached.response;
}

HttpResponse show_published_final(Call& call) {
    const std::optional<int> final = call.contest.finals.published();
    if (!final) throw Refusal("no final is published", Refusal::Cause::absent);
    std::vector<JsonObject> ranking;
    for (const FinalEntry& entry : call.hosting.store.entries_of(*final)) {
        const Team team = call.hosting.teams.at(entry.team)->team;
        if (entry.place && !team.withdrawn)
            ranking.push_back(JsonObject::from_text(entry.figures)
                                  .add("name", team.alias)
                                  .add("alias", team.alias));
    }
    return json_response(JsonObject::from_text(call.hosting.store.results_of(*final).for_public)
                             .add("final", final)
                             .add("ranking", ranking));
}

}  // namespace

std::vector<Route> contest_routes() {
    return {{"GET", "api/contest", Audience::everyone, show_contest},
            {"GET", "api/contest.toml", Audience::everyone, give_settings},
            {"GET", "api/rules", Audience::everyone, show_rules},
            {"GET", "api/board", Audience::everyone, show_board},
            {"GET", "api/starters", Audience::everyone, list_starters},
            {"GET", "api/starters/*", Audience::everyone, give_starter},
            {"GET", "api/standings", Audience::viewers, show_standings},
            {"GET", "api/final", Audience::viewers, show_published_final}};
}

}  // namespace sungka::arena
