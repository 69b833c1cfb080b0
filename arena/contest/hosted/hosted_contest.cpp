#include "arena/contest/hosted/hosted_contest.hpp"

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/machine.hpp"
#include "arena/base/sleep.hpp"
#include "arena/contest/hosted/first_uploads.hpp"
#include "arena/contest/hosted/hosted_games.hpp"
#include "arena/contest/hosted/refusal.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t largest_welcome = mebibyte;
constexpr auto rest_after_failure = 3s;

/// A power cut loses at most about this much play. What has a receipt is synced at once.
constexpr auto games_sync_interval = 2s;
constexpr int syncs_for_each_checkpoint = 10;

/// At least two, so that one slow build holds nobody else up.
int checker_count(const RunOptions& options) {
    return std::max(2, options.concurrency.value_or(usable_cores()) / 2);
}

void keep_syncing(ContestStore& store, const std::stop_token& stop) {
    for (int syncs = 1; sleep_for(games_sync_interval, stop); ++syncs) {
        syncs % syncs_for_each_checkpoint == 0 ? store.checkpoint() : store.make_durable();
    }
}

}  // namespace

// The files are read first, so that a mistake in one leaves no folder behind.
HostedContest::HostedContest(const HostingSettings& settings, std::string url,
                             const std::stop_token& stop)
    : HostedContest(settings, std::move(url), stop, read_files(settings)) {}

HostedContest::HostedContest(const HostingSettings& settings, std::string url,
                             const std::stop_token& stop, const HostsFiles& files)
    : hosting(settings, std::move(url)),
      welcome_(files.welcome),
      forward_stop_(stop, [this] { stopping_.request_stop(); }) {
    enroll_people(hosting, files.roster);
    enter_submissions(hosting);
    for (int number = 0; number < checker_count(settings.contest.run); ++number) {
        start("checks", std::bind_front(&CheckQueue::work, &checks, number));
    }
    start("games",
          [this](const std::stop_token& own) { play_hosted_games(hosting, ratings, own); });
    start("ratings", std::bind_front(&LadderRatings::work, &ratings));
    start("finals", std::bind_front(&Finals::work, &finals));
    start("syncs", [this](const std::stop_token& own) { keep_syncing(hosting.store, own); });
    if (settings.analysis) start("analyses", std::bind_front(&AnalysisQueue::work, &analyses));
}

RosterChange HostedContest::reread_files() {
    const HostsFiles files = refusing_bad_input([&] { return read_files(hosting.settings); });
    const auto locked = hosting.store.lock();
    RosterChange change = enroll_people(hosting, files.roster);
    welcome_ = files.welcome;
    hosting.note_act(fmt::format("read the roster again: {} joined, {} left and {} moved",
                                 change.joined, change.left, change.moved));
    return change;
}

std::string HostedContest::welcome() const {
    const auto locked = hosting.store.lock();
    return welcome_;
}

HostedContest::HostsFiles HostedContest::read_files(const HostingSettings& settings) {
    HostsFiles files;
    if (settings.roster) files.roster = read_roster(*settings.roster, settings.roster_encoding);
    if (settings.welcome) {
        read_lines(*settings.welcome, largest_welcome, largest_welcome,
                   [&](std::string_view line) { files.welcome += valid_utf8(line) + '\n'; });
    }
    return files;
}

void HostedContest::start(const std::string& name,
                          const std::function<void(const std::stop_token&)>& work) {
    threads_.emplace_back([this, name, work](const std::stop_token& joining) {
        const std::stop_callback stop_all(joining, [this] { stopping_.request_stop(); });
        const std::stop_token stop = stopping_.get_token();
        do {
            try {
                work(stop);
            } catch (const Stopped&) {
                return;
            } catch (const std::exception& error) {
                hosting.problems.report(fmt::format(
                    "the {} are held up, and will be tried again: {}", name, error.what()));
            }
        } while (sleep_for(rest_after_failure, stop));
    });
}

}  // namespace sungka::arena
