#include "arena/model/time_control.hpp"

#include <cmath>

#include <fmt/core.h>
#include <sungka/error.hpp>

namespace sungka::arena {
namespace {

/// Seconds, or minutes and seconds as in "1:30".
Milliseconds parse_base_time(std::string_view text) {
    const auto colon = text.find(':');
    if (colon == std::string_view::npos) return parse_seconds("the time", text);
    const Milliseconds seconds = parse_seconds("the part after the colon", text.substr(colon + 1));
    const auto most = std::chrono::floor<std::chrono::minutes>(longest_time - seconds).count();
    return seconds +
           std::chrono::minutes(whole_number("the minutes", trim(text.substr(0, colon)), 0, most));
}

}  // namespace

Milliseconds parse_seconds(std::string_view what, std::string_view text) {
    constexpr auto most = std::chrono::seconds(longest_time).count();
    const double seconds = to_number<double>(trim(text)).value_or(-1);
    if (!(seconds == 0 || (seconds >= 0.001 && seconds <= most))) {
        throw InputError(fmt::format("{} must be a number of seconds from 0.001 to {}, not {}",
                                     what, most, quote(text)));
    }
    return Milliseconds(std::llround(seconds * 1000));
}

std::string seconds_text(Milliseconds time) {
    return fmt::format("{}", static_cast<double>(time.count()) / 1000);
}

TimeControl TimeControl::parse(std::string_view text) {
    TimeControl control;
    std::string_view rest = text;
    try {
        if (equal_ignoring_case(trim(text), "inf")) {
            throw InputError("for no clock, leave out tc and give only depth or nodes");
        }
        if (const auto slash = rest.find('/'); slash != std::string_view::npos) {
            control.moves = whole_number("the move count", trim(rest.substr(0, slash)), 1, 100'000);
            rest.remove_prefix(slash + 1);
        }
        const auto plus = rest.find('+');
        control.base = parse_base_time(rest.substr(0, plus));
        if (plus != std::string_view::npos) {
            control.increment = parse_seconds("the increment", rest.substr(plus + 1));
        }
        if (control.base + control.increment == Milliseconds(0))
            throw InputError("it gives no time");
    } catch (const InputError& error) {
        throw InputError(fmt::format("{} is not a time control such as 10+0.1 or 40/60: {}",
                                     quote(text), error.what()));
    }
    return control;
}

std::string TimeControl::text() const {
    return (moves > 0 ? fmt::format("{}/", moves) : "") + seconds_text(base) +
           (increment.count() > 0 ? '+' + seconds_text(increment) : "");
}

std::string BotLimits::text() const {
    std::string words;
    if (tc) words += " tc=" + tc->text();
    if (move_time) words += fmt::format(" movetime={}", move_time->count());
    if (nodes) words += fmt::format(" nodes={}", *nodes);
    if (depth) words += fmt::format(" depth={}", *depth);
    return std::string(trim(words));
}

}  // namespace sungka::arena
