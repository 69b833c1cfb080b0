#include "arena/contest/requests.hpp"

#include <algorithm>
#include <utility>

#include "arena/formats/view.hpp"

namespace sungka::arena {

void Requests::add_changes(std::vector<FieldChange> changes) {
    const std::scoped_lock lock(mutex_);
    if (!closed_) std::ranges::move(changes, std::back_inserter(changes_));
    arrived_.notify_one();
}

std::future<RunView> Requests::ask_for_view() {
    std::promise<RunView> answer;
    std::future<RunView> view = answer.get_future();
    const std::scoped_lock lock(mutex_);
    if (!closed_) views_.push_back(std::move(answer));
    arrived_.notify_one();
    return view;
}

bool Requests::has_changes() {
    const std::scoped_lock lock(mutex_);
    return !changes_.empty();
}

std::deque<FieldChange> Requests::take_changes() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(changes_, {});
}

void Requests::on_tick(const Results& results) {
    std::unique_lock lock(mutex_);
    std::vector<std::promise<RunView>> waiting = std::exchange(views_, {});
    lock.unlock();
    if (waiting.empty()) return;
    const RunView view = view_of(results);
    for (std::promise<RunView>& answer : waiting) answer.set_value(view);
}

void Requests::wait(std::chrono::milliseconds longest, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    arrived_.wait_for(lock, stop, longest, [this] { return !changes_.empty() || !views_.empty(); });
}

void Requests::close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    changes_.clear();
    views_.clear();
}

}  // namespace sungka::arena
