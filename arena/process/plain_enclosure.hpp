/// The enclosure for trusted bots: a process group, which the keeper knows of.
#pragma once

#include "arena/process/enclosure.hpp"
#include "arena/process/family_clock.hpp"
#include "arena/process/keeper.hpp"

namespace sungka::arena {

class PlainEnclosure : public Enclosure {
public:
    explicit PlainEnclosure(const Keeper& keeper) : keeper_(keeper) {}

    int enter() noexcept override;
    void adopt(pid_t child) override { leader_ = child; }
    Duration cpu_time() override { return clock_.read(leader_); }
    void kill_all() noexcept override;

private:
    const Keeper& keeper_;
    pid_t leader_ = -1;
    FamilyClock clock_;
};

}  // namespace sungka::arena
