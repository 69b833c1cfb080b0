#include "arena/config/plan_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/config/toml_file.hpp"

namespace sungka::arena {
namespace {

class TomlText {
public:
    template <class Number>
    void number(std::string_view key, Number value) {
        text += fmt::format("{} = {}\n", key, value);
    }

    void string(std::string_view key, std::string_view value) {
        text += fmt::format("{} = {}\n", key, toml_string(std::string(value)));
    }

    void list(std::string_view key, const std::vector<std::string>& values) {
        if (values.empty()) return;
        text += fmt::format("{} = [\n", key);
        for (const std::string& value : values) text += "    " + toml_string(value) + ",\n";
        text += "]\n";
    }

    std::string text;
};

void add_rating(TomlText& toml, const RatingSettings& rating) {
    std::vector<std::string> anchors;
    anchors.reserve(rating.anchors.size());
    for (const auto& [name, elo] : rating.anchors)
        anchors.push_back(fmt::format("{}={}", name, elo));
    toml.list("anchor", anchors);
    if (rating.fit_first_mover) toml.string("first-mover", "fit");
    if (rating.first_mover != 0) toml.number("first-mover", rating.first_mover);
}

void add_sprt(TomlText& toml, const SprtSettings& test) {
    toml.number("elo0", test.elo0);
    toml.number("elo1", test.elo1);
    toml.number("alpha", test.alpha);
    toml.number("beta", test.beta);
    toml.string("model", name_of(test.model));
    toml.number("max-faults", test.max_faults);
}

void add_sandbox(TomlText& toml, const SandboxSettings& sandbox) {
    toml.number("sandbox", true);
    toml.number("memory-mb", sandbox.memory_mb);
    toml.number("processes", sandbox.processes);
    toml.list("sandbox-show", sandbox.shown);
}

void add_bot(TomlText& toml, const Entrant& bot) {
    toml.text += "\n[[bot]]  # identity " + bot.identity() + '\n';
    toml.string("name", bot.name);
    toml.list("command", bot.program.command);
    toml.string("dir", bot.program.dir);
    std::vector<std::string> files;
    files.reserve(bot.program.files.size());
    for (const BotFile& file : bot.program.files) {
        if (file.use == FileUse::named || (file.was_named && file.use == FileUse::rewritten))
            files.push_back(file.path);
    }
    toml.list("files", files);
    toml.number("cores", bot.cores);
    if (bot.restart) toml.string("restart", "on");
    if (bot.limits.tc) toml.string("tc", bot.limits.tc->text());
    if (bot.limits.move_time) toml.number("movetime", bot.limits.move_time->count());
    if (bot.limits.nodes) toml.number("nodes", *bot.limits.nodes);
    if (bot.limits.depth) toml.number("depth", *bot.limits.depth);
    for (const OptionSetting& option : bot.options) {
        toml.string("options." + toml_string(option.name), option.value);
    }
}

void add_tuning(TomlText& toml, const TuningSettings& tuning, const Entrant& bot) {
    toml.number("rate", tuning.rate);
    toml.number("horizon", tuning.horizon);
    add_bot(toml, bot);
    for (const Parameter& parameter : tuning.parameters) {
        toml.text += "\n[[parameter]]\n";
        toml.string("name", parameter.name);
        toml.string("type", name_of(parameter.type));
        toml.number("start", parameter.start);
        toml.number("min", parameter.min);
        toml.number("max", parameter.max);
        toml.number("step", parameter.step);
    }
}

/// Their files may be gone, and a fresh ladder would never pair them.
void remove_the_retired(Plan& plan) {
    std::ranges::sort(plan.retired, std::greater());
    for (const int bot : plan.retired) {
        plan.rating.anchors.erase(plan.entrants[bot].name);
        plan.entrants.erase(plan.entrants.begin() + bot);
    }
}

}  // namespace

void write_plan_file(Plan plan, const RunFolder& folder) {
    remove_the_retired(plan);
    const bool tunes = plan.format == Format::tune;
    TomlText toml{fmt::format(
        "# This run with every default filled in. Repeat it with: sungka {} plan.toml\n",
        tunes ? "tune" : "tournament")};
    if (!tunes) toml.string("format", name_of(plan.format));
    toml.string("rules", plan.rules.full_form());
    if (plan.pairs > 0) toml.number("pairs", plan.pairs);
    if (plan.seeds > 1) toml.number("seeds", plan.seeds);
    if (plan.rounds > 0) toml.number("rounds", plan.rounds);
    if (plan.batch > 0) toml.number("batch", plan.batch);
    toml.string("openings",
                plan.openings == OpeningKind::book ? RunFolder::book_name : name_of(plan.openings));
    if (plan.openings == OpeningKind::balanced) {
        toml.text +=
            fmt::format("# The openings follow from the seed and version {} of the judge.\n",
                        plan.judge_version);
    }
    toml.string("score", name_of(plan.scoring));
    toml.string("seed", plan.seed);
    toml.string("clock", name_of(plan.timing.clock));
    toml.number("grace", plan.timing.grace.count());
    toml.number("move-timeout", seconds_text(plan.timing.move_timeout));
    toml.number("ready-timeout", seconds_text(plan.timing.ready_timeout));
    if (plan.sandbox) add_sandbox(toml, *plan.sandbox);
    add_rating(toml, plan.rating);
    if (plan.format == Format::sprt) add_sprt(toml, plan.sprt);
    if (tunes) {
        add_tuning(toml, plan.tuning, plan.entrants[0]);
    } else {
        for (const Entrant& bot : plan.entrants) add_bot(toml, bot);
    }

    if (plan.openings == OpeningKind::book) {
        std::string book;
        for (const Position& opening : plan.book) book += opening.fen() + '\n';
        write_file(folder.file(RunFolder::book_name), book);
    }
    write_file(folder.file(RunFolder::plan_name), toml.text);
}

}  // namespace sungka::arena
