/// A tuning run for the terminal, for JSON and for the site.
#include <algorithm>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/formats/tune/spsa.hpp"
#include "arena/report/text_table.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t live_values = 3;

/// The bot's options with the tuned values in place, so that pasting them loses none.
std::vector<OptionSetting> all_options(const Tuning& tuning, const Plan& plan) {
    std::vector<OptionSetting> options = plan.entrants[0].options;
    for (const OptionSetting& value : tuning.tuned()) set_option(options, value);
    return options;
}

std::string as_arguments(const std::vector<OptionSetting>& options) {
    std::string text;
    for (const auto& [name, value] : options) {
        text += (text.empty() ? "" : " ") + shell_word(fmt::format("option.{}={}", name, value));
    }
    return text;
}

std::string as_toml(const Tuning& tuning, const std::vector<OptionSetting>& options) {
    const std::vector<OptionSetting> tuned = tuning.tuned();
    std::string text;
    for (const auto& [name, value] : options) {
        const bool is_number = std::ranges::count(tuned, value, &OptionSetting::value) > 0 ||
                               std::to_string(to_number<int>(value).value_or(0)) == value;
        text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", toml_key(name),
                            is_number ? value : toml_string(value));
    }
    return "options = { " + text + " }";
}

/// The values, and the lines to paste into a command and into a TOML file.
std::string tuning_text(const Tuning& tuning, const Plan& plan) {
    const TuningPoint last = tuning.path().back();
    const std::vector<OptionSetting> tuned = tuning.tuned();
    TextTable rows({"Option", "Min", "Max", "Start", "Last", "Tuned"}, 1);
    for (std::size_t i = 0; i < tuned.size(); ++i) {
        const Parameter& parameter = tuning.settings().parameters[i];
        const auto text = [&](double value) { return option_text(parameter, value); };
        rows.add_row({parameter.name, text(parameter.min), text(parameter.max),
                      text(parameter.start), text(last.values[i]), tuned[i].value});
    }
    const std::vector<OptionSetting> options = all_options(tuning, plan);
    return fmt::format(
        "{}After {}, scored by {}. Tuned is the mean of the later values.\n"
        "Confirm them with sungka sprt.\n\nAfter the bot, on a command line:\n  {}\n"
        "In its [[bot]] table:\n  {}\n",
        rows.text(), count_of(last.pairs, "pair"), name_of(plan.scoring),
        printable(as_arguments(options)), printable(as_toml(tuning, options)));
}

JsonObject tuning_json(const Tuning& tuning, const Plan& plan) {
    const TuningPoint last = tuning.path().back();
    const std::vector<OptionSetting> tuned = tuning.tuned();
    std::vector<JsonObject> parameters;
    for (std::size_t i = 0; i < tuned.size(); ++i) {
        const Parameter& parameter = tuning.settings().parameters[i];
        JsonObject& json = parameters.emplace_back();
        json.add("name", parameter.name).add("start", parameter.start).add("last", last.values[i]);
        if (parameter.type == NumberType::whole) {
            json.add("value", to_number<std::int64_t>(tuned[i].value));
        } else {
            json.add("value", to_number<double>(tuned[i].value));
        }
    }
    return JsonObject()
        .add("parameters", parameters)
        .add("arguments", as_arguments(all_options(tuning, plan)))
        .add("toml", as_toml(tuning, all_options(tuning, plan)));
}

/// The site is public, so its lines to paste hold only the tuned options.
JsonObject site_data(const Tuning& tuning, const Plan& plan) {
    const std::vector<TuningPoint> points = tuning.path();
    const std::vector<OptionSetting> tuned = tuning.tuned();
    std::vector<JsonObject> parameters;
    for (std::size_t i = 0; i < tuned.size(); ++i) {
        const Parameter& parameter = tuning.settings().parameters[i];
        std::vector<std::array<double, 2>> path;
        path.reserve(points.size());
        for (const TuningPoint& point : points) {
            path.push_back({static_cast<double>(point.pairs), point.values[i]});
        }
        parameters.emplace_back()
            .add("name", printable(parameter.name))
            .add("start", option_text(parameter, parameter.start))
            .add("min", option_text(parameter, parameter.min))
            .add("max", option_text(parameter, parameter.max))
            .add("tuned", tuned[i].value)
            .add("path", path);
    }
    return JsonObject()
        .add("parameters", parameters)
        .add("arguments", printable(as_arguments(tuned)))
        .add("toml", printable(as_toml(tuning, tuned)))
        .add("hasOtherOptions", all_options(tuning, plan).size() > tuned.size());
}

}  // namespace

std::string Tuning::progress() const {
    std::vector<OptionSetting> shown = tuned();
    shown.resize(std::min(shown.size(), live_values));
    std::string text;
    for (const auto& [name, value] : shown) text += fmt::format("  {} {}", printable(name), value);
    return text;
}

FormatView Tuning::view(const Tally& /*tally*/) const {
    FormatView view{.table = tuning_text(*this, plan_), .hides_standings = true};
    view.json.add("tuning", tuning_json(*this, plan_));
    view.site.add("tuning", site_data(*this, plan_));
    return view;
}

}  // namespace sungka::arena
