#include "arena/analysis/run_analysis.hpp"

#include <algorithm>
#include <deque>

#include "arena/analysis/judge_pool.hpp"
#include "arena/referee/replay.hpp"
#include "arena/store/run_folder.hpp"

namespace sungka::arena {

RunAnalysis::RunAnalysis(const std::string& folder, const Store& store, JudgeSettings judge,
                         std::stop_token stop)
    : store_(store),
      judge_(std::move(judge)),
      stop_(std::move(stop)),
      verdicts_(AnalysisStore::for_writing(folder, readers_of(store.plan()))) {
    verdicts_.use_judge(judge_.identity(plan().rules, stop_), judge_.description());
}

void RunAnalysis::judge(const MoveSelection& selection, int concurrency, const Progress& progress) {
    // Only the ids are listed, so that a long run takes little memory.
    std::deque<std::pair<std::int64_t, std::optional<Side>>> waiting;
    for_each_selected(selection, [&](std::int64_t id, const GameRecord& game, auto sides) {
        if (stop_.stop_requested()) throw Stopped();
        const std::string course = course_of(game);
        std::erase_if(sides, [&](Side side) { return verdicts_.has(course, side); });
        if (!sides.empty())
            waiting.emplace_back(id, sides.size() == 1 ? std::optional(sides[0]) : std::nullopt);
    });
    const auto total = std::ssize(waiting);
    if (total == 0) return;

    JudgePool pool(judge_, plan().rules,
                   static_cast<int>(std::min<std::int64_t>(concurrency, total)));
    std::int64_t done = 0;
    while (done < total) {
        progress(done, total);
        for (; !waiting.empty() && pool.has_room(); waiting.pop_front()) {
            const auto& [id, only] = waiting.front();
            // A live run may have dropped the pair since.
            const auto pair = store_.pair((id + 1) / 2);
            if (!pair) {
                ++done;
                continue;
            }
            check_by_replay(*pair);
            pool.submit({pair->games[(id + 1) % 2], only});
        }
        const JudgePool::Finished finished = pool.collect();
        if (!finished.sides.empty()) verdicts_.add(finished.sides);
        done += finished.games;
        // A batch system signals the judges and the arena together, so a stop comes first.
        if (stop_.stop_requested()) throw Stopped();
        if (finished.failure) std::rethrow_exception(finished.failure);
    }
    progress(done, total);
}

void RunAnalysis::for_each_game(
    const MoveSelection& selection,
    const std::function<void(std::span<const JudgedSide>)>& visit) const {
    for_each_selected(selection, [&](std::int64_t id, const GameRecord& game, const auto& sides) {
        std::vector<JudgedSide> judged;
        for (const Side side : sides) {
            if (const auto verdicts = verdicts_.verdicts(game, side))
                judged.push_back({id, game, side, judged_moves(id, game, *verdicts)});
        }
        if (!judged.empty()) visit(judged);
    });
}

void RunAnalysis::for_each_selected(const MoveSelection& selection,
                                    const GameVisitor& visit) const {
    const auto take = [&](const PairRecord& pair, int leg) {
        const GameRecord& game = pair.games[leg];
        std::vector<Side> sides;
        for (const Side side : {Side::south, Side::north}) {
            if (selection.bots.empty() || selection.bots.contains(game.entrants[index_of(side)]))
                sides.push_back(side);
        }
        if (!sides.empty()) visit(pair.game_id(leg), game, std::move(sides));
    };
    for (const std::int64_t id : selection.games) {
        if (const auto pair = store_.pair((id + 1) / 2))
            take(*pair, static_cast<int>((id + 1) % 2));
    }
    if (!selection.games.empty()) return;
    store_.pairs()([&](const PairRecord& pair) {
        for (const int leg : {0, 1}) take(pair, leg);
    });
}

}  // namespace sungka::arena
