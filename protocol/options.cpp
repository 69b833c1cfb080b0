#include <sungka/error.hpp>
#include <sungka/options.hpp>

#include "engine/text.hpp"

namespace sungka {

Option Option::check(std::string name, bool value) {
    return {std::move(name), Type::check, value ? "true" : "false"};
}

Option Option::spin(std::string name, std::int64_t value, std::int64_t min, std::int64_t max) {
    return {std::move(name), Type::spin, std::to_string(value), min, max};
}

Option Option::combo(std::string name, std::string value, std::vector<std::string> choices) {
    return {.name = std::move(name),
            .type = Type::combo,
            .value = std::move(value),
            .choices = std::move(choices)};
}

Option Option::string(std::string name, std::string value) {
    return {std::move(name), Type::string, std::move(value)};
}

Option Option::button(std::string name) {
    return {std::move(name), Type::button};
}

std::string Option::accept(std::string_view text) const {
    const std::string what = "option " + quote(name);
    switch (type) {
        case Type::check: {
            constexpr std::string_view truths[] = {"true", "false"};
            return std::string(truths[choice_index(what, text, truths)]);
        }
        case Type::spin: return std::to_string(whole_number(what, text, min, max));
        case Type::combo: {
            const std::vector<std::string_view> names(choices.begin(), choices.end());
            return choices[choice_index(what, text, names)];
        }
        case Type::string: return std::string(text);
        case Type::button: break;
    }
    return "";
}

void Options::add(Option option) {
    if (const Option* listed = find(option.name)) {
        options_[listed - options_.data()] = std::move(option);
    } else {
        options_.push_back(std::move(option));
    }
}

const Option* Options::find(std::string_view name) const {
    for (const Option& option : options_) {
        if (equal_ignoring_case(option.name, name)) return &option;
    }
    return nullptr;
}

const Option& Options::at(std::string_view name) const {
    if (const Option* option = find(name)) return *option;
    std::vector<std::string_view> names;
    names.reserve(options_.size());
    for (const Option& option : options_) names.emplace_back(option.name);
    throw InputError("there is no option " + quote(name) + suggestion(name, names));
}

const Option& Options::set(std::string_view name, std::string_view value) {
    Option& option = options_[&at(name) - options_.data()];
    option.value = option.accept(value);
    return option;
}

std::int64_t Options::number(std::string_view name) const {
    return whole_number(name, text(name), INT64_MIN, INT64_MAX);
}

}  // namespace sungka
