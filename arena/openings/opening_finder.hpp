/// Runs a slot's searches for balanced openings.
#pragma once

#include "arena/model/opening_search.hpp"
#include "arena/openings/book_judge.hpp"
#include "arena/process/tool_launcher.hpp"

namespace sungka::arena {

/// The judge is the Sigay in this program's folder. It is started for the first search and then
/// reused. Use a finder on one thread, and only under one set of rules.
class OpeningFinder {
public:
    explicit OpeningFinder(std::stop_token stop) : stop_(std::move(stop)) {}

    /// Ends after a bounded amount of work. Throws MachineError if the judge fails or is of
    /// another version than the search asks for, and Stopped on request.
    SearchResult find(const OpeningSearch& search);

private:
    std::optional<BookOpening> first_opening(const OpeningSearch& search);

    std::stop_token stop_;
    ToolLauncher launcher_;
    std::optional<BookJudge> judge_;
};

}  // namespace sungka::arena
