#include "arena/options/common_options.hpp"

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/display.hpp"

namespace sungka::arena {
namespace {

constexpr int most_slots = 1024;
constexpr double largest_elo = 100'000;

Milliseconds read_timeout(const Settings& settings, std::string_view key, Milliseconds fallback) {
    const Setting* setting = settings.find(key);
    if (setting == nullptr) return fallback;
    const Milliseconds time = parse_seconds(setting->label(), setting->text());
    if (time.count() == 0) throw InputError(setting->label() + " must be more than 0");
    return time;
}

}  // namespace

Rules read_rules(const Settings& settings) {
    return settings.parsed("rules", Rules::parse).value_or(Rules{});
}

Position read_position(const Settings& settings) {
    const Rules rules = read_rules(settings);
    return settings
        .parsed("fen", [&](const std::string& fen) { return Position::parse(rules, fen); })
        .value_or(Position(rules));
}

Timing read_timing(const Settings& settings) {
    Timing timing;
    timing.grace = Milliseconds(settings.number("grace", 0, Milliseconds(longest_time).count())
                                    .value_or(timing.grace.count()));
    timing.move_timeout = read_timeout(settings, "move-timeout", timing.move_timeout);
    timing.ready_timeout = read_timeout(settings, "ready-timeout", timing.ready_timeout);
    timing.clock = settings.choice<ClockKind>("clock").value_or(timing.clock);
    return timing;
}

void write_timing(TomlWriter& toml, const Timing& timing) {
    using Seconds = std::chrono::duration<double>;
    toml.add("clock", name_of(timing.clock));
    toml.add("grace", timing.grace.count());
    toml.add("move-timeout", Seconds(timing.move_timeout).count());
    toml.add("ready-timeout", Seconds(timing.ready_timeout).count());
}

std::string read_seed(const Settings& settings) {
    return settings.text("seed").value_or(fresh_seed());
}

RatingSettings read_rating_settings(const Settings& settings, Scoring scoring) {
    RatingSettings rating;
    if (const Setting* anchors = settings.find("anchor")) {
        for (const std::string& anchor : anchors->values) {
            const std::size_t equals = anchor.rfind('=');
            if (equals == std::string::npos) {
                throw InputError(anchors->label() + " must be NAME=ELO, not " + quote(anchor));
            }
            rating.anchors[anchor.substr(0, equals)] =
                real_number(anchors->label(), anchor.substr(equals + 1), -largest_elo, largest_elo);
        }
    }
    if (const Setting* advantage = settings.find("first-mover")) {
        if (scoring == Scoring::pair) {
            throw InputError(advantage->label() +
                             " cannot go with pair scoring: a whole pair has no first mover");
        }
        rating.fit_first_mover = equal_ignoring_case(advantage->text(), "fit");
        if (!rating.fit_first_mover)
            rating.first_mover = *settings.real("first-mover", -2000, 2000);
    }
    return rating;
}

void write_rating_settings(TomlWriter& toml, const RatingSettings& rating) {
    std::vector<std::string> anchors;
    anchors.reserve(rating.anchors.size());
    for (const auto& [name, elo] : rating.anchors) {
        anchors.push_back(fmt::format("{}={}", name, elo));
    }
    toml.add("anchor", anchors);
    if (rating.fit_first_mover) toml.add("first-mover", "fit");
    if (rating.first_mover != 0) toml.add("first-mover", rating.first_mover);
}

std::optional<int> read_concurrency(const Settings& settings) {
    if (equal_ignoring_case(settings.text("concurrency").value_or("auto"), "auto"))
        return std::nullopt;
    return settings.number("concurrency", 1, most_slots);
}

}  // namespace sungka::arena
