#include "arena/analysis/suite_run.hpp"

#include <algorithm>

namespace sungka::arena {

std::vector<SuiteAnswer> try_suite(const std::vector<SuitePosition>& suite,
                                   const AskerSettings& settings, const std::stop_token& stop,
                                   const std::function<void(std::int64_t)>& progress) {
    constexpr int most_hangs_in_a_row = 3;  // each takes the whole move timeout
    PositionAsker asker(settings, suite.front().position.rules(), stop);
    std::vector<SuiteAnswer> answers;
    int hangs = 0;
    for (const SuitePosition& entry : suite) {
        if (hangs == most_hangs_in_a_row) break;
        const RefereedMove answer = asker.ask(entry.position);
        hangs = answer.fault && answer.fault->cause == Termination::time ? hangs + 1 : 0;
        if (answer.fault) {
            answers.push_back({.problem = describe_fault(settings.bot.name, *answer.fault)});
        } else {
            const Move move = answer.ply.move;
            answers.push_back({.move = move, .ok = std::ranges::count(entry.right, move) > 0});
        }
        progress(std::ssize(answers));
    }
    answers.resize(suite.size(), {.problem = "not asked, since the bot hung three times in a row"});
    return answers;
}

}  // namespace sungka::arena
