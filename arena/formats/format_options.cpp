#include "arena/formats/format_options.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace sungka::arena {
namespace {

bool has_flag(std::span<const OptionSpec> flags, std::string_view name) {
    return std::ranges::find(flags, name, &OptionSpec::name) != flags.end();
}

std::vector<std::string_view> flags_of_others(const Format& format) {
    std::vector<std::string_view> others;
    for (const OptionSpec& flag : format_flags(is_tournament, "")) {
        if (flag.name != "format" && !has_flag(format.traits.flags, flag.name))
            others.push_back(flag.name);
    }
    return others;
}

}  // namespace

bool is_tournament(const FormatTraits& traits) {
    return traits.command == FormatTraits{}.command;
}

std::vector<OptionSpec> format_flags(const FormatFilter& filter, std::string_view help) {
    std::vector<OptionSpec> flags{{"format", "FORMAT", help}};
    for (const Format* format : all_formats()) {
        if (!filter(format->traits)) continue;
        for (const OptionSpec& flag : format->traits.flags) {
            if (!has_flag(flags, flag.name)) flags.push_back(flag);
        }
    }
    return flags;
}

std::string format_help(const FormatFilter& filter) {
    return fmt::format("{} (default {})", list_formats(filter), Plan{}.format);
}

const Format* read_format(const Settings& settings) {
    const Setting* name = settings.find("format");
    return name == nullptr ? nullptr : &format_named(name->label(), trim(name->text()));
}

void refuse_flags_of_other_formats(const Format& format, const Settings& settings) {
    for (const std::string_view name : flags_of_others(format)) {
        if (!settings.has(name)) continue;
        const auto takes_it = [&](const FormatTraits& traits) {
            return is_tournament(traits) && has_flag(traits.flags, name);
        };
        throw InputError(settings.find(name)->label() + " needs the format " +
                         list_formats(takes_it));
    }
}

void remove_flags_of_other_formats(const Format& format, Settings& file) {
    for (const std::string_view name : flags_of_others(format)) file.remove(name);
}

}  // namespace sungka::arena
