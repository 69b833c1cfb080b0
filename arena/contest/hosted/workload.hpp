/// Shares the machine among a hosted contest's checks, pairs and finals.
#pragma once

#include <memory>
#include <mutex>
#include <stop_token>

namespace sungka::arena {

/// A final has the machine to itself, but for checks and one practice pair. On the wall clock other
/// work would take time from a bot, so there no two kinds of work overlap.
class Workload {
public:
    /// The work counts until the last copy is destroyed. Null if it may not begin now.
    using Claim = std::shared_ptr<void>;

    Workload(bool on_wall_clock, bool on_workers)
        : is_exclusive_(on_wall_clock && !on_workers), on_workers_(on_workers) {}

    /// For a check, or other work that needs a core. Both wait for their turn, and throw Stopped.
    Claim claim_core(const std::stop_token& stop);
    Claim claim_final(const std::stop_token& stop);

    /// `slots` is how many pairs could play at once.
    Claim claim_pair(int slots);

    /// Whether only practice may be played.
    bool has_final() const;

    int pairs() const;
    int slots() const;

private:
    Claim count(int& counter);

    const bool is_exclusive_;
    const bool on_workers_;
    mutable std::recursive_mutex mutex_;
    int slots_ = 0;
    int pairs_ = 0;
    int cores_wanted_ = 0;  ///< includes those in use
    int cores_ = 0;
    int finals_wanted_ = 0;
    int finals_ = 0;
};

}  // namespace sungka::arena
