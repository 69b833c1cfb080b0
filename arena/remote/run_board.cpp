#include "arena/remote/run_board.hpp"

#include <algorithm>

#include "arena/base/log.hpp"
#include "arena/base/machine.hpp"

namespace sungka::arena {
namespace {

constexpr std::chrono::seconds longest_silence{60};

bool is_left_by_all(const std::shared_ptr<WorkerRun>& run) {
    return run.use_count() == 1;
}

}  // namespace

RunBoard::Turn::Turn(RunBoard& board, std::shared_ptr<WorkerRun> run, std::vector<int> cpus)
    : board_(board), run_(std::move(run)), cpus_(std::move(cpus)) {}

RunBoard::Turn::~Turn() {
    const std::scoped_lock lock(board_.mutex_);
    board_.free_cpus_.insert(board_.free_cpus_.end(), cpus_.begin(), cpus_.end());
    board_.changed_.notify_all();
}

RunBoard::RunBoard(const WorkerSettings& worker, Launcher& host)
    : worker_(worker), host_(host), cache_(file_cache_of(worker)) {
    const std::vector<int> cpus = allowed_cpus();
    for (int core = 0; core < worker.cores; ++core) free_cpus_.push_back(cpus[core % cpus.size()]);
    cache_.trim();
}

RunBoard::~RunBoard() {
    entries_.clear();
    ended_.clear();
    cache_.trim();
}

bool RunBoard::hear(const Announcement& announcement) {
    const std::scoped_lock lock(mutex_);
    auto entry = std::ranges::find(entries_, announcement.id,
                                   [](const Entry& known) { return known.run->names().id; });
    const bool is_new = entry == entries_.end();
    if (is_new) {
        if (announcement.ended) return false;
        entry = entries_.insert(
            entries_.begin(), {std::make_shared<WorkerRun>(announcement, worker_, host_, cache_)});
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
        ended_.push_back(std::move(entry.run));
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

void RunBoard::tidy() {
    std::vector<std::shared_ptr<WorkerRun>> left;
    {
        const std::scoped_lock lock(mutex_);
        for (auto& run : ended_) {
            if (is_left_by_all(run)) left.push_back(std::move(run));
        }
        std::erase(ended_, nullptr);
    }
    bool has_let_go = !left.empty();
    left.clear();
    for (const auto& run : runs()) {
        has_let_go = run->remove_idle_copies(WorkerRun::Clock::now()) || has_let_go;
    }
    has_let_go ? cache_.trim() : cache_.trim_if_due();
}

RunBoard::Turn RunBoard::take_turn(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    auto next = entries_.end();
    // A run that needs many cores stays first in line until they are free, or it would never play.
    const auto can_play = [&] {
        next =
            std::ranges::find_if(entries_, [](const Entry& entry) { return entry.run->is_open(); });
        return next != entries_.end() && next->run->announcement().cores <= std::ssize(free_cpus_);
    };
    const auto can_tidy = [&] {
        return !free_cpus_.empty() && std::ranges::any_of(ended_, is_left_by_all);
    };
    while (changed_.wait(lock, stop, [&] { return can_play() || can_tidy(); }) && !can_play()) {
        lock.unlock();
        tidy();
        lock.lock();
    }
    if (stop.stop_requested()) throw Stopped();
    entries_.splice(entries_.end(), entries_, next);
    const auto first_taken = free_cpus_.end() - next->run->announcement().cores;
    std::vector<int> cpus(first_taken, free_cpus_.end());
    free_cpus_.erase(first_taken, free_cpus_.end());
    return {*this, next->run, std::move(cpus)};
}

}  // namespace sungka::arena
