/// A run's balanced openings: which searches to make, and which of their results to keep.
#pragma once

#include <functional>
#include <map>
#include <unordered_set>

#include "arena/model/opening_search.hpp"
#include "arena/openings/openings.hpp"

namespace sungka::arena {

class Store;

/// Where balanced openings are kept. The functions are as in Store.
struct OpeningTable {
    std::int64_t count = 0;
    std::function<FoundOpening(std::int64_t number)> at;
    std::function<bool(const FoundOpening&, std::uint64_t key)> add;
};

/// Searches may end in any order. Their results are taken in the order of their ids, so the
/// openings depend on the Plan alone. Each opening is stored before `at` gives it.
class BalancedOpenings {
public:
    /// Continues from the openings that the store has.
    explicit BalancedOpenings(Store& store);
    BalancedOpenings(const Plan& plan, OpeningTable table);

    /// Asks for the openings up to this number. Searches continue until those are made, or no more
    /// can be found.
    void want(std::int64_t number);

    /// Empty while that opening is still to be made.
    std::optional<Openings::Choice> at(std::int64_t number) const;

    /// The next search to start, if one is needed and fewer than `most` are running.
    std::optional<OpeningSearch> next_search(std::size_t most);

    void add(SearchResult result);

private:
    bool is_exhausted() const;
    void take_results_in_order();
    bool keep(const SearchResult& result);
    void lower_standard();

    const Plan& plan_;
    OpeningTable table_;
    const std::unordered_set<std::uint64_t> excluded_;  ///< keys of openings that are public
    std::int64_t stored_;
    std::int64_t wanted_ = 0;

    SearchId next_to_take_;
    std::int64_t next_to_give_ = 0;     ///< an index of the same standard
    std::int64_t taken_ = 0;            ///< results, since this object was made
    std::int64_t failed_in_a_row_ = 0;  ///< results in a row that gave no new opening
    std::map<SearchId, SearchResult> early_;
};

}  // namespace sungka::arena
