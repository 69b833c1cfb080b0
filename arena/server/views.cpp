#include "arena/server/views.hpp"

#include <algorithm>

#include "arena/contest/hosted/practice.hpp"

namespace sungka::arena {
namespace {

std::string_view status_of(const TeamState& state, const Upload& upload, bool is_checking) {
    if (upload.verdict != Verdict::none)
        return upload.verdict == Verdict::passed ? "passed" : "rejected";
    return state.is_skipped(upload) ? "skipped" : is_checking ? "checking" : "queued";
}

std::optional<std::string_view> ladder_status(const TeamState& state, const Version* version) {
    if (version == nullptr) return std::nullopt;
    if (version->bot == state.bot_in_play) return "playing";
    const bool is_newer = !state.bot_in_play || state.upload_of(version->bot)->id >
                                                    state.upload_of(*state.bot_in_play)->id;
    return !version->released && is_newer ? "waiting" : "retired";
}

std::optional<std::string> language_title(const Hosting& hosting, const std::string& name) {
    const std::vector<Recipe>& recipes = hosting.settings.contest.admission.recipes;
    const auto recipe = std::ranges::find(recipes, name, &Recipe::name);
    return text_or_null(recipe == recipes.end() ? name : recipe->title);
}

JsonObject progress_json(const Milestone& milestone, const MilestoneProgress& progress) {
    const MilestoneTry& best = progress.best;
    return milestone_json(milestone)
        .add("earned", progress.earned)
        .add("pending", progress.pending)
        .add("submission", progress.upload)
        .add("played", best.pairs)
        .add("share", best.pairs > 0 ? std::optional(static_cast<double>(best.quarters) /
                                                     static_cast<double>(4 * best.pairs))
                                     : std::nullopt);
}

}  // namespace

std::optional<std::string> time_or_null(std::optional<Moment> time) {
    return time ? std::optional(moment_text(*time)) : std::nullopt;
}

std::optional<std::string> text_or_null(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

UploadViews::UploadViews(const HostedContest& contest)
    : queue(contest.checks.places()), contest_(contest), fit_(contest.ratings.latest()) {
    for (std::size_t index = 0; index < queue.size(); ++index) {
        places_[queue[index].upload] = index;
        checking_ += queue[index].is_checking ? 1 : 0;
    }
}

JsonObject UploadViews::of(const TeamState& state, const Upload& upload) const {
    const auto index = places_.find(upload.id);
    const CheckQueue::Place* place =
        index == places_.end() || upload.verdict != Verdict::none ? nullptr : &queue[index->second];
    const bool is_checking = place != nullptr && place->is_checking;
    const Version* version = upload.bot ? state.version(*upload.bot) : nullptr;
    const RatedBot rating = upload.bot ? fit_->of(*upload.bot) : RatedBot{};
    const auto if_rated = [&](double figure) {
        return rating.games > 0 ? std::optional(figure) : std::nullopt;
    };
    return JsonObject()
        .add("id", upload.id)
        .add("sha256", upload.sha256)
        .add("received", moment_text(upload.received))
        .add("late", state.is_late(upload.received))
        .add("team", state.team.name)
        .add("sender", upload.sender)
        .add("filename", upload.filename)
        .add("bytes", upload.bytes)
        .add("status", status_of(state, upload, is_checking))
        .add("queue_place", place != nullptr && !is_checking
                                ? std::optional(index->second + 1 - checking_)
                                : std::nullopt)
        .add("delay", text_or_null(place != nullptr ? place->delay : ""))
        .add("reason", text_or_null(upload.rejection))
        .add("language", language_title(contest_.hosting, upload.language))
        .add("version", version != nullptr ? std::optional(version->number) : std::nullopt)
        .add("ladder", ladder_status(state, version))
        .add("games", rating.games)
        .add("elo", if_rated(rating.elo))
        .add("error95", if_rated(rating.error95))
        .add("bound", rating.bound);
}

JsonObject upload_json(const HostedContest& contest, const TeamState& state, std::int64_t id) {
    const Upload& upload = *state.upload(id);
    const ContestStore::Report report = upload.verdict == Verdict::none
                                            ? ContestStore::Report{}
                                            : contest.hosting.store.report_on(id);
    return UploadViews(contest).of(state, upload).merge(JsonObject::from_text(report.checks));
}

JsonObject team_json(const HostedContest& contest, const TeamState& state) {
    const HostingSettings& settings = contest.hosting.settings;
    const UploadViews views(contest);
    std::vector<std::string> members;
    std::vector<std::int64_t> ids;
    std::vector<JsonObject> uploads;
    std::vector<JsonObject> milestones;
    for (const Person& member : state.members)
        members.emplace_back(member.name.empty() ? member.id : member.name);
    for (const Upload& upload : state.uploads) {
        ids.push_back(upload.id);
        uploads.push_back(views.of(state, upload));
    }
    for (const MilestoneProgress& progress : state.milestones)
        milestones.emplace_back(progress_json(settings.milestones[milestones.size()], progress));
    const Moment now = moment_now();
    return JsonObject()
        .add("team", state.team.name)
        .add("alias", state.team.alias)
        .add("members", members)
        .add("withdrawn", state.team.withdrawn)
        .add("deadline", time_or_null(state.deadline))
        .add("now", moment_text(now))
        .add("submissions", ids)
        .add("uploads", uploads)
        .add("final", state.final)
        .add("final_reason", state.final_reason())
        .add("pinned", state.team.pinned)
        .add("milestones", milestones)
        .add("stored_bytes", state.stored_bytes)
        .add("storage_limit", state.storage_limit)
        .add("versions_left", state.versions_left(settings, now))
        .add("practice_left", practice_left(contest.hosting, state.team.id));
}

JsonObject milestone_json(const Milestone& milestone) {
    return JsonObject()
        .add("name", milestone.name)
        .add("opponent", milestone.opponent)
        .add("score", milestone.score)
        .add("pairs", milestone.pairs);
}

}  // namespace sungka::arena
