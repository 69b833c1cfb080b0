#include <array>

#include <sungka/error.hpp>
#include <sungka/rules.hpp>

#include "engine/text.hpp"

namespace sungka {
namespace {

constexpr std::size_t longest_rules_text = 1024;

constexpr Rules arcadia_with(std::uint8_t rounds) {
    return {.opening = Opening::alternate,
            .relay = Relay::any,
            .capture = Capture::both,
            .ending = Ending::sweep,
            .series = Series::burn,
            .rounds = rounds};
}

constexpr Preset all_presets[] = {
    {"jaques", {}},
    {"jaques-capture", {.capture = Capture::opposite}},
    {"jaques-nine", {.holes = 9, .shells = 9}},
    {"jaques-fixed", {.opening = Opening::fixed}},
    {"jaques-series", {.series = Series::surplus, .rounds = 5}},
    {"jaques-refill", {.rounds = 5}},
    {"arcadia", arcadia_with(10)},
    {"arcadia-round", arcadia_with(1)},
    {"traditional",
     {.relay = Relay::any, .capture = Capture::both_if_occupied, .ending = Ending::pass}},
};

constexpr std::string_view keys[] = {"holes",   "shells", "opening", "relay",
                                     "capture", "ending", "series",  "rounds"};
constexpr std::string_view openings[] = {"simultaneous", "fixed", "alternate"};
constexpr std::string_view relays[] = {"own", "any"};
constexpr std::string_view captures[] = {"none", "opposite", "both", "both-if-occupied"};
constexpr std::string_view endings[] = {"solo", "pass", "sweep"};
constexpr std::string_view series_kinds[] = {"refill", "burn", "surplus"};

/// The text of each setting, in the order of `keys`.
std::array<std::string, std::size(keys)> values_of(const Rules& rules) {
    const auto name = [](const auto& names, auto value) {
        return std::string(names[static_cast<int>(value)]);
    };
    return {std::to_string(rules.holes),      std::to_string(rules.shells),
            name(openings, rules.opening),    name(relays, rules.relay),
            name(captures, rules.capture),    name(endings, rules.ending),
            name(series_kinds, rules.series), std::to_string(rules.rounds)};
}

Rules preset_named(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Preset& preset : all_presets) {
        if (equal_ignoring_case(name, preset.name)) return preset.rules;
        names.push_back(preset.name);
    }
    const std::string hint = suggestion(name, names);
    throw InputError("unknown preset " + quote(name) +
                     (hint.empty() ? "; choose " + list_choices(names) : hint));
}

void apply_change(Rules& rules, std::string_view change) {
    const auto parts = split(change, '=');
    if (parts.size() != 2) {
        throw InputError("expected key=value after the preset, not " + quote(change));
    }
    const std::string key = lower_case(parts[0]);
    const auto number = [&](int least, int most) {
        return static_cast<std::uint8_t>(whole_number(key, parts[1], least, most));
    };
    const auto choose = [&]<class Setting>(Setting& setting, const auto& names) {
        setting = static_cast<Setting>(choice_index(key, parts[1], names));
    };
    if (key == "holes") {
        rules.holes = number(min_holes, max_holes);
    } else if (key == "shells") {
        rules.shells = number(1, max_total_shells / (2 * min_holes));
    } else if (key == "opening") {
        choose(rules.opening, openings);
    } else if (key == "relay") {
        choose(rules.relay, relays);
    } else if (key == "capture") {
        choose(rules.capture, captures);
    } else if (key == "ending") {
        choose(rules.ending, endings);
    } else if (key == "series") {
        choose(rules.series, series_kinds);
    } else if (key == "rounds") {
        rules.rounds = number(1, max_rounds);
    } else {
        throw InputError("unknown rule " + quote(key) + suggestion(key, keys));
    }
}

}  // namespace

std::span<const Preset> presets() {
    return all_presets;
}

Rules Rules::parse(std::string_view text) {
    if (text.size() > longest_rules_text) {
        throw InputError("the rules are longer than " + std::to_string(longest_rules_text) +
                         " bytes");
    }
    const auto parts = split(text, ',');
    const bool has_preset = parts[0].find('=') == std::string_view::npos;
    Rules rules = has_preset ? preset_named(parts[0]) : Rules{};
    for (std::size_t index = has_preset ? 1 : 0; index < parts.size(); ++index) {
        apply_change(rules, parts[index]);
    }
    if (rules.total_shells() > max_total_shells) {
        throw InputError("2 x holes x shells is " + std::to_string(rules.total_shells()) +
                         ", and the limit is " + std::to_string(max_total_shells));
    }
    return rules;
}

std::string Rules::full_form() const {
    const auto values = values_of(*this);
    std::string text;
    for (std::size_t index = 0; index < values.size(); ++index) {
        text += (index > 0 ? "," : "") + std::string(keys[index]) + '=' + values[index];
    }
    return text;
}

std::string Rules::short_form() const {
    const auto values = values_of(*this);
    std::string shortest;
    for (const Preset& preset : all_presets) {
        const auto preset_values = values_of(preset.rules);
        std::string text(preset.name);
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (values[index] == preset_values[index]) continue;
            text += ',' + std::string(keys[index]) + '=' + values[index];
        }
        if (preset.rules == *this) return text;
        if (shortest.empty() || text.size() < shortest.size()) shortest = text;
    }
    return shortest;
}

}  // namespace sungka
