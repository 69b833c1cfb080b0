#include "arena/contest/hosted/pair_rows.hpp"

#include "arena/sandbox/output_lines.hpp"

namespace sungka::arena {

PairRow row_of_pair(const PairRecord& pair, PairKind kind) {
    const PairOutcome outcome = outcome_of(pair);
    PairRow row{.number = pair.label.number,
                .kind = kind,
                .bots = pair.games[0].entrants,
                .time = moment_now(),
                .opening = outcome.opening};
    for (const int leg : {0, 1}) {
        row.margins[leg] = outcome.games[leg].margin;
        row.forfeits[leg] = outcome.games[leg].forfeits;
        row.courses[leg] = outcome.games[leg].course;
    }
    return row;
}

PairOutcome outcome_of(const PairRow& row) {
    PairOutcome outcome{.opening = row.opening};
    for (const int leg : {0, 1}) {
        outcome.games[leg] = {{row.bot_at(leg, 0), row.bot_at(leg, 1)},
                              row.margins[leg],
                              row.forfeits[leg],
                              row.courses[leg]};
    }
    return outcome;
}

void store_pair(Hosting& hosting, const PairRecord& pair, PairKind kind) {
    const PairRow row = row_of_pair(pair, kind);
    hosting.store.commit([&] {
        if (!hosting.store.add(row, pair)) return;
        for (const int leg : {0, 1}) {
            for (const int side : {0, 1}) {
                const std::string log = printable_text(hosting.without_paths(pair.logs[leg][side]));
                const TeamPointer owner =
                    log.empty() ? nullptr : hosting.team_of(row.bot_at(leg, side));
                // A team never sees another's practice, so that must not use up its room for logs.
                if (owner && kind == PairKind::practice && owner != hosting.team_of(row.bots[0]))
                    continue;
                if (owner) hosting.store.add_log(row, leg, side, owner->team.id, log);
            }
        }
    });
}

PairRecord as_pair_of_final(PairRecord pair, int final, std::array<int, 2> bots) {
    pair.label.number += final * pairs_for_each_final;
    pair.games[0].entrants = bots;
    pair.games[1].entrants = {bots[1], bots[0]};
    return pair;
}

PairRecord stored_pair(const Hosting& hosting, const PairRow& row) {
    if (row.kind != PairKind::final) return hosting.store.pair(row);
    const Store run(hosting.folder_of_final(row.final_number()), Store::Access::read);
    return as_pair_of_final(run.pair(row.number % pairs_for_each_final).value(), row.final_number(),
                            row.bots);
}

}  // namespace sungka::arena
