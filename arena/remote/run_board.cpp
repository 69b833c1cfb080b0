#include "arena/remote/run_board.hpp"

#include <algorithm>

#include "arena/base/log.hpp"
#include "arena/base/machine.hpp"

namespace sungka::arena {
namespace {

constexpr std::chrono::seconds longest_silence{60};

}  // namespace

RunBoard::Turn::Turn(RunBoard& board, std::shared_ptr<WorkerRun> run, std::vector<int> cpus)
    : board_(board), run_(std::move(run)), cpus_(std::move(cpus)) {}

RunBoard::Turn::~Turn() {
    const std::scoped_lock lock(board_.mutex_);
    board_.free_cpus_.insert(board_.free_cpus_.end(), cpus_.begin(), cpus_.end());
    board_.changed_.notify_all();
}

RunBoard::RunBoard(const WorkerSettings& worker, Launcher& host) : worker_(worker), host_(host) {
    const std::vector<int> cpus = allowed_cpus();
    for (int core = 0; core < worker.cores; ++core) free_cpus_.push_back(cpus[core % cpus.size()]);
}

bool RunBoard::hear(const Announcement& announcement) {
    const std::scoped_lock lock(mutex_);
    auto entry = std::ranges::find(entries_, announcement.id,
                                   [](const Entry& known) { return known.run->names().id; });
    const bool is_new = entry == entries_.end();
    if (is_new) {
        if (announcement.ended) return false;
        entry = entries_.insert(entries_.begin(),
                                {std::make_shared<WorkerRun>(announcement, worker_, host_)});
        log::info("Run " + announcement.id + " has begun");
        changed_.notify_all();
    }
    entry->heard = WorkerRun::Clock::now();
    if (announcement.ended) entry->run->end();
    return is_new;
}

void RunBoard::review(bool connected) {
    const std::scoped_lock lock(mutex_);
    const auto now = WorkerRun::Clock::now();
    std::erase_if(entries_, [&](Entry& entry) {
        if (!connected) entry.heard = now;
        const bool is_silent = now - entry.heard > longest_silence;
        if (!is_silent && !entry.run->token().stop_requested()) return false;
        entry.run->end();
        log::info("Run " + entry.run->names().id +
                  (is_silent ? " stopped responding" : " has ended"));
        return true;
    });
    changed_.notify_all();  // a pause may be over
}

std::vector<std::shared_ptr<WorkerRun>> RunBoard::runs() const {
    const std::scoped_lock lock(mutex_);
    std::vector<std::shared_ptr<WorkerRun>> runs;
    for (const Entry& entry : entries_) runs.push_back(entry.run);
    return runs;
}

bool RunBoard::has_other_than(const WorkerRun& run) const {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(entries_, [&](const Entry& entry) {
        return entry.run.get() != &run && entry.run->is_open();
    });
}

RunBoard::Turn RunBoard::take_turn(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    auto next = entries_.end();
    // A run that needs many cores stays first in line until they are free, or it would never play.
    changed_.wait(lock, stop, [&] {
        next =
            std::ranges::find_if(entries_, [](const Entry& entry) { return entry.run->is_open(); });
        return next != entries_.end() && next->run->announcement().cores <= std::ssize(free_cpus_);
    });
    if (stop.stop_requested()) throw Stopped();
    entries_.splice(entries_.end(), entries_, next);
    const auto first_taken = free_cpus_.end() - next->run->announcement().cores;
    std::vector<int> cpus(first_taken, free_cpus_.end());
    free_cpus_.erase(first_taken, free_cpus_.end());
    return {*this, next->run, std::move(cpus)};
}

}  // namespace sungka::arena
