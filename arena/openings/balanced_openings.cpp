#include "arena/openings/balanced_openings.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/model/book_fit.hpp"
#include "arena/openings/book_file.hpp"
#include "arena/openings/opening_standards.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

/// A standard is used up after this many searches in a row gave no new opening. Duplicates grow
/// common in a long run, and a chance streak of them must not end the standard.
std::int64_t patience(std::int64_t stored) {
    return 40 + 16 * std::bit_width(static_cast<std::uint64_t>(stored) / 16);
}

/// How many searches may run before the first result. Each result allows one more, so the first
/// game never waits behind a long queue, and any number of slots is soon busy.
constexpr int first_searches = 2;

/// The keys of the openings in every shipped book for this board.
std::unordered_set<std::uint64_t> shipped_openings(const Rules& rules) {
    std::unordered_set<std::uint64_t> keys;
    for (const Preset& preset : presets()) {
        const bool same_board =
            preset.rules.holes == rules.holes && preset.rules.shells == rules.shells;
        if (!same_board || shipped_book_for(preset.rules) != preset.name) continue;
        const std::string book = shipped_path(fmt::format("books/{}.txt", preset.name));
        for (const Position& opening : read_book(book, preset.rules))
            keys.insert(hash_for_mover(opening));
    }
    return keys;
}

std::unordered_set<std::uint64_t> excluded_openings(const Plan& plan) {
    if (!plan.contest) return {};
    return shipped_openings(plan.rules);
}

const OpeningStandard& standard_of(const FoundOpening& found) {
    if (found.id.standard < 0 || found.id.standard >= std::ssize(opening_standards)) {
        throw InputError("a stored opening is damaged: it has an unknown standard");
    }
    return opening_standards[found.id.standard];
}

}  // namespace

BalancedOpenings::BalancedOpenings(Store& store)
    : BalancedOpenings(store.plan(),
                       {store.opening_count(), std::bind_front(&Store::opening, &store),
                        std::bind_front(&Store::add_opening, &store)}) {}

BalancedOpenings::BalancedOpenings(const Plan& plan, OpeningTable table)
    : plan_(plan),
      table_(std::move(table)),
      excluded_(excluded_openings(plan)),
      stored_(table_.count) {
    if (stored_ == 0) return;
    const FoundOpening last = table_.at(stored_ - 1);
    standard_of(last);
    next_to_give_ = last.id.index + 1;
    next_to_take_ = {last.id.standard, next_to_give_};
}

void BalancedOpenings::want(std::int64_t number) {
    wanted_ = std::max(wanted_, number + 1);
    take_results_in_order();
}

std::optional<Openings::Choice> BalancedOpenings::at(std::int64_t number) const {
    if (number >= stored_ && !is_exhausted()) return std::nullopt;
    // On the smallest boards the first moves can decide every game.
    if (stored_ == 0) {
        return Openings::Choice{Position(plan_.rules), number > 0, /*unbalanced=*/true};
    }
    const FoundOpening found = table_.at(number % stored_);
    return Openings::Choice{found.opening.position, number >= stored_,
                            !standard_of(found).is_balanced()};
}

std::optional<OpeningSearch> BalancedOpenings::next_search(std::size_t most) {
    if (stored_ >= wanted_ || is_exhausted()) return std::nullopt;
    // Where searches often fail, more are made at once than openings are missing.
    const std::int64_t useful = wanted_ - stored_ + failed_in_a_row_;
    const std::int64_t out = next_to_give_ - next_to_take_.index;
    if (out >= std::min({useful, first_searches + taken_, static_cast<std::int64_t>(most)})) {
        return std::nullopt;
    }
    if (taken_ == 0 && out == 0 && plan_.judge_version != current_judge_version) {
        log::warn(fmt::format(
            "this run began with version {} of the judge of openings. It keeps its {}, and "
            "version {} makes the rest",
            plan_.judge_version, count_of(stored_, "opening"), current_judge_version));
    }
    const SearchId id{next_to_take_.standard, next_to_give_++};
    return OpeningSearch{
        .id = id,
        .rules = plan_.rules,
        .seed = derive_seed(plan_.seed, fmt::format("balanced-{}", id.standard), id.index)};
}

void BalancedOpenings::add(SearchResult result) {
    if (result.id < next_to_take_) return;  // its standard was abandoned while it ran
    early_.emplace(result.id, std::move(result));
    take_results_in_order();
}

bool BalancedOpenings::is_exhausted() const {
    return next_to_take_.standard == std::ssize(opening_standards);
}

void BalancedOpenings::take_results_in_order() {
    while (stored_ < wanted_ && early_.contains(next_to_take_)) {
        const auto next = early_.extract(next_to_take_);
        ++next_to_take_.index;
        ++taken_;
        failed_in_a_row_ = keep(next.mapped()) ? 0 : failed_in_a_row_ + 1;
        if (failed_in_a_row_ == patience(stored_)) lower_standard();
    }
}

bool BalancedOpenings::keep(const SearchResult& result) {
    if (!result.opening) return false;
    const std::uint64_t key = hash_for_mover(result.opening->position);
    if (excluded_.contains(key) || !table_.add({result.id, *result.opening}, key)) {
        return false;
    }
    ++stored_;
    return true;
}

void BalancedOpenings::lower_standard() {
    const bool was_balanced = opening_standards[next_to_take_.standard].is_balanced();
    next_to_take_ = {next_to_take_.standard + 1, 0};
    next_to_give_ = 0;
    failed_in_a_row_ = 0;
    early_.clear();
    if (was_balanced && !opening_standards[next_to_take_.standard].is_balanced()) {
        log::info(fmt::format("Found {} under these rules, and no more. Looking for the next best",
                              count_of(stored_, "balanced opening")));
    }
}

}  // namespace sungka::arena
