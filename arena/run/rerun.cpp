#include "arena/run/rerun.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <sungka/game.hpp>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/log.hpp"
#include "arena/bot_files/changed_bots.hpp"
#include "arena/bot_files/file_tracker.hpp"
#include "arena/formats/results.hpp"
#include "arena/referee/referee.hpp"
#include "arena/referee/replay.hpp"
#include "arena/run/make_pair_job.hpp"
#include "arena/sandbox/make_launcher.hpp"
#include "arena/sandbox/sandbox_options.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

bool is_hosted(const Plan& plan) {
    return plan.contest && plan.contest->hosted;
}

/// A pair's record lacks its seeds and a tuning run's options, so the schedule is run up to it.
/// That needs no results, because every decision before a stored pair is stored too.
Pairing pairing_of(Store& store, const PairRecord& pair) {
    if (is_hosted(store.plan())) return {pair.games[0].entrants, pair.label.batch - 1};
    const auto schedule = make_schedule(store);
    const Results none(store.plan(), store.pairs());
    for (std::int64_t number = 1; number < pair.label.number; ++number) {
        if (!std::holds_alternative<Pairing>(schedule->next())) break;
        schedule->add_result({}, none);
    }
    const Step step = schedule->next();
    const auto* pairing = std::get_if<Pairing>(&step);
    if (pairing != nullptr && pairing->entrants == pair.games[0].entrants) return *pairing;
    throw InputError(
        fmt::format("pair {} is not one that the run's schedule gives", pair.label.number));
}

Listener seat_listener(const SeatListener& listener, Side side) {
    return [&listener, side](Transcript::Direction direction, std::string_view text) {
        listener(side, direction, text);
    };
}

}  // namespace

Rerun::Rerun(const std::string& folder, std::int64_t game) : folder_(folder), id_(game) {
    Store store(folder, Store::Access::read);
    const auto pair = store.pair((game + 1) / 2);
    if (!pair) throw InputError(fmt::format("{} has no game {}", folder, game));
    check_by_replay(*pair);
    const auto leg = static_cast<int>((game + 1) % 2);
    const std::int64_t number = pair->label.number;
    plan_ = store.plan();
    if (is_hosted(plan_)) plan_.seed = seed_of_stream(plan_, "ladder");
    stored_ = pair->games[leg];
    const PairJob job = make_pair_job(plan_, {stored_.start}, number, pairing_of(store, *pair));
    seeds_ = job.seeds[leg];
    enforces_nodes_ = job.enforces_nodes;
    seats_ = plan_;
    seats_.retired.clear();
    seats_.entrants = {job.bots[leg], job.bots[1 - leg]};
    for (Entrant& bot : seats_.entrants) {
        bot.program = Program(bot.program_in(number));
        bot.earlier.clear();
        follow_built_in(bot.program);
    }
}

Position Rerun::position_before(std::int64_t ply) const {
    const std::int64_t asked = std::ssize(stored_.plies) + (stored_.final.over() ? 0 : 1);
    if (ply < 1 || ply > asked)
        throw InputError(fmt::format("game {} has moves 1 to {}, and no move {}", id_, asked, ply));
    Game game(stored_.start);
    for (std::int64_t index = 0; index + 1 < ply; ++index) game.play(stored_.plies[index].move);
    return game.position();
}

void Rerun::replace(Side side, Entrant bot) {
    Entrant& seat = seats_.entrants[index_of(side)];
    if (bot.limits == BotLimits{}) bot.limits = seat.limits;
    bot.pinned = seat.pinned;
    bot.idle_allowance = seat.idle_allowance;
    // Under a name of the run it would be taken for that bot, or for a contest's entry.
    while (std::ranges::count(plan_.entrants, bot.name, &Entrant::name) > 0 ||
           plan_.entry_of(bot) != nullptr) {
        bot.name += "-new";
    }
    seat_options_ = seat.options;
    seat = std::move(bot);
    replaced_ = side;
}

GameRecord Rerun::play(const SeatListener& listener, const std::stop_token& stop) {
    const auto launcher = make_ready({Side::south, Side::north}, stop);
    Player south(*launcher, stop, seat_listener(listener, Side::south));
    Player north(*launcher, stop, seat_listener(listener, Side::north));
    return referee_game(stored_.start, plan_.timing,
                        {south, bot(Side::south), seeds_[0], enforces_nodes_},
                        {north, bot(Side::north), seeds_[1], enforces_nodes_});
}

GameRecord Rerun::play_move(std::int64_t ply, const SeatListener& listener,
                            const std::stop_token& stop) {
    const Position position = position_before(ply);
    const Side side = position.mover();
    const auto clock_of = [&](Side each) {
        GameClock clock(bot(each).limits, plan_.timing, bot(each).idle_allowance);
        // The clocks are charged only after both opening choices.
        const bool is_second_choice = ply > 1 && position.phase() == Phase::open &&
                                      position_before(ply - 1) == position.shown_to(opponent(side));
        for (std::int64_t index = 0; index + (is_second_choice ? 2 : 1) < ply; ++index) {
            if (stored_.plies[index].side == each) clock.charge(stored_.plies[index].time);
        }
        return clock;
    };
    const auto launcher = make_ready({side}, stop);
    Player player(*launcher, stop, seat_listener(listener, side));
    GameRecord record{.start = position, .final = position};
    auto& fault = record.forfeits[index_of(side)];
    fault = player.prepare(bot(side), plan_.rules, plan_.timing.ready_timeout);
    if (!fault) fault = player.begin_game(seeds_[index_of(side)]);
    if (fault) return record;
    const RefereedMove answer =
        ask_for_move(player, position, clock_of(side), clock_of(opponent(side)));
    fault = answer.fault;
    if (!fault) record.plies = {answer.ply};
    return record;
}

std::unique_ptr<Launcher> Rerun::make_ready(const std::vector<Side>& sides,
                                            const std::stop_token& stop) {
    std::vector<Side> renewed;
    for (const Side side : sides) {
        if (side == replaced_ || take_changes(side)) renewed.push_back(side);
    }
    use_visible_interpreters(seats_);
    Plan everyone = plan_;
    everyone.entrants.insert(everyone.entrants.end(), seats_.entrants.begin(),
                             seats_.entrants.end());
    auto launcher = make_launcher(everyone, folder_);
    for (const Side side : renewed) {
        Entrant& seat = seats_.entrants[index_of(side)];
        if (plan_.sandbox) {
            // The sandbox shows only the files that a bot is known to need.
            Plan alone = seats_;
            alone.entrants = {seat};
            try_new_bots(alone, *launcher, {folder_}, stop);
            seat = alone.entrants[0];
        }
        if (side == replaced_) inherit_options(side, *launcher, stop);
    }
    return launcher;
}

bool Rerun::take_changes(Side side) {
    const Entrant& seat = bot(side);
    const std::string change = FileCheck().change_in(seat.program);
    if (change.empty()) return false;
    if (plan_.entry_of(seat) != nullptr) {
        throw InputError(fmt::format(
            "entry {}: {}. If the contest's folder has moved, first give: sungka resume {}",
            quote(seat.name), change, shell_word(folder_)));
    }
    at_place(fmt::format("bot {} needs another in its seat, by --with", quote(seat.name)),
             [&] { accept_changed(seats_, {seat.name}, [](const PairVisitor& /*visit*/) {}); });
    log::warn(fmt::format("{} since game {} was played, so bot {} is not the one that played it",
                          change, id_, quote(seat.name)));
    changed_.push_back(seat.name);
    return true;
}

void Rerun::inherit_options(Side side, Launcher& launcher, const std::stop_token& stop) {
    Entrant& seat = seats_.entrants[index_of(side)];
    Player player(launcher, stop);
    prepare_or_refuse(player, seat, plan_.rules, plan_.timing);
    std::vector<OptionSetting> options = seat_options_;
    std::erase_if(options, [&](const OptionSetting& option) {
        return player.listed_options().find(option.name) == nullptr;
    });
    for (const OptionSetting& own : seat.options) set_option(options, own);
    seat.options = std::move(options);
}

std::optional<std::size_t> first_difference(std::span<const Ply> one, std::span<const Ply> other) {
    const auto [left, right] = std::ranges::mismatch(one, other, {}, &Ply::move, &Ply::move);
    if (left == one.end() && right == other.end()) return std::nullopt;
    return left - one.begin();
}

}  // namespace sungka::arena
