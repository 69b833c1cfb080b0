#include "arena/report/places.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "arena/report/figures.hpp"

namespace sungka::arena {
namespace {

/// The index of the first criterion that parts the two, or the number of criteria.
std::size_t first_difference(const std::vector<Criterion>& criteria, int a, int b) {
    const auto differs = [&](const Criterion& each) { return each.values[a] != each.values[b]; };
    return std::ranges::find_if(criteria, differs) - criteria.begin();
}

std::string criterion_text(const Criterion& criterion, int bot) {
    const double value = criterion.values[bot];
    if (criterion.kind == Criterion::Kind::margin) return criterion.name + ' ' + signed_text(value);
    return fmt::format("{} {}", criterion.name, value);
}

}  // namespace

std::string Placing::text() const {
    return number ? std::to_string(*number) + (shared ? "=" : "") : "";
}

std::vector<int> order_by(const std::vector<Criterion>& criteria) {
    std::vector<int> bots(criteria[0].values.size());
    std::iota(bots.begin(), bots.end(), 0);
    std::ranges::sort(bots, [&](int a, int b) {
        const std::size_t step = first_difference(criteria, a, b);
        if (step == criteria.size()) return a < b;
        const auto& [name, values, kind] = criteria[step];
        return kind == Criterion::Kind::faults ? values[a] < values[b] : values[a] > values[b];
    });
    return bots;
}

std::vector<Placing> places_by(const std::vector<Criterion>& criteria,
                               const std::vector<int>& placed, const std::string& last_resort) {
    std::vector<Placing> places(criteria[0].values.size());
    std::vector<std::set<std::size_t>> deciders(places.size());
    for (int index = 0; index < std::ssize(placed); ++index) {
        const int bot = placed[index];
        places[bot].number = index + 1;
        if (index == 0) continue;
        const int above = placed[index - 1];
        const std::size_t step = first_difference(criteria, above, bot);
        if (step == criteria.size() && last_resort.empty()) {
            places[above].shared = places[bot].shared = true;
            places[bot].number = places[above].number;
        } else if (step > 0) {
            for (const int each : {above, bot}) deciders[each].insert(step);
        }
    }
    for (const int bot : placed) {
        std::string& text = places[bot].tie_break;
        for (const std::size_t step : deciders[bot]) {
            if (!text.empty()) text += ", then ";
            text += step < criteria.size() ? criterion_text(criteria[step], bot) : last_resort;
        }
    }
    return places;
}

}  // namespace sungka::arena
