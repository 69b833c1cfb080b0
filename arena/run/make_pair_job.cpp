#include "arena/run/make_pair_job.hpp"

#include <fmt/core.h>

#include "arena/base/digest.hpp"

namespace sungka::arena {

PairJob make_pair_job(const Plan& plan, const Openings::Choice& opening, std::int64_t number,
                      const Pairing& pairing) {
    PairJob pair_job{
        .label = {.number = number,
                  .batch = pairing.batch,
                  .opening_repeats = opening.repeats,
                  .opening_unbalanced = opening.unbalanced},
        .opening = opening.position,
        .timing = plan.timing,
        .bots = {plan.entrants[pairing.entrants[0]], plan.entrants[pairing.entrants[1]]},
        .entrants = pairing.entrants};
    pair_job.enforces_nodes = pairing.enforces_nodes;
    pair_job.keeps_logs = plan.contest && plan.contest->keeps_logs;
    for (const int bot : {0, 1}) {
        for (const OptionSetting& option : pairing.options[bot]) {
            set_option(pair_job.bots[bot].options, option);
        }
    }
    // In a contest every entry meets the same luck from a house bot.
    const bool by_opening = plan.contest && plan.contest->equal_terms;
    for (const int leg : {0, 1}) {
        const std::int64_t index = by_opening ? pairing.opening : 2 * number - 1 + leg;
        for (const Side side : {Side::south, Side::north}) {
            pair_job.seeds[leg][index_of(side)] = derive_bot_seed(plan.seed, name_of(side), index);
        }
    }
    return pair_job;
}

std::string seed_of_stream(const Plan& stored, const std::string& stream) {
    return fmt::format("{:016x}{:016x}", derive_seed(stored.seed, stream, 0),
                       derive_seed(stored.seed, stream, 1));
}

}  // namespace sungka::arena
