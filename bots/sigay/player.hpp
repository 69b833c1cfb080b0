/// Sigay as a bot: its options, and what it keeps from one move to the next.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <sungka/search.hpp>

#include "bots/sigay/hash_table.hpp"
#include "bots/sigay/knowledge.hpp"
#include "bots/sigay/series_win.hpp"

namespace sungka::sigay {

class Player {
public:
    static std::vector<Option> options();

    /// Call this before `choose`. If a file or the hash size cannot be used, it falls back to the
    /// default and then throws InputError. The player can still play after that.
    void prepare(const Rules& rules, const Options& options);

    void new_game();
    Move choose(const Position& position, Search& search);

private:
    std::optional<Knowledge> knowledge_;
    std::unique_ptr<HashTable> table_;
    SeriesWin series_win_;
    bool table_used_ = false;
    int threads_ = 1;
};

}  // namespace sungka::sigay
