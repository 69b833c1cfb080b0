#include "arena/contest/resume_any.hpp"

#include "arena/contest/contest_files.hpp"

namespace sungka::arena {

RunOutcome resume_any_run(const std::string& path, const RunChanges& changes,
                          const RunOptions& options, RunObserver& observer,
                          const std::stop_token& stop) {
    ContestFiles files(path);
    ObserverList observers{&observer, &files};
    return resume_run(path, changes, options, observers, stop);
}

}  // namespace sungka::arena
