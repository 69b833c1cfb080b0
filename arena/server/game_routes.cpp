/// The routes of games: their lists, replays, logs and analyses.
#include "arena/contest/hosted/pair_rows.hpp"
#include "arena/model/game_clock.hpp"
#include "arena/report/jsonl.hpp"
#include "arena/server/game_lists.hpp"
#include "arena/site/replay_data.hpp"

namespace sungka::arena {
namespace {

/// A game that the caller may see.
class SeenGame {
public:
    explicit SeenGame(const Call& call)
        : id(call.id("game")), leg(static_cast<int>((id + 1) % 2)), call_(call) {
        const std::optional<PairRow> stored = call.hosting.store.pair_row((id + 1) / 2);
        if (!stored) throw Refusal::no_such("game");
        row = *stored;
        for (const int side : {0, 1}) teams[side] = call.hosting.team_of(row.bot_at(leg, side));
        const bool is_seen =
            call.is_host() || row.kind == PairKind::ladder ||
            (row.kind == PairKind::practice && is_own(leg)) ||  // the first bot asked for it
            (row.kind == PairKind::final && row.final_number() == call.contest.finals.published());
        if (!is_seen) throw Refusal::no_such("game");
    }

    bool is_own(int side) const { return teams[side] && call_.acts_for(teams[side]->team.id); }

    /// The caller's own side, or of two the one that ?side= or ?team= names.
    int own_side() const {
        const std::optional<std::string> named = call_.request.parameter("side");
        const TeamPointer team = call_.request.parameter("team") ? call_.team() : nullptr;
        for (const int side : {leg, 1 - leg}) {
            if (!is_own(side) || (team && team->team.id != teams[side]->team.id)) continue;
            if (!named || *named == name_of(static_cast<Side>(side))) return side;
        }
        throw Refusal::no_such("game");
    }

    std::optional<int> version(int side) const {
        return teams[side] ? std::optional(teams[side]->version(row.bot_at(leg, side))->number)
                           : std::nullopt;
    }

    /// Without what a bot printed or reported, unless `keeps_own` and the bot is the caller's.
    PairRecord pair(bool keeps_own) const {
        PairRecord record = stored_pair(call_.hosting, row);
        GameRecord& game = record.games[leg];
        game.worker.clear();
        for (Ply& ply : game.plies) {
            if (!keeps_own || !is_own(index_of(ply.side))) ply = {ply.move, ply.side, ply.time};
        }
        for (const int side : {0, 1}) {
            std::optional<Fault>& fault = game.forfeits[side];
            if (!fault) continue;
            fault = keeps_own && is_own(side)
                        ? Fault{fault->cause, call_.hosting.without_paths(fault->detail),
                                call_.hosting.without_paths(fault->text)}
                        : Fault{fault->cause};
        }
        return record;
    }

    const std::int64_t id;
    const int leg;
    PairRow row;
    std::array<TeamPointer, 2> teams;  ///< by side; null for a house bot

private:
    const Call& call_;
};

/// The bot that played under this public name, in the ladder or in a final.
int bot_listed_as(const Call& call, const std::string& name, const ContestStore::PairQuery& query) {
    for (const LadderRow& row : call.contest.ratings.standings()) {
        if (row.name == name && (!row.team || query.kind != PairKind::final)) return row.bot;
    }
    for (const FinalEntry& entry :
         call.hosting.store.entries_of(static_cast<int>(query.first / pairs_for_each_final))) {
        if (entry.bot && call.hosting.teams.at(entry.team)->team.alias == name) return *entry.bot;
    }
    throw Refusal::no_such("bot");
}

HttpResponse list_games(Call& call) {
    GameLists lists(call);
    ContestStore::PairQuery query = lists.asked_pairs();
    if (const auto name = call.request.parameter("name"))
        query.bot = bot_listed_as(call, *name, query);
    return json_response(lists.page(query));
}

HttpResponse show_game(Call& call) {
    const SeenGame game(call);
    GameLists lists(call);
    const PairRow& row = game.row;
    return json_response(game_json(game.pair(false), game.leg,
                                   lists.name_of_bot(row.bot_at(game.leg, 0)),
                                   lists.name_of_bot(row.bot_at(game.leg, 1)))
                             .add("kind", name_of(row.kind))
                             .add("south_version", game.version(0))
                             .add("north_version", game.version(1)));
}

HttpResponse show_replay(Call& call) {
    const SeenGame game(call);
    const Plan& hosted = call.hosting.plan;
    GameLists lists(call);
    Plan plan{.rules = hosted.rules, .timing = hosted.timing};
    plan.openings = hosted.openings;
    std::vector<JsonObject> bots;
    std::vector<int> own;
    for (const int side : {0, 1}) {
        const int bot = game.row.bot_at(game.leg, side);
        const TeamPointer& team = game.teams[side];
        const BotLimits& limits = team ? hosted.contest->limits : hosted.entrants[bot].limits;
        plan.entrants.push_back({.limits = limits});
        const auto clock = GameClock(limits, hosted.timing).remaining();
        const Upload* upload = game.is_own(side) ? team->upload_of(bot) : nullptr;
        if (game.is_own(side)) own.push_back(side);
        bots.emplace_back()
            .add("name", lists.name_of_bot(bot))
            .add("version", game.version(side))
            .add("house", !team)
            .add("limits", limits.text())
            .add("clock", clock ? std::optional(*clock / Milliseconds(1)) : std::nullopt)
            .add("team", game.is_own(side) ? std::optional(team->team.name) : std::nullopt)
            .add("submission", upload != nullptr ? std::optional(upload->id) : std::nullopt);
    }
    PairRecord pair = game.pair(true);
    pair.games[game.leg].entrants = {0, 1};
    return json_response(
        JsonObject()
            .add("id", game.id)
            .add("kind", name_of(game.row.kind))
            .add("time", moment_text(game.row.time))
            .add("other", game.row.game_id(1 - game.leg))
            .add("scoring", name_of(hosted.scoring))
            .add("bots", bots)
            .add("replay", replay_data(plan, pair, game.leg))
            .add("own", own)
            .add("analysis_offered", call.hosting.settings.analysis && !own.empty()));
}

HttpResponse give_log(Call& call) {
    const SeenGame game(call);
    std::optional<std::string> log = call.hosting.store.log(game.id, game.own_side());
    if (!log)
        throw Refusal("this log is no longer kept, since newer ones needed its room",
                      Refusal::Cause::absent);
    return text_response(std::move(*log));
}

HttpResponse answer_on_analysis(Call& call) {
    const SeenGame game(call);
    const int side = game.own_side();
    if (!call.hosting.settings.analysis)
        throw Refusal("the host does not offer analysis", Refusal::Cause::absent);
    const bool asks = call.request.method == "POST";
    if (asks) call.contest.analyses.request(game.teams[side]->team.id, game.id, side);
    // In this order, since a game leaves the queue only after its analysis is stored.
    const bool is_waiting = call.contest.analyses.has(game.id, side);
    const std::optional<std::string> analysis = call.hosting.store.analysis(game.id, side);
    if (!asks && !is_waiting && !analysis)
        throw Refusal("this game has not been analysed", Refusal::Cause::absent);
    return json_response(
        JsonObject()
            .add("finished", analysis.has_value())
            .add("analysis",
                 analysis ? std::optional(JsonObject::from_text(*analysis)) : std::nullopt),
        asks ? 202 : 200);
}

}  // namespace

std::vector<Route> game_routes() {
    return {{"GET", "api/games", Audience::viewers, list_games},
            {"GET", "api/games/*", Audience::viewers, show_game},
            {"GET", "api/games/*/replay", Audience::viewers, show_replay},
            {"GET", "api/games/*/log", Audience::members, give_log},
            {"GET", "api/games/*/analysis", Audience::members, answer_on_analysis},
            {"POST", "api/games/*/analysis", Audience::members, answer_on_analysis}};
}

}  // namespace sungka::arena
