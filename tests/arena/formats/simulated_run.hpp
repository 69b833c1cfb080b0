/// A schedule on a real store, with a function in place of the games.
#pragma once

#include "arena/formats/results.hpp"
#include "arena/formats/schedule.hpp"
#include "arena/formats/table.hpp"
#include "arena/store/store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace sungka::test {

/// The first bot's margins in a pair's two games.
using Margins = std::array<std::optional<int>, 2>;
using Referee = std::function<Margins(const arena::Pairing&)>;

inline Margins lower_number_wins(const arena::Pairing& pairing) {
    const int margin = pairing.entrants[1] - pairing.entrants[0];
    return {margin, margin};
}

inline arena::Plan plan_of(const std::string& format, int bots, int pairs) {
    arena::Plan plan{.format = format, .pairs = pairs, .seed = "test"};
    for (int bot = 0; bot < bots; ++bot) plan.entrants.push_back({.name = std::to_string(bot)});
    return plan;
}

class SimulatedRun {
public:
    explicit SimulatedRun(arena::Plan plan) {
        arena::format_of(plan).fill_defaults(plan);
        arena::Store::create(folder_.path(), plan);
        store_.emplace(folder_.path(), arena::Store::Access::write);
    }

    arena::Store& store() { return *store_; }

    /// From the first pairing to the last, as a resumed run goes. Returns them all.
    std::vector<arena::Pairing> play(const Referee& referee) {
        results_.emplace(store_->plan(), store_->pairs());
        const auto schedule = arena::make_schedule(*store_);
        std::vector<arena::Pairing> given;
        std::size_t told = 0;
        while (true) {
            const arena::Step step = schedule->next();
            if (const auto* pairing = std::get_if<arena::Pairing>(&step)) {
                given.push_back(*pairing);
            } else if (std::holds_alternative<arena::Done>(step)) {
                return given;
            } else {
                const arena::Pairing& oldest = given.at(told++);
                const arena::PairRecord pair = record_of(oldest, told, referee(oldest));
                if (!store_->pair(pair.label.number)) store_->add({&pair, 1});
                results_->add(pair);
                schedule->add_result(pair, *results_);
            }
        }
    }

    const arena::Results& results() const { return *results_; }

    static arena::PairRecord record_of(const arena::Pairing& pairing, std::size_t number,
                                       const Margins& margins) {
        arena::PairRecord pair{.label = {static_cast<std::int64_t>(number), pairing.batch}};
        pair.games[0].entrants = pairing.entrants;
        pair.games[0].margin = margins[0];
        pair.games[1].entrants = {pairing.entrants[1], pairing.entrants[0]};
        if (margins[1]) pair.games[1].margin = -*margins[1];
        for (arena::GameRecord& game : pair.games) {
            if (!game.margin) game.forfeits = {arena::Fault{}, arena::Fault{}};
        }
        return pair;
    }

private:
    Scratch folder_;
    std::optional<arena::Store> store_;
    std::optional<arena::Results> results_;
};

}  // namespace sungka::test
