#include "arena/contest/hosted/finals.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/log.hpp"
#include "arena/base/sleep.hpp"
#include "arena/contest/hosted/final_run.hpp"
#include "arena/contest/hosted/refusal.hpp"

namespace sungka::arena {
namespace {

constexpr std::chrono::milliseconds idle_finals_interval{200};

}  // namespace

void Finals::work(const std::stop_token& stop) {
    while (sleep_for(idle_finals_interval, stop)) {
        auto locked = hosting_.store.lock();
        const std::vector<Final> finals = hosting_.store.finals();
        if (finals.empty() || !finals[0].is_open()) continue;
        std::stop_source own = abandoning_ = {};
        locked.unlock();
        const std::stop_callback forward(stop, [&] { own.request_stop(); });
        try {
            play(finals[0], own.get_token());
        } catch (const Stopped&) {
            // It is abandoned, or goes on at the next start.
        } catch (const InputError& error) {
            log::error(fmt::format("final {} has failed: {}", finals[0].number, error.what()));
            update(finals[0].number, [&](Final& final) {
                final.state = FinalState::failed;
                final.problem = error.what();
            });
        }
    }
}

void Finals::play(const Final& final, const std::stop_token& stop) {
    const int number = final.number;
    FinalRun run(hosting_, number, stop);
    const bool goes_on = final.state == FinalState::playing && run.is_stored();
    if (!goes_on) await_checks(final, stop);
    const Workload::Claim machine = hosting_.workload.claim_final(stop);
    if (!goes_on) run.gather_field();
    update(number, [](Final& stored) { stored.state = FinalState::playing; });
    run.play([&](std::optional<std::int64_t> games) {
        update(number, [&](Final& stored) { stored.planned_games = games; });
    });
    update(number, [&](Final& stored) {
        run.store_results();
        stored.state = FinalState::finished;
        log::info(fmt::format("Final {} has finished", number));
    });
    hosting_.store.make_durable();
}

void Finals::await_checks(const Final& final, const std::stop_token& stop) {
    for (std::string shown = final.problem;;) {
        std::int64_t awaited = hosting_.uploads_being_stored;
        for (const TeamPointer& state : hosting_.teams.all()) {
            if (!state->is_active() || (state->final && state->final == state->team.pinned))
                continue;
            awaited += std::ranges::count_if(state->to_check, [&](std::int64_t id) {
                const Moment received = state->upload(id)->received;
                return !state->is_late(received) && received <= final.requested;
            });
        }
        const std::string problem = awaited == 0 ? ""
                                                 : fmt::format("It waits for the check of {}.",
                                                               count_of(awaited, "on-time upload"));
        if (std::exchange(shown, problem) != problem)
            update(final.number, [&](Final& stored) { stored.problem = problem; });
        if (awaited == 0) return;
        if (!sleep_for(idle_finals_interval, stop)) throw Stopped();
    }
}

void Finals::update(int number, const std::function<void(Final&)>& change) {
    hosting_.store.commit([&] {
        Final final = find(number);
        if (!final.is_open()) return;
        change(final);
        hosting_.store.put(final);
    });
}

Final Finals::request() {
    Final final{.requested = moment_now()};
    final.trial = std::ranges::any_of(hosting_.teams.all(), [&](const TeamPointer& state) {
        return state->is_active() && state->deadline && !state->is_late(final.requested);
    });
    auto locked = hosting_.store.lock();
    hosting_.store.commit([&] {
        for (const Final& earlier : hosting_.store.finals()) {
            update(earlier.number, [](Final& stored) {
                stored.state = FinalState::abandoned;
                stored.problem.clear();
            });
        }
        final.number = hosting_.store.put(final);
        hosting_.note_act(
            fmt::format("began final {}{}", final.number, final.trial ? ", as a trial" : ""));
    });
    abandoning_.request_stop();
    locked.unlock();
    hosting_.store.make_durable();
    return final;
}

Final Finals::find(std::optional<int> number) const {
    for (const Final& final : hosting_.store.finals()) {
        if (!number || final.number == number) return final;
    }
    throw number ? Refusal::no_such("final")
                 : Refusal("no final has been played", Refusal::Cause::absent);
}

void Finals::publish(std::optional<int> number) {
    hosting_.store.commit([&] {
        if (hosting_.store.finals().empty())
            throw Refusal("no final has been played, so there is nothing to publish");
        const Final final = find(number);
        if (final.state != FinalState::finished)
            throw Refusal(
                fmt::format("final {} has not finished, so it cannot be published", final.number));
        hosting_.store.set_counter("published", final.number);
        hosting_.note_act(fmt::format("published final {}", final.number));
    });
    hosting_.store.make_durable();
}

void Finals::unpublish() {
    hosting_.store.commit([&] {
        hosting_.store.set_counter("published", 0);
        hosting_.note_act("unpublished the final");
    });
    hosting_.store.make_durable();
}

std::optional<int> Finals::published() const {
    const auto number = static_cast<int>(hosting_.store.counter("published"));
    return number > 0 ? std::optional(number) : std::nullopt;
}

}  // namespace sungka::arena
