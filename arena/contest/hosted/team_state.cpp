#include "arena/contest/hosted/team_state.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/contest/hosted/hosting_options.hpp"

namespace sungka::arena {
namespace {

/// Each upload counts as this much at least, which bounds their number.
constexpr std::int64_t least_counted_size = 64 * kibibyte;

template <class Test>
const Upload* newest_upload(const std::vector<Upload>& uploads, Test test) {
    const auto found = std::find_if(uploads.rbegin(), uploads.rend(), test);
    return found == uploads.rend() ? nullptr : &*found;
}

/// Games end as soon as the outcome is certain.
MilestoneProgress progress_in(const Milestone& milestone, const TeamState& state) {
    const auto needed = static_cast<std::int64_t>(
        std::ceil(4 * milestone.score * static_cast<double>(milestone.pairs) - 1e-9));
    const std::string stream = milestone.stream();
    MilestoneProgress progress;
    std::set<int> seen;
    for (auto upload = state.uploads.rbegin(); upload != state.uploads.rend(); ++upload) {
        if (!upload->bot || state.is_late(upload->received) || !seen.insert(*upload->bot).second)
            continue;
        const Version& version = *state.version(*upload->bot);
        MilestoneTry attempt{stream, version.program_key};
        for (const MilestoneTry& stored : state.tries) {
            if (stored.program_key == attempt.program_key && stored.milestone == stream)
                attempt = stored;
        }
        if (attempt.quarters >= needed)
            return {.earned = true, .upload = upload->id, .best = attempt};
        if (attempt.pairs > 0 && (!progress.upload || attempt.quarters > progress.best.quarters)) {
            progress.upload = upload->id;
            progress.best = attempt;
        }
        if (attempt.quarters + 4 * (milestone.pairs - attempt.pairs) < needed) continue;
        progress.pending = state.is_active();
        if (version.released && !progress.next_bot) {
            progress.next_bot = version.bot;
            progress.next = attempt;
        }
    }
    return progress;
}

}  // namespace

void TeamState::derive(const HostingSettings& settings) {
    deadline = team.deadline ? team.deadline : settings.deadline;
    const auto counts = [&](const Upload& each) { return each.bot && !is_late(each.received); };
    if (const Upload* newest = newest_upload(uploads, counts))
        final = newest_on_time_pass = newest->id;
    if (const Upload* pinned = upload(team.pinned.value_or(0));
        pinned != nullptr && counts(*pinned))
        final = pinned->id;

    const auto may_play = [&](const Upload& each) {
        return each.bot && version(*each.bot)->released;
    };
    if (const Upload* newest = newest_upload(uploads, may_play); newest != nullptr && is_active())
        bot_in_play = newest->bot;

    for (const Upload& each : uploads) {
        if (each.verdict == Verdict::none && !is_skipped(each)) to_check.push_back(each.id);
        stored_bytes += std::max(each.bytes, least_counted_size);
    }
    std::ranges::sort(to_check, std::greater(), [&](std::int64_t id) {
        return std::tuple(id == team.pinned, !is_late(upload(id)->received), id);
    });
    for (const Version& each : versions) stored_bytes += each.bytes;
    storage_limit = std::int64_t{team.storage_mb.value_or(settings.quota.storage_mb)} * mebibyte;
    for (const Milestone& milestone : settings.milestones)
        milestones.push_back(progress_in(milestone, *this));
}

const Upload* TeamState::upload(std::int64_t id) const {
    const auto found = std::ranges::lower_bound(uploads, id, {}, &Upload::id);
    return found != uploads.end() && found->id == id ? &*found : nullptr;
}

const Version* TeamState::version(int bot) const {
    const auto found = std::ranges::lower_bound(versions, bot, {}, &Version::bot);
    return found != versions.end() && found->bot == bot ? &*found : nullptr;
}

const Upload* TeamState::upload_of(int bot) const {
    return newest_upload(uploads, [&](const Upload& each) { return each.bot == bot; });
}

const Upload* TeamState::newest_on_time() const {
    return newest_upload(uploads, [&](const Upload& each) { return !is_late(each.received); });
}

bool TeamState::is_skipped(const Upload& upload) const {
    return upload.verdict == Verdict::none && upload.id < newest_on_time_pass &&
           upload.id != team.pinned;
}

std::string TeamState::final_reason() const {
    if (team.withdrawn) return "The host has withdrawn your team, so it does not enter the final.";
    if (!is_active()) return "This team has no member, so it does not enter the final.";
    if (final && final == team.pinned) return "You pinned it.";
    std::string reason = final             ? "It is your newest on-time upload that passed."
                         : uploads.empty() ? "You have not uploaded a bot yet."
                         : newest_on_time() == nullptr ? "All your uploads are late."
                                                       : "None of your on-time uploads has passed.";
    if (const Upload* pinned = upload(team.pinned.value_or(0))) {
        reason += fmt::format(" The pinned upload {} {}.", pinned->id,
                              is_late(pinned->received)          ? "is late"
                              : pinned->verdict == Verdict::none ? "takes its place if it passes"
                                                                 : "was rejected");
    } else if (!to_check.empty() && !is_late(upload(to_check[0])->received)) {
        reason += fmt::format(" Upload {} enters if it passes its check.", to_check[0]);
    }
    return reason;
}

int TeamState::versions_left(const HostingSettings& settings, Moment now) const {
    const auto used = std::ranges::count_if(
        versions, [&](const Version& each) { return each.released > now - std::chrono::days(1); });
    return std::max(0, settings.quota.versions_a_day - static_cast<int>(used));
}

std::optional<int> TeamState::version_to_release(const HostingSettings& settings,
                                                 Moment now) const {
    const int left = versions_left(settings, now);
    if (left == 0 || std::ranges::all_of(
                         versions, [](const Version& each) { return each.released.has_value(); }))
        return std::nullopt;
    const auto waits = [&](const Upload* each) {
        return each != nullptr && each->bot && !version(*each->bot)->released;
    };
    const Upload* newest =
        newest_upload(uploads, [](const Upload& each) { return each.bot.has_value(); });
    for (const Upload* wanted : {newest, upload(final.value_or(0))}) {
        if (waits(wanted)) return wanted->bot;
    }
    // Older versions wait only for milestones, and leave half of the quota to new work.
    if (2 * left <= settings.quota.versions_a_day ||
        std::ranges::none_of(milestones, &MilestoneProgress::pending))
        return std::nullopt;
    const Upload* older = newest_upload(
        uploads, [&](const Upload& each) { return waits(&each) && !is_late(each.received); });
    return older != nullptr ? older->bot : std::nullopt;
}

}  // namespace sungka::arena
