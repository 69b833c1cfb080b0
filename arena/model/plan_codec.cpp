#include "arena/model/codec.hpp"
#include "arena/model/fixture.hpp"
#include "arena/model/json_forms.hpp"
#include "arena/model/plan.hpp"

namespace sungka {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(OptionSetting, name, value)

}  // namespace sungka

namespace sungka::arena {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TimeControl, base, increment, moves)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(BotLimits, tc, move_time, nodes, depth)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Timing, grace, move_timeout, ready_timeout, clock)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(BotFile, path, sha256, use, was_named, writable)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Program, command, dir, files, hash, homes,
                                                files_complete, searched)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(EarlierProgram, program, last_pair, unplayed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Entrant, name, program, options, limits, cores,
                                                restart, earlier)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ContestEntry, id, alias, hash, language, rejection,
                                                submission, replaced)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ContestRoll, submissions, entries, house_pairs,
                                                limits, standing)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(RatingSettings, anchors, first_mover,
                                                fit_first_mover)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SprtSettings, elo0, elo1, alpha, beta, model,
                                                max_faults)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Parameter, name, type, start, min, max, step)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TuningSettings, parameters, rate, horizon)

// The rules and the book are added below, as text: a position is read under the rules.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Plan, format, entrants, pairs, timing, openings,
                                                book_name, scoring, seed, rating, sprt, sandbox,
                                                contest, seeds, rounds, batch, retired, tuning,
                                                judge_version)

std::string encode_plan(const Plan& plan) {
    json value = plan;
    value["rules"] = plan.rules.full_form();
    value["book"] = json::array();
    for (const Position& opening : plan.book) value["book"].push_back(opening.fen());
    return json_text(value);
}

Plan decode_plan(std::string_view text) {
    return read_json(text, [](const json& value) {
        auto plan = value.get<Plan>();
        plan.rules = Rules::parse(value.at("rules").get<std::string>());
        for (const json& fen : value.at("book")) {
            plan.book.push_back(Position::parse(plan.rules, fen.get<std::string>()));
        }
        return plan;
    });
}

std::string encode_fixture(const Fixture& fixture) {
    return json_text({{"number", fixture.label.number},
                      {"revision", fixture.label.revision},
                      {"rules", fixture.opening.rules().full_form()},
                      {"opening", fixture.opening.fen()},
                      {"timing", fixture.timing},
                      {"enforces_nodes", fixture.enforces_nodes},
                      {"bots", fixture.bots},
                      {"entrants", fixture.entrants},
                      {"seeds", fixture.seeds}});
}

Fixture decode_fixture(std::string_view text) {
    return read_json(text, [](const json& value) {
        const Rules rules = Rules::parse(value.at("rules").get<std::string>());
        Fixture fixture{.opening = Position::parse(rules, value.at("opening").get<std::string>())};
        value.at("number").get_to(fixture.label.number);
        value.at("revision").get_to(fixture.label.revision);
        value.at("timing").get_to(fixture.timing);
        value.at("enforces_nodes").get_to(fixture.enforces_nodes);
        value.at("bots").get_to(fixture.bots);
        value.at("entrants").get_to(fixture.entrants);
        value.at("seeds").get_to(fixture.seeds);
        return fixture;
    });
}

}  // namespace sungka::arena
