#include <cassert>

#include "arena/model/codec.hpp"
#include "arena/model/json_forms.hpp"
#include "arena/model/pair_job.hpp"
#include "arena/model/plan.hpp"

namespace sungka {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(OptionSetting, name, value)

}  // namespace sungka

namespace sungka::arena {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TimeControl, base, increment, moves)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(BotLimits, tc, move_time, nodes, depth)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Timing, grace, move_timeout, ready_timeout, clock)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(BotFile, path, sha256, use, was_named, writable,
                                                copy)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Program, command, dir, files, hash, homes,
                                                files_complete, searched)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(EarlierProgram, program, last_pair, unplayed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Entrant, name, program, options, limits, cores,
                                                restart, earlier, pinned, idle_allowance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ContestEntry, id, alias, hash, language, rejection,
                                                submission, replaced, build, source_key, starter,
                                                withdrawn)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ContestPlan, submissions, entries, house_pairs,
                                                limits, standing, hosted, keeps_logs, equal_terms,
                                                public_ids)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(RatingSettings, anchors, first_mover,
                                                fit_first_mover)

// The rules and the book are added below, as text: a position is read under the rules.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Plan, format, entrants, pairs, timing, openings,
                                                book_name, scoring, seed, rating, sandbox, contest,
                                                retired, judge_version)

std::string encode_plan(const Plan& plan) {
    json value = plan;
    value["rules"] = plan.rules.full_form();
    value["book"] = json::array();
    for (const Position& opening : plan.book) value["book"].push_back(opening.fen());
    for (const auto& [key, text] : plan.format_settings) {
        assert(!value.contains(key));
        value[key] = json::parse(text);
    }
    return json_text(value);
}

Plan decode_plan(std::string_view text) {
    return read_json(text, [](const json& value) {
        auto plan = value.get<Plan>();
        plan.rules = Rules::parse(value.at("rules").get<std::string>());
        for (const json& fen : value.at("book")) {
            plan.book.push_back(Position::parse(plan.rules, fen.get<std::string>()));
        }
        for (const int bot : plan.retired) {
            if (bot < 0 || bot >= std::ssize(plan.entrants))
                throw InputError("a retired bot is not among its bots");
        }
        const json own_keys = json::parse(encode_plan({}));
        for (const auto& [key, setting] : value.items()) {
            if (!own_keys.contains(key)) plan.format_settings[key] = json_text(setting);
        }
        return plan;
    });
}

std::string encode_entrant(const Entrant& entrant) {
    return json_text(entrant);
}

Entrant decode_entrant(std::string_view text) {
    return read_json(text, [](const json& value) { return value.get<Entrant>(); });
}

std::string encode_entry(const ContestEntry& entry) {
    return json_text(entry);
}

ContestEntry decode_entry(std::string_view text) {
    return read_json(text, [](const json& value) { return value.get<ContestEntry>(); });
}

std::string encode_pair_job(const PairJob& pair_job) {
    return json_text({{"number", pair_job.label.number},
                      {"revision", pair_job.label.revision},
                      {"rules", pair_job.opening.rules().full_form()},
                      {"opening", pair_job.opening.fen()},
                      {"timing", pair_job.timing},
                      {"enforces_nodes", pair_job.enforces_nodes},
                      {"keeps_logs", pair_job.keeps_logs},
                      {"bots", pair_job.bots},
                      {"entrants", pair_job.entrants},
                      {"seeds", pair_job.seeds}});
}

PairJob decode_pair_job(std::string_view text) {
    return read_json(text, [](const json& value) {
        const Rules rules = Rules::parse(value.at("rules").get<std::string>());
        PairJob pair_job{.opening = Position::parse(rules, value.at("opening").get<std::string>())};
        value.at("number").get_to(pair_job.label.number);
        value.at("revision").get_to(pair_job.label.revision);
        value.at("timing").get_to(pair_job.timing);
        value.at("enforces_nodes").get_to(pair_job.enforces_nodes);
        pair_job.keeps_logs = value.value("keeps_logs", false);
        value.at("bots").get_to(pair_job.bots);
        value.at("entrants").get_to(pair_job.entrants);
        value.at("seeds").get_to(pair_job.seeds);
        return pair_job;
    });
}

}  // namespace sungka::arena
