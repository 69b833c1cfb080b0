#include "arena/run/run.hpp"

#include "arena/formats/table.hpp"
#include "arena/run/run_session.hpp"
#include "arena/sandbox/make_launcher.hpp"

namespace sungka::arena {

RunOutcome play_run(Plan plan, const RunOptions& options, RunObserver& observer,
                    const std::stop_token& stop) {
    const RunFolder folder = RunFolder::for_new_run(options.folder, options.folder_suffix);
    std::unique_ptr<Launcher> launcher;
    try {
        launcher = make_launcher(plan, folder.path());
    } catch (...) {
        folder.discard();
        throw;
    }
    return play_run_in(folder, *launcher, std::move(plan), options, observer, stop);
}

RunOutcome play_run_in(const RunFolder& folder, Launcher& launcher, Plan plan,
                       const RunOptions& options, RunObserver& observer,
                       const std::stop_token& stop) {
    std::optional<Store> store;
    std::optional<RunSession> session;
    try {
        format_of(plan).fill_defaults(plan);
        // Stored before the bots are tried, so that a run killed in its first moments resumes.
        Store::create(folder.path(), plan);
        store.emplace(folder.path(), Store::Access::write);
        session.emplace(folder, *store, launcher, options, observer, stop);
        return session->play();
    } catch (...) {
        if (session && session->began()) throw;
        session.reset();
        store.reset();
        folder.discard();
        throw;
    }
}

}  // namespace sungka::arena
