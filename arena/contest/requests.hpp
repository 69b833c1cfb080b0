/// What other threads ask of a contest, kept until the thread that plays it can answer.
#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>

#include "arena/run/run_observer.hpp"
#include "arena/submission/submission.hpp"

namespace sungka::arena {

/// A new version of a submission, or its withdrawal.
struct FieldChange {
    Submission submission;  ///< a withdrawal has only the id
    bool withdraws = false;
    std::promise<ContestEntry> answer;  ///< a withdrawal gets the entry that it took out of play
};

/// Any thread may add a request. After `close`, each request's future throws std::future_error.
class Requests final : public RunObserver {
public:
    /// Adds the changes together, so that all are applied in one pause.
    void add_changes(std::vector<FieldChange> changes);
    std::future<RunView> ask_for_view();

    bool has_changes();
    std::deque<FieldChange> take_changes();

    /// Answers the pending requests for a view.
    void on_tick(const Results& results) override;

    /// Returns when there is a request, after `longest`, or on `stop`.
    void wait(std::chrono::milliseconds longest, const std::stop_token& stop);

    void close();

private:
    std::mutex mutex_;
    std::condition_variable_any arrived_;
    std::deque<FieldChange> changes_;
    std::vector<std::promise<RunView>> views_;
    bool closed_ = false;
};

}  // namespace sungka::arena
