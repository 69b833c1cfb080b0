/// What the routes share beside the contest.
#pragma once

#include <memory>
#include <mutex>

#include "arena/server/urls.hpp"

namespace sungka::arena {

struct LadderFit;

/// Bounds how many of something each owner has under way.
class Permits {
public:
    /// It is held until the last copy is destroyed. Throws Refusal with `excuse`.
    std::shared_ptr<void> take(int owner, int most, const std::string& excuse);

private:
    std::mutex mutex_;
    std::map<int, int> taken_;
};

struct ServerState {
    PublicUrl url;

    /// The pages' files, by their paths.
    std::map<std::string, HttpResponse> pages;

    Permits uploads;     ///< by team
    Permits unpackings;  ///< by team, and 0 for the host
    Permits backups;

    /// Every open page asks for the standings, so their text is made once for each change.
    struct {
        std::mutex mutex;
        std::shared_ptr<const LadderFit> fit;
        std::int64_t revision = 0;
        HttpResponse response;
    } standings;
};

}  // namespace sungka::arena
