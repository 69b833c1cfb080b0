#include "arena/server/server_state.hpp"

#include "arena/contest/hosted/refusal.hpp"

namespace sungka::arena {

std::shared_ptr<void> Permits::take(int owner, int most, const std::string& excuse) {
    const std::scoped_lock lock(mutex_);
    if (taken_[owner] >= most)
        throw Refusal(excuse, Refusal::Cause::too_many, std::chrono::seconds(2));
    ++taken_[owner];
    return {this, [owner](Permits* permits) {
                const std::scoped_lock returning(permits->mutex_);
                --permits->taken_[owner];
            }};
}

}  // namespace sungka::arena
