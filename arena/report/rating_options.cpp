#include "arena/report/rating_options.hpp"

#include "arena/base/errors.hpp"

namespace sungka::arena {

RatingOptions rating_options(const RatingSettings& rating, const std::vector<std::string>& names) {
    RatingOptions options{.first_mover = rating.first_mover,
                          .fit_first_mover = rating.fit_first_mover};
    for (const auto& anchor : rating.anchors) {
        options.anchors[at_place("anchor", [&] { return bot_named(anchor.first, names); })] =
            anchor.second;
    }
    return options;
}

}  // namespace sungka::arena
