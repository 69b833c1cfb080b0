#include "arena/formats/batch_schedule.hpp"

#include <algorithm>
#include <cassert>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/formats/house_games.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

/// A line for each pairing: its two entrants, then the first's and the second's value of each
/// option. Stored runs hold this form.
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

Pairing decode_pairing(std::string_view line, const Plan& plan,
                       const std::vector<std::string>& option_names) {
    const auto words = split(line, ' ');
    if (words.size() != 2 + 2 * option_names.size()) {
        throw InputError(quote(line) + " is not a pairing");
    }
    Pairing pairing;
    auto word = words.begin();
    for (int& entrant : pairing.entrants) {
        entrant =
            static_cast<int>(whole_number("an entrant", *word++, 0, std::ssize(plan.entrants) - 1));
    }
    for (auto& options : pairing.options) {
        for (const std::string& name : option_names) {
            options.push_back({name, std::string(*word++)});
        }
    }
    return pairing;
}

}  // namespace

std::vector<Pairing> pairings_of(const std::vector<std::array<int, 2>>& opponents) {
    std::vector<Pairing> pairings;
    pairings.reserve(opponents.size());
    for (const auto& two : opponents) pairings.push_back({.entrants = two});
    return pairings;
}

BatchSchedule::BatchSchedule(Store& store, Decide decide, std::int64_t passes,
                             std::vector<std::string> option_names)
    : store_(store),
      decide_(decide),
      passes_(passes),
      option_names_(std::move(option_names)),
      no_results_(store.plan(), store.pairs()) {
    const HouseGames house = house_games(store.plan());
    passes_of_batch_ = house.passes;
    batch_ = pairings_of(house.pairings);
    BatchSchedule::on_field_change();
}

Step BatchSchedule::next() {
    if (given_of_batch_ == passes_of_batch_ * std::ssize(batch_)) {
        if (counted_ < given_) return Wait{};
        if (!open_batch()) return Done{};
    }
    if (is_stale(0)) {
        if (counted_ < given_) return Wait{};
        if (!replace_stale_pairings()) return Done{};
    }
    Pairing pairing = batch_[given_of_batch_++ % std::ssize(batch_)];
    const auto [low, high] = std::ranges::minmax(pairing.entrants);
    pairing.opening = played_[{low, high}]++;
    pairing.batch = batches_;
    ++given_;
    return pairing;
}

void BatchSchedule::add_result(const PairRecord& /*pair*/, const Results& results) {
    assert(counted_ < given_);
    ++counted_;
    results_ = &results;
}

void BatchSchedule::on_field_change() {
    assert(counted_ == given_);
    no_results_.add_new_bots();
    is_retired_.assign(store_.plan().entrants.size(), false);
    for (const int bot : store_.plan().retired) is_retired_.at(bot) = true;
}

bool BatchSchedule::open_batch() {
    batch_.clear();
    passes_of_batch_ = passes_;
    given_of_batch_ = 0;
    const int number = batches_ + 1;
    if (const auto stored = store_.decision(number)) {
        at_place(fmt::format("the stored batch {} is damaged", number), [&] {
            for (const std::string_view line : split(*stored, '\n')) {
                batch_.push_back(decode_pairing(line, store_.plan(), option_names_));
            }
        });
    } else {
        batch_ = fresh_batch();
        if (!batch_.empty()) store_.record_decision(number, encode_batch(batch_));
    }
    if (batch_.empty()) return false;
    batches_ = number;
    return true;
}

std::vector<Pairing> BatchSchedule::fresh_batch() const {
    assert(counted_ == given_);
    return decide_({*results_, played_, given_, batches_});
}

bool BatchSchedule::is_stale(std::int64_t ahead) const {
    if (batches_ == 0) return false;  // house games are fixed, and are never replaced
    const auto [first, second] = batch_[(given_of_batch_ + ahead) % std::ssize(batch_)].entrants;
    return (is_retired_[first] || is_retired_[second]) && !store_.pair(given_ + ahead + 1);
}

/// Each new pairing takes the place of an old one, because later pairs may be stored already.
bool BatchSchedule::replace_stale_pairings() {
    assert(passes_of_batch_ == 1);
    const std::vector<Pairing> fresh = fresh_batch();
    if (fresh.empty()) return false;  // the batch waits in the store for a new bot
    std::size_t used = 0;
    for (std::int64_t ahead = 0; given_of_batch_ + ahead < std::ssize(batch_); ++ahead) {
        if (is_stale(ahead)) batch_[given_of_batch_ + ahead] = fresh[used++ % fresh.size()];
    }
    store_.record_decision(batches_, encode_batch(batch_));
    return true;
}

}  // namespace sungka::arena
