/// What has gone wrong lately in a hosted contest, for its host.
#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <string>
#include <vector>

namespace sungka::arena {

/// Whatever fails is tried again, so a problem that is not reported again has passed.
class Problems {
public:
    /// Logs it, unless it is known.
    void report(const std::string& problem);

    std::vector<std::string> recent() const;

private:
    void forget_old() const;

    mutable std::mutex mutex_;
    mutable std::map<std::string, std::chrono::steady_clock::time_point> last_seen_;
};

}  // namespace sungka::arena
