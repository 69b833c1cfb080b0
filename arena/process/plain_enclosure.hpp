/// The enclosure for trusted bots: a process group, registered with the Keeper.
#pragma once

#include "arena/process/enclosure.hpp"
#include "arena/process/keeper.hpp"
#include "arena/process/oom_watch.hpp"
#include "arena/process/process_tree_clock.hpp"

namespace sungka::arena {

class PlainEnclosure : public Enclosure {
public:
    explicit PlainEnclosure(const Keeper& keeper) : keeper_(keeper) {}

    int enter() noexcept override;
    void adopt(pid_t child) override { leader_ = child; }
    Duration cpu_time() override { return clock_.read(leader_); }
    bool is_idle() override { return clock_.is_idle(leader_); }
    bool killed_by_machine(std::optional<int> status) override;
    void kill_all() noexcept override;

protected:
    pid_t leader() const { return leader_; }

private:
    const Keeper& keeper_;
    pid_t leader_ = -1;
    ProcessTreeClock clock_;
    std::int64_t earlier_oom_kills_ = count_oom_kills().count;
};

}  // namespace sungka::arena
