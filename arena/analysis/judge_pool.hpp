/// Judges games on several threads, each with a judge of its own.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "arena/analysis/judge_settings.hpp"
#include "arena/store/analysis_store.hpp"

namespace sungka::arena {

/// Destroying it drops the games that are not finished.
class JudgePool {
public:
    struct Job {
        GameRecord game;
        std::optional<Side> only;
    };

    struct Finished {
        std::int64_t games = 0;
        std::vector<SideVerdicts> sides;
        std::exception_ptr failure;
    };

    /// `settings` must outlive it.
    JudgePool(const JudgeSettings& settings, const Rules& rules, int threads);
    ~JudgePool();

    bool has_room();
    void submit(Job job);

    /// Waits a tenth of a second, or until the work runs low, so that one commit takes many games.
    Finished collect();

private:
    void work(const JudgeSettings& settings, const Rules& rules, const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any job_added_;
    std::condition_variable job_finished_;
    std::deque<Job> jobs_;
    std::size_t unfinished_ = 0;
    Finished finished_;
    std::vector<std::jthread> threads_;
};

}  // namespace sungka::arena
