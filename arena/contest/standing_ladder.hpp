/// Plays a standing ladder, and takes and withdraws its versions between two batches of games.
#pragma once

#include "arena/contest/intake.hpp"
#include "arena/contest/requests.hpp"
#include "arena/run/run_session.hpp"

namespace sungka::arena {

/// Games pause while submissions are built, so that no compiler takes CPU time from a bot.
class StandingLadder {
public:
    StandingLadder(RunSession& session, const Intake& intake, Requests& requests,
                   std::stop_token stop)
        : session_(session), intake_(intake), requests_(requests), stop_(std::move(stop)) {}

    /// Ends only by throwing: Stopped on request, or an error. `poll` is as for
    /// Contest::run_ladder.
    void run(const std::function<void()>& poll);

private:
    /// Returns whether pairs are left to play.
    bool play(const std::function<void()>& poll);

    /// Each change must be for a different submission. Returns whether the field has changed.
    bool apply(std::vector<FieldChange> changes);
    bool needs_building(FieldChange& version, const Plan& plan) const;

    RunSession& session_;
    const Intake& intake_;
    Requests& requests_;
    std::stop_token stop_;
};

}  // namespace sungka::arena
