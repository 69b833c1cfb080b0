#include "arena/stats/late_files.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace sungka::arena {

std::vector<LateFileSet> late_file_sets(const std::vector<const BotIdentity*>& bots) {
    using Files = decltype(BotIdentity::late_files);
    std::vector<LateFileSet> sets;
    std::map<Files, int> numbers;
    std::map<Files::value_type, std::vector<int>> holders;
    for (int bot = 0; bot < std::ssize(bots); ++bot) {
        const auto [entry, is_new] =
            numbers.try_emplace(bots[bot]->late_files, static_cast<int>(sets.size()));
        if (is_new) {
            sets.emplace_back();
            for (const auto& file : entry->first) holders[file].push_back(entry->second);
        }
        sets[entry->second].bots.push_back(bot);
    }

    std::vector<int> all(sets.size());
    std::iota(all.begin(), all.end(), 0);
    for (const auto& [files, number] : numbers) {
        // Only a set with this one's rarest file can hold all its files.
        const std::vector<int>* candidates = &all;
        for (const auto& file : files) {
            const std::vector<int>& with_file = holders.at(file);
            if (with_file.size() < candidates->size()) candidates = &with_file;
        }
        for (const int other : *candidates) {
            if (!std::ranges::includes(bots[sets[other].bots[0]]->late_files, files)) continue;
            sets[number].agreeing.push_back(other);
            if (other != number) sets[other].agreeing.push_back(number);
        }
    }
    for (LateFileSet& set : sets) std::ranges::sort(set.agreeing);
    return sets;
}

}  // namespace sungka::arena
