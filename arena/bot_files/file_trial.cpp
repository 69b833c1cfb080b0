#include "arena/bot_files/file_trial.hpp"

#include <sungka/game.hpp>
#include <sungka/random.hpp>

#include "arena/bot_files/trial_view.hpp"
#include "arena/referee/referee.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t sampled_positions = 24;
constexpr std::size_t most_warnings = 10;

/// For a short trial. A file that it misses is found when a real game asks for it.
constexpr auto longest_short_trial = 5s;
constexpr auto longest_short_move = 10s;

BotLimits shortened(BotLimits limits) {
    if (limits.tc)
        limits.tc = TimeControl{
            .base = std::min<Milliseconds>(limits.tc->base + limits.tc->increment, 500ms)};
    if (limits.move_time) limits.move_time = std::min<Milliseconds>(*limits.move_time, 20ms);
    if (limits.nodes) limits.nodes = std::min<std::uint64_t>(*limits.nodes, 2000);
    if (limits.depth) limits.depth = std::min(*limits.depth, 3);
    return limits;
}

}  // namespace

TrialScript sample_script(const Rules& rules) {
    std::vector<Position> all;
    Random random(1);
    for (Game game{Position(rules)}; !game.position().over();
         game.play(random.pick(game.position().legal_moves()))) {
        all.push_back(game.position());
    }
    if (all.empty()) return {};  // a fixed race can finish the game on the smallest boards

    // The last position is asked second, because a slow bot may not get through them all.
    TrialGame sample{{all.front(), all.back()}};
    const std::size_t step = all.size() / sampled_positions + 1;
    for (std::size_t index = 1; index + 1 < all.size(); index += step) {
        sample.positions.push_back(all[index]);
    }
    return {{sample}};
}

FileTrial::FileTrial(Launcher& host, const SandboxView* view, const Plan& plan,
                     std::string run_folder, std::stop_token stop)
    : host_(host),
      view_(view),
      rules_(plan.rules),
      timing_(plan.timing),
      run_folder_(std::move(run_folder)),
      stop_(std::move(stop)) {}

std::unique_ptr<Channel> FileTrial::launch(const Program& program) {
    if (program.homes.empty()) return host_.launch(program);
    if (view_ == nullptr) {
        log_ = std::make_shared<FileLog>(program, run_folder_, FileLog::Mode::shadowed_trial);
        return host_.launch_watched(program, log_);
    }
    log_ = std::make_shared<FileLog>(program, run_folder_, FileLog::Mode::sandboxed_trial);
    return host_.launch_watched(with_homes_shown(program, BotHomes(program, run_folder_), *view_),
                                log_);
}

bool FileTrial::should_warn_of(const std::string& path) {
    return warned_.size() < most_warnings && warned_.insert(path).second;
}

TrialOutcome FileTrial::play(const Entrant& bot, const TrialScript& script,
                             const Listener& listener) {
    TrialOutcome outcome;
    {
        Player player(*this, stop_, listener);
        outcome.fault = player.prepare(bot, rules_, timing_.ready_timeout);
        outcome.started = !outcome.fault;
        outcome.at_start = log_->take();
        if (outcome.started) {
            outcome.fault =
                ask(player, script.full_effort ? bot.limits : shortened(bot.limits), script);
        }
    }
    outcome.in_play = log_->take();
    outcome.missed_calls = log_->missed_calls;
    log_.reset();
    return outcome;
}

std::optional<Fault> FileTrial::ask(Player& player, const BotLimits& limits,
                                    const TrialScript& script) const {
    const auto deadline = std::chrono::steady_clock::now() + longest_short_trial;
    // No result depends on this clock, so a bot that is slow to load its files may take its time.
    Timing lenient = timing_;
    lenient.clock = ClockKind::wall;
    lenient.grace = longest_short_move;
    if (!script.full_effort) lenient.move_timeout = longest_short_move;
    for (const TrialGame& game : script.games) {
        if (auto fault = player.begin_game(game.seed)) return fault;
        GameClock clock(limits, lenient);
        for (const Position& position : game.positions) {
            RefereedMove move = ask_for_move(player, position, clock, clock);
            if (move.fault) return std::move(move.fault);
            if (script.full_effort) {
                clock.charge(move.ply.time);
            } else if (std::chrono::steady_clock::now() > deadline) {
                return std::nullopt;
            }
        }
    }
    return std::nullopt;
}

}  // namespace sungka::arena
