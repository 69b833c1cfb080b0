#include "arena/site/rule_examples.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include <sungka/game.hpp>
#include <sungka/random.hpp>

#include "arena/site/replay_data.hpp"

namespace sungka::arena {
namespace {

/// A live site looks for its examples at each update, so this is kept to about a millisecond.
constexpr int example_moves_tried = 2000;

struct RuleExample {
    Position start;
    std::vector<Move> moves;
    int clutter = 0;
};

/// The names of the rules that a move from `start` shows.
std::vector<std::string_view> rules_shown(const Position& start, const Trace& trace) {
    const auto has = [&trace](Action action) {
        return std::ranges::count(trace, action, &TraceEvent::action) > 0;
    };
    const auto reaches = [&trace](Action action, Side side, bool store) {
        return std::ranges::any_of(trace, [=](const TraceEvent& event) {
            return event.action == action && event.place.side == side &&
                   (event.place.hole == 0) == store;
        });
    };
    const Side other = opponent(start.mover());
    std::vector<std::string_view> shown;
    if (has(Action::new_round)) shown.emplace_back("newRound");
    if (start.phase() == Phase::open) {
        shown.emplace_back("race");
        return shown;
    }
    if (has(Action::sweep)) shown.emplace_back("noShells");
    if (has(Action::round_end)) return shown;
    if (start.rules().ending == Ending::solo ? reaches(Action::drop, other, true)
                                             : has(Action::pass)) {
        shown.emplace_back("noShells");
    }
    if (reaches(Action::drop, other, false)) shown.emplace_back("sowing");
    if (has(Action::extra_turn)) shown.emplace_back("extraTurn");
    if (has(Action::relay)) shown.emplace_back("relay");
    if (reaches(Action::capture, other, false)) shown.emplace_back("capture");
    return shown;
}

/// How hard a move is to follow in two pictures. The best sows four shells and does little else.
int clutter_of(const Trace& trace) {
    int drops = 0;
    int clutter = 0;
    for (const TraceEvent& event : trace) {
        if (event.action == Action::drop) {
            ++drops;
        } else if (event.action == Action::fill) {
            ++clutter;  // so that a new round with unfilled holes is preferred
        } else if (event.action != Action::burn) {
            clutter += 10;
        }
    }
    return clutter + std::abs(drops - 4);
}

/// A fixed race is no move, so it is shown as the race in which both chose their last hole.
RuleExample fixed_race(Rules rules) {
    rules.opening = Opening::simultaneous;
    return {Position(rules), {rules.holes, rules.holes}};
}

}  // namespace

JsonObject rule_examples(const Rules& rules) {
    std::map<std::string_view, RuleExample> plainest;
    if (rules.opening == Opening::fixed) plainest["race"] = fixed_race(rules);
    const Position first(rules);
    Random random(1);
    Game game(first);
    for (int tried = 0; tried < example_moves_tried && !first.over(); ++tried) {
        if (game.position().over() || game.position().round() > first.round()) game = Game(first);
        RuleExample example{game.position(), {}};
        Trace trace;
        while (trace.empty()) {
            example.moves.push_back(random.pick(game.position().legal_moves()));
            trace = game.play_traced(example.moves.back());
        }
        example.clutter = clutter_of(trace);
        for (const std::string_view rule : rules_shown(example.start, trace)) {
            RuleExample& kept = plainest.try_emplace(rule, example).first->second;
            if (example.clutter < kept.clutter) kept = example;
        }
    }
    JsonObject examples;
    for (const auto& [rule, example] : plainest)
        examples.add(rule, traced_moves_data(example.start, example.moves));
    return examples;
}

}  // namespace sungka::arena
