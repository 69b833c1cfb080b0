/// Sigay as a bot: its options, and what it keeps from one move to the next.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <sungka/search.hpp>

#include "bots/sigay/hash_table.hpp"
#include "bots/sigay/knockout.hpp"
#include "bots/sigay/knowledge.hpp"

namespace sungka::sigay {

class Player {
public:
    static std::vector<Option> options();

    /// Must come before `choose`. Throws InputError about a file or a size that it had to refuse,
    /// and is then ready to play without it.
    void prepare(const Rules& rules, const Options& options);

    void new_game();
    Move choose(const Position& position, Search& search);

private:
    std::optional<Knowledge> knowledge_;
    std::unique_ptr<HashTable> table_;
    Knockout knockout_;
    bool table_used_ = false;
    int threads_ = 1;
};

}  // namespace sungka::sigay
