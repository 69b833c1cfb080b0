/// One final of a hosted contest. It is a contest like any other, in a folder of its own, so every
/// command reads it, and it can be archived alone.
#pragma once

#include "arena/contest/hosted/hosting.hpp"

namespace sungka::arena {

class FinalRun final : private RunObserver {
public:
    FinalRun(Hosting& hosting, int number, std::stop_token stop)
        : hosting_(hosting),
          number_(number),
          folder_(hosting.folder_of_final(number)),
          stop_(std::move(stop)) {}

    bool is_stored() const { return path_exists(Store::path_in(folder_)); }

    /// Takes each team's final version as it is now, and copies its files. The programs are those
    /// that passed, so no entry is judged twice.
    void gather_field();

    /// Plays the gathered field, or else the stored run, to the end. Throws Stopped.
    void play(std::function<void(std::optional<std::int64_t> planned_games)> announce);

    void store_results();

private:
    Admission admission_of(const TeamState& state, const Upload& upload, const std::string& id);

    void on_start(const RunStart& start) override;
    void on_played(const Plan& plan, const PairRecord& pair) override;
    void on_counted(const Plan& plan, const PairRecord& pair) override { on_played(plan, pair); }

    Hosting& hosting_;
    int number_;
    std::string folder_;
    std::stop_token stop_;
    std::function<void(std::optional<std::int64_t>)> announce_;
    std::vector<Admission> field_;
    std::vector<int> bots_;  ///< the hosted contest's number for each of the run's bots
    std::optional<RunView> view_;
};

}  // namespace sungka::arena
