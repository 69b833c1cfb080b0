#include "arena/contest/hosted/workload.hpp"

#include <algorithm>
#include <array>

#include "arena/base/errors.hpp"
#include "arena/base/sleep.hpp"

namespace sungka::arena {
namespace {

constexpr std::chrono::milliseconds claim_interval{50};

}  // namespace

Workload::Claim Workload::claim_core(const std::stop_token& stop) {
    const Claim wanted = count(cores_wanted_);
    do {
        const std::scoped_lock lock(mutex_);
        if (is_exclusive_ && (pairs_ > 0 || finals_wanted_ > 0)) continue;
        return std::make_shared<std::array<Claim, 2>>(std::array{wanted, count(cores_)});
    } while (sleep_for(claim_interval, stop));
    throw Stopped();
}

Workload::Claim Workload::claim_final(const std::stop_token& stop) {
    const Claim wanted = count(finals_wanted_);
    do {
        const std::scoped_lock lock(mutex_);
        if (!on_workers_ && (pairs_ > 0 || (is_exclusive_ && cores_ > 0))) continue;
        return std::make_shared<std::array<Claim, 2>>(std::array{wanted, count(finals_)});
    } while (sleep_for(claim_interval, stop));
    throw Stopped();
}

Workload::Claim Workload::claim_pair(int slots) {
    const std::scoped_lock lock(mutex_);
    slots_ = slots;
    if (finals_wanted_ > finals_ || (is_exclusive_ && cores_wanted_ + finals_ > 0)) return nullptr;
    const int room = finals_ > 0 ? 1 : on_workers_ ? slots : slots - cores_;
    return slots > 0 && pairs_ < std::max(room, 1) ? count(pairs_) : nullptr;
}

bool Workload::has_final() const {
    const std::scoped_lock lock(mutex_);
    return finals_wanted_ > 0;
}

int Workload::pairs() const {
    const std::scoped_lock lock(mutex_);
    return pairs_;
}

int Workload::slots() const {
    const std::scoped_lock lock(mutex_);
    return slots_;
}

Workload::Claim Workload::count(int& counter) {
    const std::scoped_lock lock(mutex_);
    ++counter;
    return {&counter, [this](int* counted) {
                const std::scoped_lock ending(mutex_);
                --*counted;
            }};
}

}  // namespace sungka::arena
