#include "arena/openings/openings.hpp"

#include <cassert>

#include "arena/base/digest.hpp"

namespace sungka::arena {
namespace {

constexpr std::int64_t kept_from_stream = 4096;

}  // namespace

Openings::Openings(const Plan& plan) : plan_(plan), first_(plan.book) {
    assert(plan.openings != OpeningKind::balanced);
    if (plan.openings == OpeningKind::random) {
        restart_stream();
        if (advance_to(0)) return;
    }
    // On the smallest boards four moves can decide every game, so only the start position is left.
    if (first_.empty()) first_ = {Position(plan.rules)};
    Random(derive_seed(plan.seed, "book", 0)).shuffle(first_);
    count_ = std::ssize(first_);
}

Openings::Choice Openings::at(std::int64_t number) {
    if (!count_ && number >= drawn_ && !advance_to(number)) count_ = drawn_;
    const std::int64_t index = count_ ? number % *count_ : number;
    if (index < std::ssize(first_)) return {first_[index], index != number};
    if (index < drawn_ - 1) restart_stream();
    advance_to(index);
    return {latest_, index != number};
}

void Openings::restart_stream() {
    stream_.emplace(plan_.rules, derive_seed(plan_.seed, "openings", 0));
    drawn_ = 0;
}

bool Openings::advance_to(std::int64_t number) {
    for (; drawn_ <= number; ++drawn_) {
        const auto position = stream_->next();
        if (!position) return false;
        latest_ = *position;
        if (drawn_ == std::ssize(first_) && drawn_ < kept_from_stream) first_.push_back(latest_);
    }
    return true;
}

}  // namespace sungka::arena
