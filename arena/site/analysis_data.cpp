#include "arena/site/analysis_data.hpp"

#include <cmath>

#include "arena/base/display.hpp"

namespace sungka::arena {

JsonObject analysis_data(const GameAnalysis& analysis) {
    const auto hundredths = [](double shells) { return std::lround(100 * shells); };
    std::vector<int> plies;
    std::vector<std::vector<Move>> best;
    std::vector<long> values;
    std::vector<long> losses;
    std::vector<int> exact;
    std::vector<int> costly;
    for (const MoveVerdict& verdict : analysis.verdicts) {
        plies.push_back(verdict.ply);
        best.push_back(verdict.best);
        values.push_back(hundredths(verdict.value));
        losses.push_back(hundredths(verdict.loss));
        exact.push_back(verdict.exact ? 1 : 0);
        if (verdict.is_costly()) costly.push_back(verdict.ply);
    }
    return JsonObject()
        .add("judge", printable(analysis.judge))
        .add("plies", plies)
        .add("best", best)
        .add("values", values)
        .add("losses", losses)
        .add("exact", exact)
        .add("costly", costly);
}

}  // namespace sungka::arena
