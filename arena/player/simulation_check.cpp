#include "arena/player/simulation_check.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/player/player.hpp"
#include "arena/player/simulation_findings.hpp"
#include "arena/player/simulation_sample.hpp"

namespace sungka::arena {
namespace {

QueryReply ask_after(Player& player, const SimulationCase& asked, Duration patience) {
    std::string lines;
    append_position(lines, asked.before);
    lines += "query after " + std::to_string(asked.move);
    lines += asked.others_choice == 0 ? "\n" : ' ' + std::to_string(asked.others_choice) + '\n';
    QueryReply reply;
    reply.exchange.add(Transcript::Direction::to_bot, lines);
    reply.fault = player.query(lines, patience, [&](std::string_view word, Words rest) {
        reply.exchange.add(Transcript::Direction::from_bot,
                           fmt::format("{} {}", word, rest.rest()));
        if (word == "response" && !reply.response) reply.response = rest.rest();
    });
    if (reply.response && !reply.fault) {
        reply.answer = read_simulated(*reply.response, asked.before.rules().holes);
    }
    if (reply.answer) reply.wrong = differences(asked, *reply.answer);
    return reply;
}

/// Reports the first of `cases`, whose `reply` is wrong. In so small a position one slip can empty
/// a row and look like another, so the wrong answers to the larger cases vote on the rule.
Finding explain_wrong(Player& player, std::span<const SimulationCase> cases,
                      const QueryReply& reply, Duration patience, Instant deadline) {
    std::array<int, tested_rule_count> votes{};
    ++votes[static_cast<int>(rule_at_fault(cases[0], *reply.answer))];
    for (const SimulationCase& asked : cases.subspan(1)) {
        if (std::chrono::steady_clock::now() > deadline) break;
        const QueryReply next = ask_after(player, asked, patience);
        if (!next.answer) break;
        if (!next.wrong.empty()) ++votes[static_cast<int>(rule_at_fault(asked, *next.answer))];
    }
    const auto winner = std::ranges::max_element(votes) - votes.begin();
    return wrong_answer(cases[0], reply, static_cast<TestedRule>(winner));
}

}  // namespace

Finding check_simulation(Player& player, const Rules& rules, Duration patience) {
    const auto lists = sample_cases(rules);
    const Instant start = std::chrono::steady_clock::now();
    Instant deadline = start;
    int agreed = 0;
    int total = 0;
    for (const std::vector<SimulationCase>& cases : lists) {
        total += std::ssize(cases);
        deadline += patience / std::ssize(lists);
        for (std::span rest(cases); !rest.empty(); rest = rest.subspan(1), ++agreed) {
            if (agreed > 0 && std::chrono::steady_clock::now() > deadline) break;
            const QueryReply reply = ask_after(player, rest[0], patience);
            if (!reply.answer) return no_position(rest[0], reply, agreed);
            if (!reply.wrong.empty()) {
                return explain_wrong(player, rest, reply, patience, start + patience);
            }
        }
    }
    std::string note = count_of(agreed, "position") + " compared";
    if (agreed < total) note += fmt::format(", of {}: it answers too slowly for the rest", total);
    return {.name = simulation_check_name, .exchange = {note}};
}

}  // namespace sungka::arena
