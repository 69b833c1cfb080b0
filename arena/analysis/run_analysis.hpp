/// The analysis of a stored run by one judge. It only reads the run's games, so the run may be
/// live.
#pragma once

#include <set>

#include "arena/analysis/judge_settings.hpp"
#include "arena/analysis/judged_game.hpp"
#include "arena/store/analysis_store.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {

/// Whose moves are wanted. An empty set means all.
struct MoveSelection {
    std::set<std::int64_t> games;
    std::set<int> bots;
};

/// One side of one game.
struct JudgedSide {
    std::int64_t game;
    const GameRecord& record;
    Side side;
    std::vector<JudgedMove> moves;

    int bot() const { return record.entrants[index_of(side)]; }
};

class RunAnalysis {
public:
    /// Called about ten times a second, with counts of the games that had to be judged.
    using Progress = std::function<void(std::int64_t done, std::int64_t total)>;

    /// `store` must outlive it.
    RunAnalysis(const std::string& folder, const Store& store, JudgeSettings judge,
                std::stop_token stop);

    void forget_verdicts() { verdicts_.forget_verdicts(); }

    /// Judges what is selected and not yet stored. Whatever it throws, the finished games are kept.
    void judge(const MoveSelection& selection, int concurrency, const Progress& progress);

    /// Visits each selected game that has verdicts, in schedule order, with those of its sides.
    void for_each_game(const MoveSelection& selection,
                       const std::function<void(std::span<const JudgedSide>)>& visit) const;

    const Plan& plan() const { return store_.plan(); }
    std::string judge_description() const { return judge_.description(); }

private:
    using GameVisitor = std::function<void(std::int64_t, const GameRecord&, std::vector<Side>)>;
    void for_each_selected(const MoveSelection& selection, const GameVisitor& visit) const;

    const Store& store_;
    JudgeSettings judge_;
    std::stop_token stop_;
    AnalysisStore verdicts_;
};

}  // namespace sungka::arena
