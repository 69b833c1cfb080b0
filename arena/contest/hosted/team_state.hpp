/// A team at one moment, and what follows from its uploads: what is late, what plays, and what
/// counts.
#pragma once

#include <vector>

#include "arena/model/hosted_records.hpp"

namespace sungka::arena {

struct HostingSettings;
struct Milestone;

struct MilestoneProgress {
    bool earned = false;
    std::optional<std::int64_t> upload;  ///< the best try's
    MilestoneTry best;

    bool pending = false;  ///< a version may still earn it

    /// The try that is to go on, if its version may play now.
    std::optional<int> next_bot;
    MilestoneTry next;
};

/// Nothing that is derived is stored, so that moving a deadline changes all of it.
struct TeamState {
    Team team;
    std::vector<Person> members;
    std::vector<Upload> uploads;    ///< oldest first
    std::vector<Version> versions;  ///< oldest first
    std::vector<MilestoneTry> tries;

    // `derive` sets these from the fields above.
    std::optional<Moment> deadline;
    std::int64_t newest_on_time_pass = 0;
    std::optional<std::int64_t> final;
    std::optional<int> bot_in_play;
    std::vector<std::int64_t> to_check;         ///< the most urgent first
    std::vector<MilestoneProgress> milestones;  ///< in the order of the settings
    std::int64_t stored_bytes = 0;
    std::int64_t storage_limit = 0;

    void derive(const HostingSettings& settings);

    /// Whether it plays on the ladder and in a final.
    bool is_active() const { return !team.withdrawn && (team.from_folder || !members.empty()); }

    /// Null if it is not this team's.
    const Upload* upload(std::int64_t id) const;
    const Version* version(int bot) const;

    /// The newest upload of a version.
    const Upload* upload_of(int bot) const;
    const Upload* newest_on_time() const;

    bool is_late(Moment time) const { return deadline && time > *deadline; }
    bool is_skipped(const Upload& upload) const;

    /// A sentence for the team.
    std::string final_reason() const;

    int versions_left(const HostingSettings& settings, Moment now) const;

    /// A version that has waited for the quota, and may play now.
    std::optional<int> version_to_release(const HostingSettings& settings, Moment now) const;
};

}  // namespace sungka::arena
