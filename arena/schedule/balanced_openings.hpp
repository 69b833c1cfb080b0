/// A run's balanced openings: which searches to make, and which of their results to keep.
#pragma once

#include <map>
#include <unordered_set>

#include "arena/model/opening_search.hpp"
#include "arena/schedule/openings.hpp"

namespace sungka::arena {

class Store;

/// Searches may end in any order. Their results are taken in the order of their ids, so the
/// openings depend on the Plan alone. Each opening is stored before `at` gives it.
class BalancedOpenings {
public:
    /// Goes on from the openings that the store has.
    explicit BalancedOpenings(Store& store);

    /// Searches are due until the openings up to this number are made, or no more can be found.
    void want(std::int64_t number);

    /// Empty while that opening is still to be made.
    std::optional<Openings::Choice> at(std::int64_t number) const;

    /// The next search that is due, if fewer than `most` are out.
    std::optional<OpeningSearch> next_search(std::size_t most);

    void add(SearchResult result);

private:
    bool is_spent() const;
    void take_results_in_order();
    bool keep(const SearchResult& result);
    void lower_standard();

    Store& store_;
    const std::unordered_set<std::uint64_t> barred_;  ///< keys of openings that are public
    std::int64_t stored_;
    std::int64_t wanted_ = 0;

    SearchId next_to_take_;
    std::int64_t next_to_give_ = 0;  ///< an index of the same standard
    std::int64_t taken_ = 0;         ///< results, since this object was made
    std::int64_t fruitless_ = 0;     ///< results in a row that gave no new opening
    std::map<SearchId, SearchResult> early_;
};

}  // namespace sungka::arena
