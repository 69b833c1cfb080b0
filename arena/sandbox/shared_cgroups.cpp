#include "arena/sandbox/shared_cgroups.hpp"

#include <atomic>
#include <mutex>
#include <optional>

namespace sungka::arena {

struct SharedCgroups::Shared {
    std::mutex mutex;
    int users = 0;
    std::optional<CgroupTree> tree;
    std::optional<LocalLauncher> launcher;
    std::atomic<std::int64_t> names = 0;
};

SharedCgroups::Shared& SharedCgroups::shared() {
    static Shared one;
    return one;
}

SharedCgroups::SharedCgroups() {
    const std::scoped_lock lock(shared().mutex);
    if (shared().users == 0) {
        shared().tree.emplace();
        shared().launcher.emplace([] { shared().tree->remove(); });
    }
    ++shared().users;
}

SharedCgroups::~SharedCgroups() {
    const std::scoped_lock lock(shared().mutex);
    if (--shared().users == 0) shared().launcher.reset();
}

const CgroupTree& SharedCgroups::tree() const {
    return *shared().tree;
}

LocalLauncher& SharedCgroups::launcher() const {
    return *shared().launcher;
}

std::string SharedCgroups::new_name() const {
    return "job-" + std::to_string(++shared().names);
}

}  // namespace sungka::arena
