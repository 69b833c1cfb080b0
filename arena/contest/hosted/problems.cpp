#include "arena/contest/hosted/problems.hpp"

#include "arena/base/log.hpp"

namespace sungka::arena {
namespace {

constexpr std::chrono::minutes problem_lifetime{2};
constexpr std::size_t most_problems = 100;

}  // namespace

void Problems::report(const std::string& problem) {
    const std::scoped_lock lock(mutex_);
    forget_old();
    if (!last_seen_.contains(problem)) {
        if (last_seen_.size() >= most_problems) return;
        log::error(problem);
    }
    last_seen_[problem] = std::chrono::steady_clock::now();
}

std::vector<std::string> Problems::recent() const {
    const std::scoped_lock lock(mutex_);
    forget_old();
    std::vector<std::string> problems;
    problems.reserve(last_seen_.size());
    for (const auto& [problem, time] : last_seen_) problems.push_back(problem);
    return problems;
}

void Problems::forget_old() const {
    const auto oldest = std::chrono::steady_clock::now() - problem_lifetime;
    std::erase_if(last_seen_, [&](const auto& each) { return each.second < oldest; });
}

}  // namespace sungka::arena
