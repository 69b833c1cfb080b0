#include "arena/report/match_report.hpp"

#include <fmt/core.h>

namespace sungka::arena {

std::string elo_text(const MatchEstimate& estimate) {
    constexpr std::string_view marks[] = {"", ">", "<"};
    return fmt::format("Elo {}{:+.1f} ± {:.1f}", marks[static_cast<int>(estimate.bound)],
                       estimate.elo, estimate.elo95);
}

std::string match_text(const Pentanomial& counts, const MatchEstimate& estimate) {
    std::string text = fmt::format("Pentanomial [{}, {}, {}, {}, {}] (pairs worth 0 to 2 points)\n",
                                   counts[0], counts[1], counts[2], counts[3], counts[4]);
    if (counts == Pentanomial{}) return text;
    text += fmt::format("Score {:.1f}%", 100 * estimate.score);
    if (!estimate.has_error) {
        return text + ". Every pair ended alike, so Elo, LOS and nElo have no error bar here.\n";
    }
    text += fmt::format("   {}   LOS {:.1f}%", elo_text(estimate), 100 * estimate.los);
    if (estimate.has_spread) {
        text += fmt::format("   nElo {:+.1f} ± {:.1f}", estimate.nelo, estimate.nelo95);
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

std::string llr_text(double llr, const SprtSettings& test) {
    const LlrBounds bounds = llr_bounds(test);
    return fmt::format("LLR {:+.2f} ({:+.2f}, {:+.2f})", llr, bounds.lower, bounds.upper);
}

std::string sprt_text(double llr, Verdict verdict, const SprtSettings& test) {
    constexpr std::string_view verdicts[] = {"No verdict.", "H0 is accepted: the new bot fails.",
                                             "H1 is accepted: the new bot passes."};
    return fmt::format("{} for {} Elo {} (H0) against {} (H1)\n{}\n", llr_text(llr, test),
                       name_of(test.model), test.elo0, test.elo1,
                       verdicts[static_cast<int>(verdict)]);
}

void add_sprt(JsonObject& json, double llr, Verdict verdict, const SprtSettings& test) {
    constexpr std::string_view verdicts[] = {"continue", "H0", "H1"};
    const LlrBounds bounds = llr_bounds(test);
    json.add("llr", llr)
        .add("llr_bounds", std::array{bounds.lower, bounds.upper})
        .add("verdict", verdicts[static_cast<int>(verdict)]);
}

}  // namespace sungka::arena
