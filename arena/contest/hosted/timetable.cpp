#include "arena/contest/hosted/timetable.hpp"

#include <algorithm>

namespace sungka::arena {

std::optional<Assignment> Timetable::next(int slots) {
    const std::optional<Assignment> practice = next_practice(slots);
    std::optional<Assignment> chosen;
    if (!(practice && turns_.has_time_for_practice()) && !hosting_.workload.has_final())
        chosen = next_turn(slots);
    if (!chosen) chosen = practice;
    if (chosen) begin(*chosen);
    return chosen;
}

void Timetable::finish(const Assignment& assignment, const PairRecord& pair, double seconds) {
    double opponents_seconds = 0;
    for (const GameRecord& game : pair.games) {
        for (const Ply& ply : game.plies) {
            if (game.entrants[index_of(ply.side)] == assignment.bots[1])
                opponents_seconds += std::chrono::duration<double>(ply.time).count();
        }
    }
    turns_.end(assignment.teams[0], seconds);
    if (assignment.teams[1] == 0) {
        house_seconds_[assignment.bots[1]] = opponents_seconds;
    } else {
        turns_.end(assignment.teams[1],
                   assignment.kind == PairKind::ladder ? opponents_seconds : 0);
    }
    turns_.count_time(assignment.kind == PairKind::practice, seconds);
    practice_in_play_.erase(assignment.practice.id);
    tries_in_play_.erase({assignment.attempt.milestone, assignment.attempt.program_key});
}

std::optional<Assignment> Timetable::next_practice(int slots) const {
    if (std::ssize(practice_in_play_) >= std::max(1, slots / 2)) return std::nullopt;
    // A damaged version has no upload that passed, until it is built again.
    const auto has_program = [this](int bot) {
        const TeamPointer state = hosting_.team_of(bot);
        return !state || state->upload_of(bot) != nullptr;
    };
    // A team that asks for many pairs waits behind those that ask for few.
    std::map<int, int> waiting;
    std::optional<Practice> chosen;
    const std::vector<Practice> unplayed = hosting_.store.unplayed_practice();
    for (const Practice& practice : unplayed) ++waiting[practice.team];
    for (const Practice& practice : unplayed) {
        if (practice_in_play_.contains(practice.id)) continue;
        if (chosen && waiting[practice.team] >= waiting[chosen->team]) continue;
        if (std::ranges::all_of(practice.bots, has_program)) chosen = practice;
    }
    if (!chosen) return std::nullopt;
    const TeamPointer opponent = hosting_.team_of(chosen->bots[1]);
    return Assignment{PairKind::practice,
                      chosen->bots,
                      {chosen->team, opponent ? opponent->team.id : 0},
                      *chosen};
}

std::optional<Assignment> Timetable::next_turn(int slots) {
    const std::vector<LadderRow> rows = ratings_.standings();
    const std::vector<Contender> ranking = contenders(rows, slots);
    std::map<int, std::size_t> places;  // by team
    std::vector<int> teams;
    for (std::size_t place = 0; place < rows.size(); ++place) {
        if (!rows[place].team || ranking[place].is_busy) continue;
        teams.push_back(rows[place].team->team.id);
        places[teams.back()] = place;
    }
    const auto ladder_pair = [&](int team) -> std::optional<Assignment> {
        const auto other = choose_opponent(ranking, places[team], hosting_.settings.ladder_pairs);
        if (!other) return std::nullopt;
        const LadderRow& opponent = rows[*other];
        return Assignment{PairKind::ladder,
                          {rows[places[team]].bot, opponent.bot},
                          {team, opponent.team ? opponent.team->team.id : 0}};
    };
    teams = turns_.in_order(teams);
    for (const int team : teams) {
        if (ranking[places[team]].pairs > 0) continue;
        if (auto first_pair = ladder_pair(team)) return first_pair;
    }
    for (const int team : teams) {
        const std::optional<Assignment> milestone = next_milestone(*rows[places[team]].team);
        std::optional<Assignment> chosen =
            milestone && milestone_is_next_.contains(team) ? milestone : ladder_pair(team);
        if (!chosen) chosen = milestone;
        if (!chosen) continue;
        turns_.note_turn(team);
        return chosen;
    }
    return std::nullopt;
}

std::optional<Assignment> Timetable::next_milestone(const TeamState& state) const {
    for (std::size_t index = 0; index < state.milestones.size(); ++index) {
        const MilestoneProgress& progress = state.milestones[index];
        if (!progress.next_bot ||
            tries_in_play_.contains({progress.next.milestone, progress.next.program_key}))
            continue;
        return Assignment{
            .kind = PairKind::milestone,
            .bots = {*progress.next_bot, hosting_.settings.milestones[index].opponents_bot},
            .teams = {state.team.id, 0},
            .attempt = progress.next};
    }
    return std::nullopt;
}

std::vector<Contender> Timetable::contenders(const std::vector<LadderRow>& rows, int slots) {
    const auto teams = static_cast<int>(
        std::ranges::count_if(rows, [](const LadderRow& row) { return row.team != nullptr; }));
    const int share = std::max(1, slots / std::max(teams, 1));
    std::map<int, Record> records;
    std::vector<Contender> ranking;
    for (const LadderRow& row : rows) {
        Contender& contender =
            ranking.emplace_back(Contender{.bot = row.bot, .is_house = !row.team});
        if (!row.team) {
            contender.seconds = house_seconds_[row.bot];
            continue;
        }
        auto known = records_.extract(row.bot);
        const Record& record = records[row.bot] =
            known ? std::move(known.mapped()) : stored_record(row.bot);
        contender.is_busy = turns_.pairs_of(row.team->team.id) >= share;
        contender.pairs = record.pairs;
        contender.rated_pairs = row.rating.games / 2;
        contender.met = &record.met;
    }
    records_ = std::move(records);
    return ranking;
}

Timetable::Record Timetable::stored_record(int bot) const {
    Record record;
    hosting_.store.for_each_pair({.bot = bot}, [&](const PairRow& row) {
        ++record.pairs;
        ++record.met[row.bots[row.bots[0] == bot ? 1 : 0]];
        return true;
    });
    return record;
}

void Timetable::begin(const Assignment& assignment) {
    for (const int team : assignment.teams) {
        if (team != 0) turns_.begin(team);
    }
    if (assignment.kind == PairKind::practice) {
        practice_in_play_.insert(assignment.practice.id);
    } else if (assignment.kind == PairKind::milestone) {
        tries_in_play_.emplace(assignment.attempt.milestone, assignment.attempt.program_key);
        milestone_is_next_.erase(assignment.teams[0]);
    } else {
        milestone_is_next_.insert(assignment.teams[0]);
        for (const int side : {0, 1}) {
            const auto record = records_.find(assignment.bots[side]);
            if (record == records_.end()) continue;
            ++record->second.pairs;
            ++record->second.met[assignment.bots[1 - side]];
        }
    }
}

}  // namespace sungka::arena
