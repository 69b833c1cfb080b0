#include "arena/model/book_fit.hpp"

namespace sungka::arena {

bool same_books_apply(const Rules& one, const Rules& other) {
    return one.holes == other.holes && one.shells == other.shells && one.relay == other.relay &&
           one.capture == other.capture && one.ending == other.ending;
}

std::optional<std::string_view> shipped_book_for(const Rules& rules) {
    for (const Preset& preset : presets()) {
        if (preset.rules.rounds == 1 && same_books_apply(preset.rules, rules)) return preset.name;
    }
    return std::nullopt;
}

std::string book_advice(const Rules& rules) {
    const auto name = shipped_book_for(rules);
    if (!name) return "--openings balanced";
    return "--openings balanced, or --openings " + std::string(*name) + " for the shipped book";
}

}  // namespace sungka::arena
