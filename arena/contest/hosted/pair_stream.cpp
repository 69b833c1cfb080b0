#include "arena/contest/hosted/pair_stream.hpp"

#include "arena/run/make_pair_job.hpp"

namespace sungka::arena {

PairStream::PairStream(ContestStore& store, const std::string& name) : plan_(store.plan()) {
    plan_.seed = seed_of_stream(plan_, name);
    if (plan_.openings != OpeningKind::balanced) {
        openings_.emplace(plan_);
        return;
    }
    balanced_.emplace(plan_,
                      OpeningTable{store.opening_count(name),
                                   std::bind_front(&ContestStore::opening, &store, name),
                                   std::bind_front(&ContestStore::add_opening, &store, name)});
}

PairJob PairStream::job(std::int64_t pair_number, std::int64_t opening, std::array<Entrant, 2> bots,
                        OpeningFinder& finder) {
    plan_.entrants = {std::move(bots[0]), std::move(bots[1])};
    // Each pair is a batch of its own, from whose number a rerun finds the seeds.
    return make_pair_job(
        plan_, opening_at(opening, finder), pair_number,
        {.entrants = {0, 1}, .opening = opening, .batch = static_cast<int>(opening) + 1});
}

Openings::Choice PairStream::opening_at(std::int64_t number, OpeningFinder& finder) {
    if (openings_) return openings_->at(number);
    balanced_->want(number);
    while (const auto search = balanced_->next_search(1)) balanced_->add(finder.find(*search));
    return balanced_->at(number).value();
}

}  // namespace sungka::arena
