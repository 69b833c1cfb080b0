#include "arena/contest/contest_files.hpp"

#include "arena/base/files.hpp"
#include "arena/report/grades.hpp"
#include "arena/store/run_folder.hpp"

namespace sungka::arena {

void ContestFiles::on_counted(const Plan& plan, const PairRecord& pair) {
    if (plan.contest) private_.count_forfeits(plan, pair);
}

void ContestFiles::on_pause(const Plan& plan) {
    if (!plan.contest) return;
    private_.write_summaries(plan);
    if (plan.contest->standing) write_file(aliases_path_, aliases_csv(plan), Readers::owner);
}

void ContestFiles::on_end(const RunOutcome& outcome) {
    on_pause(outcome.view.plan);
    if (const auto path = grades_path(outcome))
        write_file(*path, grades_csv(outcome.view), Readers::owner);
}

Transcript::ErrorSink ContestFiles::error_sink(const Plan& plan) {
    if (!plan.contest) return {};
    // The slots' threads get a copy of the entries, because the stored plan changes during play.
    return [this, contest = *plan.contest](const Transcript::Speaker& from, std::string_view text) {
        if (const ContestEntry* entry = contest.find(from.bot)) {
            private_.add_error_output(entry->submission, from.occasion, text);
        }
    };
}

std::optional<std::string> grades_path(const RunOutcome& outcome) {
    const auto& contest = outcome.view.plan.contest;
    if (!outcome.finished || !contest || contest->standing) return std::nullopt;
    return outcome.folder + '/' + std::string(RunFolder::grades_name);
}

}  // namespace sungka::arena
