#include "arena/schedule/batch_schedule.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/schedule/house_games.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

/// A line for each pairing: its two entrants, then the first's and the second's value of each
/// tuned parameter. Stored runs hold this form.
std::string encode_batch(const std::vector<Pairing>& batch) {
    std::string text;
    for (const Pairing& pairing : batch) {
        text += fmt::format("{}{} {}", text.empty() ? "" : "\n", pairing.entrants[0],
                            pairing.entrants[1]);
        for (const auto& options : pairing.options) {
            for (const OptionSetting& option : options) text += ' ' + option.value;
        }
    }
    return text;
}

Pairing decode_pairing(std::string_view line, const Plan& plan) {
    const auto words = split(line, ' ');
    if (words.size() != 2 + 2 * plan.tuning.parameters.size()) {
        throw InputError(quote(line) + " is not a pairing");
    }
    Pairing pairing;
    auto word = words.begin();
    for (int& entrant : pairing.entrants) {
        entrant =
            static_cast<int>(whole_number("an entrant", *word++, 0, std::ssize(plan.entrants) - 1));
    }
    for (auto& options : pairing.options) {
        for (const Parameter& parameter : plan.tuning.parameters) {
            options.push_back({parameter.name, std::string(*word++)});
        }
    }
    return pairing;
}

}  // namespace

BatchSchedule::BatchSchedule(Store& store, Decide decide, std::int64_t passes)
    : store_(store), decide_(decide), passes_(passes), no_results_(store.plan(), store.pairs()) {
    const HouseGames house = house_games(store.plan());
    passes_of_batch_ = house.passes;
    for (const auto& two : house.pairings) batch_.push_back({.entrants = two});
}

Step BatchSchedule::next() {
    if (given_of_batch_ == passes_of_batch_ * std::ssize(batch_)) {
        if (told_ < given_) return Wait{};
        if (is_held_up_ || !open_batch()) return Done{};
    }
    Pairing pairing = batch_[given_of_batch_++ % std::ssize(batch_)];
    const auto [low, high] = std::ranges::minmax(pairing.entrants);
    pairing.opening = played_[{low, high}]++;
    pairing.batch = batches_;
    ++given_;
    return pairing;
}

void BatchSchedule::tell(const PairRecord& /*pair*/, const Results& results) {
    ++told_;
    results_ = &results;
}

bool BatchSchedule::open_batch() {
    batch_.clear();
    passes_of_batch_ = passes_;
    given_of_batch_ = 0;
    const int number = batches_ + 1;
    const auto stored = store_.decision(number);
    if (stored) {
        at_place(fmt::format("the stored batch {} is damaged", number), [&] {
            for (const std::string_view line : split(*stored, '\n')) {
                batch_.push_back(decode_pairing(line, store_.plan()));
            }
        });
    } else {
        batch_ = fresh_batch();
    }
    const bool is_new = !stored || replace_pairs_of_the_retired();
    if (batch_.empty()) return false;
    if (is_new) store_.record_decision(number, encode_batch(batch_));
    batches_ = number;
    return true;
}

std::vector<Pairing> BatchSchedule::fresh_batch() const {
    return decide_({*results_, played_, given_, batches_});
}

/// Each takes the place of the old one, since later pairs may be stored under their numbers.
bool BatchSchedule::replace_pairs_of_the_retired() {
    const std::vector<int>& retired = store_.plan().retired;
    std::vector<Pairing*> stale;
    std::int64_t number = given_;
    for (Pairing& pairing : batch_) {
        ++number;
        const auto& two = pairing.entrants;
        if (std::ranges::find_first_of(two, retired) != two.end() && !store_.pair(number)) {
            stale.push_back(&pairing);
        }
    }
    if (stale.empty()) return false;
    const std::vector<Pairing> fresh = fresh_batch();
    if (fresh.empty()) {
        // Fewer than two bots are left, so the batch waits in the store for a newcomer.
        batch_.resize(stale[0] - batch_.data());
        is_held_up_ = true;
        return false;
    }
    for (std::size_t i = 0; i < stale.size(); ++i) *stale[i] = fresh[i % fresh.size()];
    return true;
}

}  // namespace sungka::arena
