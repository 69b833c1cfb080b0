#include "arena/base/sleep.hpp"

#include <condition_variable>
#include <mutex>

namespace sungka::arena {

bool sleep_for(std::chrono::steady_clock::duration time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    return !stop.stop_requested();
}

}  // namespace sungka::arena
