#include "arena/schedule/fixtures.hpp"

#include "arena/base/digest.hpp"

namespace sungka::arena {

Fixture make_fixture(const Plan& plan, const Openings::Choice& opening, std::int64_t number,
                     const Pairing& pairing) {
    Fixture fixture{
        .label = {.number = number,
                  .batch = pairing.batch,
                  .opening_repeats = opening.repeats,
                  .opening_unbalanced = opening.unbalanced},
        .opening = opening.position,
        .timing = plan.timing,
        .bots = {plan.entrants[pairing.entrants[0]], plan.entrants[pairing.entrants[1]]},
        .entrants = pairing.entrants};
    fixture.enforces_nodes = plan.format == Format::sprt;
    for (const int bot : {0, 1}) {
        for (const OptionSetting& option : pairing.options[bot]) {
            set_option(fixture.bots[bot].options, option);
        }
    }
    for (const int leg : {0, 1}) {
        for (const Side side : {Side::south, Side::north}) {
            const std::uint64_t seed = derive_seed(plan.seed, name_of(side), 2 * number - 1 + leg);
            fixture.seeds[leg][index_of(side)] = 1 + static_cast<int>(seed % INT32_MAX);
        }
    }
    return fixture;
}

}  // namespace sungka::arena
