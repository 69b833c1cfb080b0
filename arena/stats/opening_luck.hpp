/// How much of a bot's result comes from the openings that happened to be drawn.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace sungka::arena {

/// A bot meets all its opponents from the same openings, and one that suits it helps against them
/// all. So its games say less than as many independent games would. This is the design effect of
/// cluster sampling (Kish), with an opening as the cluster.
class OpeningLuck {
public:
    /// The pairs of two bots come in the order of their openings. `cell` is the pentanomial cell of
    /// the first, which has the lower number.
    void add(std::array<int, 2> bots, int cell);

    /// By bot: the factor, 1 or more, by which the variance of its rating is too small. It is
    /// estimated from the results of `entries`.
    std::vector<double> design_effects(int bots, std::span<const int> entries) const;

private:
    struct Series {
        std::int64_t pairs = 0;
        std::vector<std::uint8_t> first_cells;
    };

    std::map<std::array<int, 2>, Series> series_;
};

/// The correlation between a bot's results from one opening. It is 0.01 among the built-in bots,
/// and more where several entries play alike.
inline constexpr double usual_opening_correlation = 0.02;

/// For a bot that plays each opening against this many opponents.
constexpr double design_effect(double opponents, double correlation) {
    return 1 + correlation * (opponents - 1);
}

}  // namespace sungka::arena
