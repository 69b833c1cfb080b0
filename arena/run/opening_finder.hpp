/// Makes a slot's searches for balanced openings.
#pragma once

#include "arena/model/opening_search.hpp"
#include "arena/process/tool_launcher.hpp"
#include "arena/run/book_judge.hpp"

namespace sungka::arena {

/// Its judge is the Sigay beside this program, which it starts for the first search and then
/// keeps. Use it on one thread, and only under one set of rules.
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
