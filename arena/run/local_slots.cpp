#include "arena/run/local_slots.hpp"

#include "arena/base/errors.hpp"
#include "arena/base/machine.hpp"
#include "arena/openings/opening_finder.hpp"
#include "arena/referee/pair_runner.hpp"

namespace sungka::arena {
namespace {

/// Large enough that a slot keeps playing while the run's thread waits for the disk, and that quick
/// pairs share one wake-up and one commit.
constexpr std::size_t queued_per_slot = 32;
constexpr std::chrono::milliseconds collect_interval{40};

}  // namespace

LocalSlots::LocalSlots(const SlotCpus& cpus, Launcher& launcher, Transcript* transcript)
    : launcher_(launcher), transcript_(transcript), slot_count_(cpus.size()) {
    for (const std::vector<int>& own : cpus) {
        threads_.emplace_back([this, own](const std::stop_token& stop) { work(stop, own); });
    }
}

LocalSlots::~LocalSlots() {
    for (std::jthread& thread : threads_) thread.request_stop();
}

std::size_t LocalSlots::capacity() const {
    return queued_per_slot * slot_count_;
}

void LocalSlots::submit(PairJob pair_job) {
    enqueue(std::move(pair_job));
}

void LocalSlots::submit_search(const OpeningSearch& search) {
    enqueue(search);
}

void LocalSlots::enqueue(Job job) {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(job));
    work_waits_.notify_one();
}

std::vector<PairRecord> LocalSlots::collect() {
    std::unique_lock lock(mutex_);
    owner_waits_.wait_for(lock, collect_interval, [this] { return needs_attention(); });
    if (failure_ && finished_.empty()) std::rethrow_exception(failure_);
    return std::exchange(finished_, {});
}

std::vector<SearchResult> LocalSlots::take_search_results() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(search_results_, {});
}

void LocalSlots::finish() {
    {
        const std::scoped_lock lock(mutex_);
        finishing_ = true;
    }
    for (std::jthread& thread : threads_) thread.request_stop();
    for (std::jthread& thread : threads_) thread.join();
}

void LocalSlots::work(const std::stop_token& stop, const std::vector<int>& cpus) {
    try {
        if (!cpus.empty()) pin_this_thread(cpus);
        PairRunner runner(launcher_, stop, transcript_);
        OpeningFinder finder(stop);
        try {
            while (const auto job = take_job(stop)) {
                if (const auto* pair_job = std::get_if<PairJob>(&*job)) {
                    hand_in(runner.play(*pair_job));
                } else {
                    hand_in(finder.find(std::get<OpeningSearch>(*job)));
                }
            }
        } catch (const Stopped&) {
            // The pair in play is dropped, and a resume plays it again.
        }
        if (is_finishing()) runner.close();
    } catch (...) {
        const std::scoped_lock lock(mutex_);
        if (!failure_) failure_ = std::current_exception();
        owner_waits_.notify_one();
    }
}

std::optional<LocalSlots::Job> LocalSlots::take_job(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    work_waits_.wait(lock, stop, [this] { return !waiting_.empty() && !failure_; });
    if (stop.stop_requested()) return std::nullopt;
    Job job = std::move(waiting_.front());
    waiting_.pop_front();
    return job;
}

void LocalSlots::hand_in(PairRecord pair) {
    const std::scoped_lock lock(mutex_);
    finished_.push_back(std::move(pair));
    if (needs_attention()) owner_waits_.notify_one();
}

void LocalSlots::hand_in(SearchResult result) {
    const std::scoped_lock lock(mutex_);
    search_results_.push_back(std::move(result));
    if (needs_attention()) owner_waits_.notify_one();
}

bool LocalSlots::is_finishing() {
    const std::scoped_lock lock(mutex_);
    return finishing_;
}

bool LocalSlots::needs_attention() const {
    const bool has_results = !finished_.empty() || !search_results_.empty();
    return failure_ || (has_results && waiting_.size() < capacity() / 4);
}

}  // namespace sungka::arena
