/// From a ranking's rule to the order of the bots, their places, and the tie-breaks that decided.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace sungka::arena {

/// One step of a ranking's rule. The first is what the run ranks by, and the rest break ties.
struct Criterion {
    enum class Kind {
        amount,  ///< more is better
        margin,  ///< the same, shown with its sign
        faults,  ///< fewer are better
    };

    std::string name;
    std::vector<double> values;  ///< by bot
    Kind kind = Kind::amount;
};

struct Placing {
    std::optional<int> number;  ///< from 1
    bool shared = false;        ///< another bot has the same number
    std::string tie_break;      ///< what parts it from level neighbours, as in "Buchholz 4.5"

    /// "2", "2=" if it is shared, or nothing.
    std::string text() const;
};

/// Best first. Bots that no criterion parts keep the order of their numbers.
std::vector<int> order_by(const std::vector<Criterion>& criteria);

/// By bot. `placed` are the bots that get a place, best first. Those that no criterion parts share
/// a place, unless there is a `last_resort`, such as "by lot".
std::vector<Placing> places_by(const std::vector<Criterion>& criteria,
                               const std::vector<int>& placed, const std::string& last_resort = "");

}  // namespace sungka::arena
