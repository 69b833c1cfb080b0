/// Uploads and teams as JSON, for the team itself and for the host.
#pragma once

#include "arena/server/call.hpp"

namespace sungka::arena {

std::optional<std::string> time_or_null(std::optional<Moment> time);
std::optional<std::string> text_or_null(const std::string& text);

/// Takes the queue and the ratings once, for many uploads.
class UploadViews {
public:
    explicit UploadViews(const HostedContest& contest);

    JsonObject of(const TeamState& state, const Upload& upload) const;

    const std::vector<CheckQueue::Place> queue;

private:
    const HostedContest& contest_;
    std::shared_ptr<const LadderFit> fit_;
    std::map<std::int64_t, std::size_t> places_;  ///< by upload
    int checking_ = 0;
};

/// With its checks.
JsonObject upload_json(const HostedContest& contest, const TeamState& state, std::int64_t id);

JsonObject team_json(const HostedContest& contest, const TeamState& state);

JsonObject milestone_json(const Milestone& milestone);

}  // namespace sungka::arena
