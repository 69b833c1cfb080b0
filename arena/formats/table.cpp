#include "arena/formats/table.hpp"

#include "arena/formats/gauntlet/format.hpp"
#include "arena/formats/knockout/format.hpp"
#include "arena/formats/ladder/format.hpp"
#include "arena/formats/round_robin/format.hpp"
#include "arena/formats/sprt/format.hpp"
#include "arena/formats/swiss/format.hpp"
#include "arena/formats/tune/format.hpp"

namespace sungka::arena {

std::span<const Format* const> all_formats() {
    static const std::array formats{
        &round_robin_format(),  //
        &gauntlet_format(),     //
        &sprt_format(),         //
        &swiss_format(),        //
        &knockout_format(),     //
        &ladder_format(),       //
        &tune_format(),         //
    };
    return formats;
}

const Format& format_named(std::string_view what, std::string_view name) {
    std::vector<std::string_view> choices;
    for (const Format* format : all_formats()) choices.push_back(format->traits.name);
    return *all_formats()[choice_index(what, name, choices)];
}

const Format& format_of(const Plan& plan) {
    return format_named("the plan's format", plan.format);
}

const ContestUse& contest_use(const Plan& plan) {
    const auto& use = format_of(plan).traits.contest;
    if (!use) throw InputError("a contest cannot have the format " + plan.format);
    return *use;
}

std::string list_formats(const FormatFilter& filter) {
    std::vector<std::string_view> choices;
    for (const Format* format : all_formats()) {
        if (filter(format->traits)) choices.push_back(format->traits.name);
    }
    return list_choices(choices);
}

}  // namespace sungka::arena
