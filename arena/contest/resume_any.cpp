#include "arena/contest/resume_any.hpp"

#include "arena/contest/contest_files.hpp"
#include "arena/contest/stored_contest.hpp"

namespace sungka::arena {
namespace {

void update_contest_in(const std::string& path) {
    const RunFolder folder = RunFolder::of_existing_run(path);
    Store store(path, Store::Access::write);
    update_stored_contest(folder, store);
}

}  // namespace

RunOutcome resume_any_run(const std::string& path, const RunChanges& changes, RunOptions options,
                          RunObserver& observer, const std::stop_token& stop) {
    if (!Store(path, Store::Access::read).plan().contest)
        return resume_run(path, changes, options, observer, stop);
    update_contest_in(path);
    options.site = true;
    ContestFiles files(path);
    ObserverList observers{&observer, &files};
    RunOutcome outcome = resume_run(path, changes, options, observers, stop);
    if (!outcome.failure) update_contest_in(path);  // the house bots may have gained files
    return outcome;
}

bool holds_final(const std::string& path) {
    const Store store(path, Store::Access::read);
    return store.plan().contest && !store.plan().contest->standing;
}

}  // namespace sungka::arena
