#include "arena/cli/progress.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/log.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/formats/view.hpp"
#include "arena/player/player.hpp"
#include "arena/report/position_commands.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;

constexpr int forfeits_shown_per_bot = 3;
constexpr int bar_width = 16;

std::string bar(std::int64_t done, std::int64_t total) {
    const auto filled = std::min<std::int64_t>(bar_width, bar_width * done / total);
    return '[' + std::string(filled, '#') + std::string(bar_width - filled, '-') + "] ";
}

}  // namespace

Progress::Progress(const Plan& plan, std::string folder)
    : plan_(plan),
      folder_(std::move(folder)),
      on_terminal_(on_terminal()),
      planned_pairs_(planned_pairs(plan)),
      forfeits_(plan.entrants.size()),
      spare_reported_(plan.entrants.size()) {}

Progress::~Progress() {
    if (on_terminal_) show_status("");
}

void Progress::on_played(const PairRecord& pair) {
    games_played_ += 2;
    for (const int leg : {0, 1}) {
        const GameRecord& game = pair.games[leg];
        for (const int side : {0, 1}) {
            const int bot = game.entrants[side];
            const std::string& name = plan_.entrants[bot].name;
            if (game.spare_bestmove[side] && !spare_reported_[bot]) {
                spare_reported_[bot] = true;
                log::warn(fmt::format(
                    "game {}: bot {} sent a spare bestmove. It now gets isready before each go",
                    pair.game_id(leg), quote(name)));
            }
            const auto& forfeit = game.forfeits[side];
            if (!forfeit || ++forfeits_[bot] > forfeits_shown_per_bot) continue;
            log::warn(fmt::format("game {} is forfeited ({}): {}{}", pair.game_id(leg),
                                  name_of(forfeit->cause), describe_fault(name, *forfeit),
                                  forfeits_[bot] == forfeits_shown_per_bot
                                      ? " (Its later forfeits are only counted.)"
                                      : ""));
            // An appeal plays in a folder that does not last.
            if (!plan_.contest)
                log::info("To try it again: " +
                          forfeit_command_for(folder_, pair.game_id(leg), game));
        }
    }
}

void Progress::on_tick(const Results& results) {
    const Clock::time_point now = Clock::now();
    if (!started_) started_ = now;
    const std::int64_t games = results.tally().games();
    if (now < next_report_ || (games == 0 && !on_terminal_)) return;

    // Plain lines become less frequent over time, so that the log of an overnight run stays short.
    const Clock::duration between_lines =
        std::clamp<Clock::duration>((now - *started_) / 4, 1s, 60s);
    next_report_ = now + (on_terminal_ ? 100ms : between_lines);

    std::string line = planned_pairs_ ? fmt::format("{}/{} games", games, 2 * *planned_pairs_)
                                      : count_of(games, "game");
    line += time_left(games) + progress_of(results);
    if (on_terminal_) {
        show_status((planned_pairs_ ? bar(games, 2 * *planned_pairs_) : "") + line);
    } else {
        log::info(line);
    }
}

std::string Progress::time_left(std::int64_t games) const {
    const std::chrono::duration<double> elapsed = Clock::now() - *started_;
    if (!planned_pairs_ || games_played_ == 0 || elapsed < 200ms) return "";
    if (games >= 2 * *planned_pairs_) return "";
    const auto left = elapsed * (2 * *planned_pairs_ - games) / games_played_;
    return "  ETA " + describe_duration(std::chrono::ceil<std::chrono::seconds>(left));
}

}  // namespace sungka::arena
