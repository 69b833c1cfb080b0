#include "bots/sigay/player.hpp"

#include <cassert>
#include <utility>

#include "bots/sigay/think.hpp"

namespace sungka::sigay {
namespace {

constexpr int default_hash_mib = 16;

}  // namespace

std::vector<Option> Player::options() {
    return {Option::spin("Hash", default_hash_mib, 1, 65536), Option::spin("Threads", 1, 1, 64),
            Option::string("Tables", "cache"), Option::string("Weights", "built-in")};
}

void Player::prepare(const Rules& rules, const Options& options) {
    std::string errors;
    const auto make_or = [&](const auto& make, const auto& setting, const auto& fallback) {
        try {
            return make(setting);
        } catch (const InputError& error) {
            (errors += errors.empty() ? "" : "; ") += error.what();
            return make(fallback);
        }
    };
    const auto endgames = [&](const auto& folder) { return find_endgames(rules, folder); };
    const auto network = [&](const auto& file) { return find_network(rules, file); };
    const auto table = [](std::size_t mib) { return std::make_unique<HashTable>(mib << 20); };

    // Free the old tables first, so that old and new are never in memory together.
    knowledge_.reset();
    table_.reset();
    const std::string& weights = options.text("Weights");
    knowledge_ = Knowledge{make_or(endgames, tables_folder(options.text("Tables")), ""),
                           make_or(network, weights == "built-in" ? "" : weights, "")};
    knowledge_->series_forecast = forecast_series(rules, *knowledge_);
    table_ = make_or(table, options.number("Hash"), default_hash_mib);
    table_->clear();  // touches the pages now, while the clock is not running
    table_used_ = false;
    threads_ = static_cast<int>(options.number("Threads"));
    if (!errors.empty()) throw InputError(errors);
}

void Player::new_game() {
    series_win_ = {};
    if (std::exchange(table_used_, false)) table_->clear();
}

Move Player::choose(const Position& position, Search& search) {
    assert(knowledge_);  // set by `prepare`
    if (const auto move = series_win_.choose(position, search, *knowledge_)) return *move;
    table_used_ = true;
    return think(position, search, *knowledge_, *table_, threads_);
}

}  // namespace sungka::sigay
