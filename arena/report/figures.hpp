/// Figures as every table prints them. A half rounds away from zero. The pages' words.js rounds by
/// the same steps, for the figures that a page gets as numbers.
#pragma once

#include <optional>
#include <string>

namespace sungka::arena {

/// What a table shows in place of a figure that does not exist.
inline constexpr std::string_view no_figure = "-";

std::string rounded_text(double number, int decimals = 0);

/// "+3.5", "-2.0" or "0.0".
std::string signed_text(std::optional<double> number, int decimals = 0);

/// "31.3%". Only a share of exactly 0 or 1 gives 0.0% or 100.0%.
std::string percent_text(std::optional<double> share);

/// Like `percent_text`, but never 0.0% or 100.0%, since no number of games gives certainty.
std::string likelihood_text(std::optional<double> likelihood);

}  // namespace sungka::arena
