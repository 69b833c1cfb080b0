#include "protocol/messages.hpp"

#include <algorithm>

namespace sungka {
namespace {

constexpr std::string_view option_types[] = {"check", "spin", "combo", "string", "button"};
constexpr std::string_view empty_string = "<empty>";

/// About 30 years: longer times are cut to this, so that sums of them cannot overflow.
constexpr std::int64_t longest_time_ms = 1'000'000'000'000;

template <class Number>
void append_field(std::string& text, std::string_view name, Number number) {
    text += name;
    append_number(text, number);
}

template <class Number>
void append_field(std::string& text, std::string_view name, const std::optional<Number>& number) {
    if (number) append_field(text, name, *number);
}

void append_field(std::string& text, std::string_view name, Milliseconds time) {
    append_field(text, name, time.count());
}

void append_field(std::string& text, std::string_view name,
                  const std::optional<Milliseconds>& time) {
    if (time) append_field(text, name, *time);
}

/// Takes the next word only if it is a number, so that a keyword is not lost if the number is
/// missing.
template <class Number>
std::optional<Number> take_number(Words& words) {
    Words ahead = words;
    const auto number = to_number<Number>(ahead.next());
    if (number) words = ahead;
    return number;
}

std::optional<Milliseconds> take_time(Words& words) {
    const auto count = take_number<std::int64_t>(words);
    if (!count) return std::nullopt;
    return Milliseconds(std::clamp<std::int64_t>(*count, 0, longest_time_ms));
}

std::string single_spaced(std::string_view text) {
    Words words(text);
    std::string joined(words.next());
    for (auto word = words.next(); !word.empty(); word = words.next()) (joined += ' ') += word;
    return joined;
}

void parse_spin(Words words, Option& option) {
    for (auto word = words.next(); !word.empty(); word = words.next()) {
        if (word == "default") option.value = words.next();
        if (word == "min") option.min = take_number<std::int64_t>(words).value_or(option.min);
        if (word == "max") option.max = take_number<std::int64_t>(words).value_or(option.max);
    }
}

void parse_combo(Words words, Option& option) {
    Words before_choices(words.until("var"));
    before_choices.until("default");
    option.value = single_spaced(before_choices.rest());
    while (!words.rest().empty()) {
        std::string choice = single_spaced(words.until("var"));
        if (!choice.empty()) option.choices.push_back(std::move(choice));
    }
}

}  // namespace

void append_position(std::string& text, const Position& position) {
    text += "position fen ";
    position.append_fen(text);
    text += '\n';
}

void append_go(std::string& text, const Limits& limits) {
    text += "go";
    append_field(text, " p1time ", limits.time[0]);
    append_field(text, " p2time ", limits.time[1]);
    if (limits.time[0]) append_field(text, " p1inc ", limits.increment[0]);
    if (limits.time[1]) append_field(text, " p2inc ", limits.increment[1]);
    append_field(text, " movestogo ", limits.moves_to_go);
    append_field(text, " movetime ", limits.move_time);
    append_field(text, " nodes ", limits.nodes);
    append_field(text, " depth ", limits.depth);
    text += limits.infinite ? " infinite\n" : "\n";
}

Limits parse_go(Words words) {
    Limits limits;
    for (auto word = words.next(); !word.empty(); word = words.next()) {
        if (word == "p1time" || word == "p2time") {
            limits.time[word[1] - '1'] = take_time(words);
        } else if (word == "p1inc" || word == "p2inc") {
            limits.increment[word[1] - '1'] = take_time(words).value_or(Milliseconds(0));
        } else if (word == "movestogo") {
            limits.moves_to_go = take_number<int>(words);
            if (limits.moves_to_go < 1) limits.moves_to_go.reset();
        } else if (word == "movetime") {
            limits.move_time = take_time(words);
        } else if (word == "nodes") {
            limits.nodes = take_number<std::uint64_t>(words);
        } else if (word == "depth") {
            limits.depth = take_number<int>(words);
        } else if (word == "infinite") {
            limits.infinite = true;
        }
    }
    return limits;
}

void append_info(std::string& text, const Info& info) {
    text += "info";
    append_field(text, " depth ", info.depth);
    append_field(text, " seldepth ", info.seldepth);
    append_field(text, " score cp ", info.score);
    append_field(text, " nodes ", info.nodes);
    append_field(text, " time ", info.time);
    if (info.nodes && info.time && info.time->count() > 0) {
        append_field(text, " nps ", *info.nodes * 1000 / info.time->count());
    }
    append_field(text, " hashfull ", info.hashfull);
    if (!info.pv.empty()) text += " pv";
    for (const Move move : info.pv) append_field(text, " ", move);
    text += '\n';
}

Info parse_info(Words words) {
    Info info;
    for (auto word = words.next(); !word.empty() && word != "string"; word = words.next()) {
        if (word == "depth") {
            info.depth = take_number<int>(words);
        } else if (word == "seldepth") {
            info.seldepth = take_number<int>(words);
        } else if (word == "cp") {
            info.score = take_number<int>(words);
        } else if (word == "nodes") {
            info.nodes = take_number<std::uint64_t>(words);
        } else if (word == "time") {
            info.time = take_time(words);
        } else if (word == "hashfull") {
            info.hashfull = take_number<int>(words);
        } else if (word == "pv") {
            while (const auto move = take_number<Move>(words)) info.pv.push_back(*move);
        }
    }
    return info;
}

void append_option(std::string& text, const Option& option) {
    text += "option name " + option.name + " type ";
    text += option_types[static_cast<int>(option.type)];
    if (option.type != Option::Type::button) {
        (text += " default ") += option.value.empty() ? empty_string : option.value;
    }
    if (option.type == Option::Type::spin) {
        append_field(text, " min ", option.min);
        append_field(text, " max ", option.max);
    }
    for (const std::string& choice : option.choices) text += " var " + choice;
    text += '\n';
}

std::optional<Option> parse_option(Words words) {
    if (words.next() != "name") return std::nullopt;
    Option option;
    option.name = single_spaced(words.until("type"));
    const auto* const type = std::ranges::find(option_types, words.next());
    if (option.name.empty() || type == std::end(option_types)) return std::nullopt;
    option.type = static_cast<Option::Type>(type - option_types);

    if (option.type == Option::Type::spin) {
        parse_spin(words, option);
    } else if (option.type == Option::Type::combo) {
        parse_combo(words, option);
    } else if (option.type != Option::Type::button && words.next() == "default") {
        option.value = option.type == Option::Type::check ? words.next() : words.rest();
    }
    if (option.value == empty_string) option.value.clear();
    return option;
}

void append_setoption(std::string& text, const OptionSetting& setting) {
    text += "setoption name " + setting.name + " value";
    if (!setting.value.empty()) text += ' ' + setting.value;
    text += '\n';
}

OptionSetting parse_setoption(Words words) {
    words.until("name");
    std::string name = single_spaced(words.until("value"));
    return {std::move(name), std::string(words.rest() == empty_string ? "" : words.rest())};
}

}  // namespace sungka
