#include "arena/server/game_lists.hpp"

#include <algorithm>

namespace sungka::arena {
namespace {

constexpr std::size_t games_on_a_page = 50;

/// A filter that few games pass ends its page here, so that no request takes long.
constexpr int most_pairs_searched = 5000;

constexpr auto result_names = names("won", "drawn", "lost");

int side_of(const PairRow& row, int leg, int bot) {
    return row.bot_at(leg, 0) == bot ? 0 : 1;
}

/// An index of `result_names`. If both forfeit, both have lost.
int result_for(const PairRow& row, int leg, int side) {
    const std::optional<int> margin = row.margins[leg];
    if (!margin) return 2;
    return *margin == 0 ? 1 : (*margin > 0) == (side == 0) ? 0 : 2;
}

}  // namespace

const std::string& GameLists::name_of_bot(int bot) {
    const auto [known, is_new] = names_.try_emplace(bot);
    if (is_new) {
        const TeamPointer state = call_.hosting.team_of(bot);
        known->second = state ? state->team.alias : call_.hosting.plan.entrants[bot].name;
    }
    return known->second;
}

JsonObject GameLists::game(const PairRow& row, int leg, std::optional<int> own) {
    GameRecord record{.margin = row.margins[leg]};
    for (const int side : {0, 1}) {
        if (row.forfeits[leg][side] != Termination::normal)
            record.forfeits[side] = Fault{row.forfeits[leg][side]};
    }
    JsonObject json;
    json.add("id", row.game_id(leg))
        .add("kind", name_of(row.kind))
        .add("time", moment_text(row.time))
        .add("south", name_of_bot(row.bot_at(leg, 0)))
        .add("north", name_of_bot(row.bot_at(leg, 1)))
        .add("margin", record.margin)
        .add("winner", record.winner())
        .add("termination", name_of(record.termination()));
    if (!own) return json;
    const int side = side_of(row, leg, *own);
    return json.add("side", name_of(static_cast<Side>(side)))
        .add("opponent", name_of_bot(row.bot_at(leg, 1 - side)))
        .add("result", result_names[result_for(row, leg, side)]);
}

ContestStore::PairQuery GameLists::asked_pairs() const {
    const PairKind kind = refusing_bad_input([&] {
        return enum_named<PairKind>("kind", call_.request.parameter("kind").value_or("ladder"));
    });
    if (kind == PairKind::ladder || (kind != PairKind::final && call_.is_host()))
        return {.kind = kind};
    std::optional<std::int64_t> final = call_.contest.finals.published();
    if (call_.is_host() && (!final || call_.request.parameter("final")))
        final = call_.contest.finals.find(call_.final_parameter()).number;
    if (kind != PairKind::final || !final) throw Refusal::no_such("list of games");
    return {.kind = kind,
            .first = *final * pairs_for_each_final,
            .last = (*final + 1) * pairs_for_each_final - 1};
}

JsonObject GameLists::page(ContestStore::PairQuery query) {
    const std::int64_t before = call_.number_parameter("before").value_or(INT64_MAX);
    const std::optional<std::string> opponent = call_.request.parameter("opponent");
    const std::optional<std::string> result = call_.request.parameter("result");
    const int wanted_result =
        result ? refusing_bad_input([&] { return choice_index("result", *result, result_names); })
               : 0;
    const auto is_wanted = [&](const PairRow& row, int leg) {
        if (!query.bot) return true;
        const int side = side_of(row, leg, *query.bot);
        return (!result || result_for(row, leg, side) == wanted_result) &&
               (!opponent || name_of_bot(row.bot_at(leg, 1 - side)) == *opponent);
    };

    std::vector<JsonObject> games;
    std::optional<std::int64_t> next;
    int searched = 0;
    query.last = std::min(query.last, before / 2);
    call_.hosting.store.for_each_pair(query, [&](const PairRow& row) {
        if (++searched > most_pairs_searched) next = row.game_id(1) + 1;
        for (const int leg : {1, 0}) {
            if (next || row.game_id(leg) >= before || !is_wanted(row, leg)) continue;
            if (games.size() == games_on_a_page) {
                next = row.game_id(leg) + 1;
            } else {
                games.push_back(game(row, leg, query.bot));
            }
        }
        return !next;
    });
    return JsonObject().add("games", games).add("next", next);
}

std::vector<JsonObject> GameLists::opponents(int bot) {
    std::map<std::string, std::array<int, 3>> records;
    call_.hosting.store.for_each_pair({.bot = bot}, [&](const PairRow& row) {
        for (const int leg : {0, 1}) {
            const int side = side_of(row, leg, bot);
            ++records[name_of_bot(row.bot_at(leg, 1 - side))][result_for(row, leg, side)];
        }
        return true;
    });
    std::vector<JsonObject> rows;
    for (const auto& [name, record] : records)
        rows.emplace_back()
            .add("name", name)
            .add("wins", record[0])
            .add("draws", record[1])
            .add("losses", record[2]);
    return rows;
}

}  // namespace sungka::arena
