#include "arena/formats/same_play.hpp"

#include <algorithm>

#include <sungka/game.hpp>

namespace sungka::arena {
namespace {

/// All bots meet the same openings and opponents first, so their first choices compare best.
constexpr std::size_t most_choices = 1000;
constexpr int least_compared = 20;
constexpr int move_bits = 8;

/// The number of positions that both had, or 0 if they chose differently in one.
int agreements(std::span<const std::uint64_t> one, std::span<const std::uint64_t> other) {
    int count = 0;
    for (auto left = one.begin(), right = other.begin();
         left != one.end() && right != other.end();) {
        if (*left >> move_bits != *right >> move_bits) {
            ++(*left < *right ? left : right);
        } else if (*left++ == *right++) {
            ++count;
        } else {
            return 0;
        }
    }
    return count;
}

}  // namespace

void SamePlay::add(const PairRecord& pair) {
    const std::array<int, 2>& two = pair.games[0].entrants;
    choices_.resize(std::max<std::size_t>(choices_.size(), std::ranges::max(two) + 1));
    if (std::ranges::all_of(two, [&](int bot) { return choices_[bot].size() >= most_choices; }))
        return;
    for (const GameRecord& record : pair.games) {
        Game game(record.start);
        for (const Ply& ply : record.plies) {
            std::vector<Choice>& own = choices_[record.entrants[index_of(ply.side)]];
            if (own.size() < most_choices && game.position().legal_moves().size() > 1) {
                const Choice choice =
                    game.position().hash() << move_bits | static_cast<Choice>(ply.move);
                const auto place = std::ranges::lower_bound(own, choice);
                if (place == own.end() || *place != choice) own.insert(place, choice);
            }
            game.play(ply.move);
        }
    }
}

std::vector<SamePlay::Group> SamePlay::groups(std::span<const int> bots) const {
    std::vector<Group> groups;
    for (const int bot : bots) {
        if (bot >= std::ssize(choices_)) continue;
        const auto joins = [&](Group& group) {
            int compared = group.compared;
            for (const int member : group.bots) {
                compared = std::min(compared, agreements(choices_[bot], choices_[member]));
                if (compared < least_compared) return false;
            }
            group.bots.push_back(bot);
            group.compared = compared;
            return true;
        };
        if (std::ranges::none_of(groups, joins)) groups.push_back({{bot}, most_choices});
    }
    std::erase_if(groups, [](const Group& group) { return group.bots.size() < 2; });
    return groups;
}

}  // namespace sungka::arena
