#include "arena/report/figures.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace sungka::arena {
namespace {

constexpr double least_share_shown = 0.001;

double rounded_to(double number, int decimals) {
    const double scale = std::pow(10, decimals);
    return std::round(number * scale) / scale + 0.0;  // adding 0 turns -0 into 0
}

}  // namespace

std::string rounded_text(double number, int decimals) {
    return fmt::format("{:.{}f}", rounded_to(number, decimals), decimals);
}

std::string signed_text(std::optional<double> number, int decimals) {
    if (!number) return std::string(no_figure);
    return (rounded_to(*number, decimals) > 0 ? "+" : "") + rounded_text(*number, decimals);
}

std::string percent_text(std::optional<double> share) {
    if (share && (*share == 0 || *share == 1)) return rounded_text(100 * *share, 1) + '%';
    return likelihood_text(share);
}

std::string likelihood_text(std::optional<double> likelihood) {
    if (!likelihood) return std::string(no_figure);
    const double shown = std::clamp(*likelihood, least_share_shown, 1 - least_share_shown);
    return rounded_text(100 * shown, 1) + '%';
}

}  // namespace sungka::arena
