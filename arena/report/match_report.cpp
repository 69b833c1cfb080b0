#include "arena/report/match_report.hpp"

#include <fmt/core.h>

#include "arena/report/figures.hpp"
#include "arena/report/standings.hpp"

namespace sungka::arena {

std::string elo_text(const MatchEstimate& estimate) {
    return fmt::format("{}{} ± {}", bound_mark(estimate.bound), signed_text(estimate.elo, 1),
                       rounded_text(estimate.elo95, 1));
}

std::string match_text(const Pentanomial& counts, const MatchEstimate& estimate) {
    std::string text = fmt::format("Pentanomial [{}, {}, {}, {}, {}] (pairs worth 0 to 2 points)\n",
                                   counts[0], counts[1], counts[2], counts[3], counts[4]);
    if (counts == Pentanomial{}) return text;
    text += "Score " + percent_text(estimate.score);
    if (!estimate.has_error) {
        return text + ". Every pair ended alike, so Elo, LOS and nElo have no error bar here.\n";
    }
    text += fmt::format("   Elo {}   LOS {}", elo_text(estimate), likelihood_text(estimate.los));
    if (estimate.has_spread) {
        text += fmt::format("   nElo {} ± {}", signed_text(estimate.nelo, 1),
                            rounded_text(estimate.nelo95, 1));
    }
    return text + '\n';
}

void add_match(JsonObject& json, const Pentanomial& counts, const MatchEstimate& estimate) {
    json.add("pentanomial", counts)
        .add("score", estimate.score)
        .add("elo", estimate.elo)
        .add("elo95", estimate.elo95)
        .add("los", estimate.los)
        .add("nelo", estimate.nelo)
        .add("nelo95", estimate.nelo95);
}

}  // namespace sungka::arena
