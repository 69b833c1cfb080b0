#include "arena/report/level_pairs.hpp"

#include <numeric>

#include <fmt/core.h>

namespace sungka::arena {
namespace {

/// Under `jaques` a third of the pairs of near-equal bots are level, and under `arcadia-round` 97%.
constexpr double nearly_all = 0.8;
constexpr int fewest_pairs_to_judge = 20;

}  // namespace

std::optional<std::string> level_pairs_warning(const Tally& tally, std::string_view book_advice) {
    const Pentanomial& counts = tally.pentanomial();
    const auto pairs = static_cast<double>(std::reduce(counts.begin(), counts.end()));
    const double level = static_cast<double>(counts[2]) / std::max(pairs, 1.0);
    if (pairs < fewest_pairs_to_judge || level < nearly_all) return std::nullopt;

    std::string remedies;
    if (tally.scoring() == Scoring::game) remedies = "--score pair, which adds the margins";
    if (!remedies.empty() && !book_advice.empty()) remedies += ", and ";
    remedies += book_advice;
    return fmt::format("{:.0f}% of the pairs came out level. {}", 100 * level,
                       remedies.empty() ? "These bots may play alike"
                                        : "Unless the bots play alike, the openings decide the "
                                          "games: try " +
                                              remedies);
}

}  // namespace sungka::arena
