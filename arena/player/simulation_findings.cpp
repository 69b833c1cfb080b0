#include "arena/player/simulation_findings.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/player/simulation_check.hpp"

namespace sungka::arena {
namespace {

void add_drawing(std::vector<std::string>& lines, const std::string& title,
                 const BoardCells& board) {
    lines.push_back("  " + title);
    std::string drawing = draw_board(board);
    drawing.pop_back();
    for (std::size_t start = 0; start < drawing.size();) {
        const std::size_t end = std::min(drawing.find('\n', start), drawing.size());
        const std::string line = drawing.substr(start, end - start);
        lines.push_back("    " + line.substr(0, line.find_last_not_of(' ') + 1));
        start = end + 1;
    }
}

std::string describe_move(const SimulationCase& asked) {
    const Side mover = asked.before.mover();
    std::string text = fmt::format("Before {} plays hole {}", title_of(mover), asked.move);
    if (asked.others_choice != 0) {
        text += fmt::format(" and {} hole {}", title_of(opponent(mover)), asked.others_choice);
    }
    return text + ':';
}

Finding upset_by_query(const SimulationCase& asked, const QueryReply& reply, bool has_answered) {
    const RuleWording rule = wording_of(asked.rule, asked.before.rules());
    Finding finding{simulation_check_name, CheckResult::warning,
                    "it " + printable(reply.fault->detail), rule.statement, reply.exchange.lines()};
    if (has_answered) {
        finding.problem += fmt::format(", when asked about the rule \"{}\"", rule.name);
    } else {
        finding.problem += ", when sent \"query after\"";
        finding.fix =
            "Answer it with \"response FEN\", or ignore it like any line that you do not "
            "know. No game sends it.";
    }
    Exchange errors;
    if (!reply.fault->error_output.empty()) {
        errors.add(Transcript::Direction::error_output, reply.fault->error_output);
    }
    for (const std::string& line : errors.lines()) finding.exchange.push_back(line);
    return finding;
}

}  // namespace

Finding wrong_answer(const SimulationCase& asked, const QueryReply& reply, TestedRule at_fault) {
    const RuleWording rule = wording_of(at_fault, asked.before.rules());
    std::string problem =
        fmt::format("it gets the rule \"{}\" wrong: {}", rule.name, reply.wrong[0]);
    if (reply.wrong.size() > 1) {
        problem += ", with " + count_of(std::ssize(reply.wrong) - 1, "more difference");
    }
    const Position& expected = expected_of(asked, *reply.answer);
    std::vector<std::string> lines = reply.exchange.lines();
    add_drawing(lines, describe_move(asked), cells_of(asked.before));
    add_drawing(lines, "After, by the rules: " + expected.fen(), cells_of(expected));
    add_drawing(lines, "After, by the bot:   " + printable(reply.response->substr(0, 160)),
                reply.answer->board);
    return {simulation_check_name, CheckResult::warning, problem, rule.statement, lines};
}

Finding no_position(const SimulationCase& asked, const QueryReply& reply, int agreed) {
    if (reply.fault) return upset_by_query(asked, reply, agreed > 0);
    // A bot for other UGI clients may answer a query that it does not know with a word.
    if (reply.response && reply.response->find_first_of("0123456789") != std::string::npos) {
        return {
            simulation_check_name, CheckResult::warning,
            "its response is not a position under these rules",
            fmt::format(R"(Write it as "position fen" does: "response {}".)", asked.after.fen()),
            reply.exchange.lines()};
    }
    return {simulation_check_name, CheckResult::skipped,
            agreed == 0
                ? R"(it does not answer "query after", which is optional)"
                : fmt::format(R"(it was right in {}, and then gave no answer about the rule "{}")",
                              count_of(agreed, "position"),
                              wording_of(asked.rule, asked.before.rules()).name)};
}

}  // namespace sungka::arena
