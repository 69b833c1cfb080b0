#include "arena/model/plan.hpp"

#include <algorithm>

namespace sungka::arena {

bool Plan::is_retired(int bot) const {
    return std::ranges::find(retired, bot) != retired.end();
}

const ContestEntry* Plan::entry_of(const Entrant& bot) const {
    return contest ? contest->find(bot.name) : nullptr;
}

int Plan::bot_of(const ContestEntry& entry) const {
    return static_cast<int>(std::ranges::find(entrants, entry.id, &Entrant::name) -
                            entrants.begin());
}

bool Plan::is_house_bot(int bot) const {
    return contest && entry_of(entrants[bot]) == nullptr;
}

bool Plan::is_withdrawn(int bot) const {
    const ContestEntry* entry = entry_of(entrants[bot]);
    return entry != nullptr && entry->withdrawn;
}

const std::string& Plan::public_name(int bot) const {
    const ContestEntry* entry = entry_of(entrants[bot]);
    return entry != nullptr ? entry->alias : entrants[bot].name;
}

}  // namespace sungka::arena
