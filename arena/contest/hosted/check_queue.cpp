#include "arena/contest/hosted/check_queue.hpp"

#include <fcntl.h>

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "arena/base/sleep.hpp"
#include "arena/contest/hosted/versions.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;

constexpr auto idle_queue_interval = 100ms;

}  // namespace

void CheckQueue::work(int number, const std::stop_token& stop) {
    const std::string folder = fmt::format("{}/check{}", hosting_.scratch_folder, number);
    const Admitter admitter(hosting_.settings.contest.admission, *hosting_.sandbox, folder, stop);
    while (!stop.stop_requested()) {
        const std::optional<Upload> upload = take();
        if (!upload) {
            sleep_for(idle_queue_interval, stop);
            continue;
        }
        const std::string name = fmt::format("upload {}", upload->id);
        std::string delay;
        try {
            const Workload::Claim core = hosting_.workload.claim_core(stop);
            const std::string path = hosting_.path_of(*upload);
            // A file that we cannot read must not be taken for a bad one.
            open_file(path, O_RDONLY);
            Admission admission = admitter.admit({name, path});
            // A service manager may signal the bot together with us.
            if (stop.stop_requested()) return;
            record_verdict(hosting_, upload->team, upload->id, std::move(admission));
        } catch (const Stopped&) {
            return;
        } catch (const std::exception& error) {
            hosting_.problems.report(
                fmt::format("{} cannot be checked yet: {}", name, error.what()));
            delay = dynamic_cast<const InputError*>(&error) != nullptr
                        ? "the server lacks something that this upload needs, such as its compiler"
                        : "the server had a fault";
            delay += ". The host has been told, and it will be tried again";
        }
        hand_back(*upload, delay);
        // Only a new version's program has been moved out, so other builds use no disk.
        for (const auto& left : std::filesystem::directory_iterator(folder))
            std::filesystem::remove_all(left);
    }
}

std::vector<CheckQueue::Place> CheckQueue::places() const {
    const std::scoped_lock lock(mutex_);
    using Order = std::tuple<int, Moment, std::int64_t>;  // the round first
    std::map<Order, Place> ordered;
    for (const TeamPointer& state : hosting_.teams.all()) {
        if (state->to_check.empty()) continue;
        const int team = state->team.id;
        Moment waiting_since = state->upload(std::ranges::min(state->to_check))->received;
        if (last_turns_.contains(team))
            waiting_since = std::max(waiting_since, last_turns_.at(team));
        const std::int64_t checking = checking_.contains(team) ? checking_.at(team) : 0;
        int round = checking > 0 ? 1 : 0;
        for (const std::int64_t id : state->to_check) {
            ordered[{id == checking ? 0 : ++round, waiting_since, id}] = {
                team, id, id == checking, delays_.contains(id) ? delays_.at(id).cause : ""};
        }
    }
    std::vector<Place> places;
    places.reserve(ordered.size());
    for (auto& [order, place] : ordered) places.push_back(std::move(place));
    return places;
}

std::optional<Upload> CheckQueue::take() {
    const std::scoped_lock lock(mutex_);
    for (const Place& place : places()) {
        if (checking_.contains(place.team)) continue;
        if (!place.delay.empty() && Clock::now() < delays_.at(place.upload).end) continue;
        checking_[place.team] = place.upload;
        return *hosting_.teams.at(place.team)->upload(place.upload);
    }
    return std::nullopt;
}

void CheckQueue::hand_back(const Upload& upload, const std::string& delay) {
    const std::scoped_lock lock(mutex_);
    checking_.erase(upload.team);
    last_turns_[upload.team] = moment_now();
    if (delay.empty()) {
        delays_.erase(upload.id);
        return;
    }
    const auto length = std::clamp<Clock::duration>(2 * delays_[upload.id].length, 2s, 1min);
    delays_[upload.id] = {delay, length, Clock::now() + length};
}

}  // namespace sungka::arena
