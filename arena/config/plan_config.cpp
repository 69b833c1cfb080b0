#include "arena/config/plan_config.hpp"

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/display.hpp"
#include "arena/config/book_file.hpp"
#include "arena/config/bot_config.hpp"
#include "arena/config/format_config.hpp"
#include "arena/config/keys.hpp"
#include "arena/config/sandbox_config.hpp"
#include "arena/model/opening_search.hpp"
#include "arena/report/standings.hpp"

namespace sungka::arena {
namespace {

constexpr int most_slots = 1024;
constexpr double largest_elo = 100'000;

std::int64_t default_pairs(Format format) {
    if (format == Format::sprt) return 0;
    return format == Format::tune ? 2000 : 50;
}

Milliseconds read_timeout(const Settings& settings, std::string_view key, Milliseconds fallback) {
    const Setting* setting = settings.find(key);
    if (setting == nullptr) return fallback;
    const Milliseconds time = parse_seconds(setting->label(), setting->text());
    if (time.count() == 0) throw InputError(setting->label() + " must be more than 0");
    return time;
}

OpeningKind opening_kind(std::string_view name, const Rules& rules, bool is_contest) {
    if (equal_ignoring_case(name, "auto")) {
        // Where relays run on both rows, the mover wins from most random positions, whoever plays.
        return is_contest || rules.relay == Relay::any ? OpeningKind::balanced
                                                       : OpeningKind::random;
    }
    for (const OpeningKind kind :
         {OpeningKind::balanced, OpeningKind::random, OpeningKind::start}) {
        if (equal_ignoring_case(name, name_of(kind))) return kind;
    }
    return OpeningKind::book;
}

void read_openings(const Settings& settings, Plan& plan) {
    const std::string name = settings.text("openings").value_or("auto");
    plan.openings = opening_kind(trim(name), plan.rules, settings.has("submissions"));
    if (plan.openings == OpeningKind::balanced) plan.judge_version = current_judge_version;
    if (plan.openings != OpeningKind::book) return;
    const Setting& setting = *settings.find("openings");
    plan.book_name = valid_utf8(name.substr(name.rfind('/') + 1));
    plan.book = read_book(
        at_place(setting.label(), [&] { return find_book(name, setting.folder); }), plan.rules);
}

void read_entrants(const Settings& settings, Plan& plan) {
    const BotLimits limits = read_limits(settings, {.tc = default_tc});
    if (plan.format == Format::tune) return read_tuning(settings, limits, plan);
    const auto bots = settings.tables_named("bot");
    const std::size_t most = plan.format == Format::sprt ? 2 : most_bots;
    // A contest's bots are only its house bots, and its submissions join them later.
    if ((bots.size() < 2 && !settings.has("submissions")) || bots.size() > most) {
        throw InputError(fmt::format("{}: this run takes {} bots, not {}", settings.place,
                                     most == 2 ? "2" : fmt::format("2 to {}", most), bots.size()));
    }
    for (const Settings* bot : bots) plan.entrants.push_back(read_entrant(*bot, limits));
    make_names_distinct(plan.entrants);
}

}  // namespace

Settings overridden(Settings file, const Settings& flags) {
    if (flags.has("tc")) file.remove("movetime");
    if (flags.has("movetime")) file.remove("tc");
    if (const auto format = flags.choice<Format>("format")) keep_keys_of(*format, file);
    for (const Setting& flag : flags.entries) file.set(flag);
    return file;
}

Plan read_plan(const Settings& settings, Format format) {
    Plan plan;
    plan.format = settings.choice<Format>("format").value_or(format);
    if (plan.format == Format::tune && format != Format::tune) {
        throw InputError(settings.find("format")->label() + " is no tournament: use sungka tune");
    }
    plan.rules = read_rules(settings);
    const bool is_sprt = plan.format == Format::sprt;
    plan.pairs = settings.number("pairs", 1, most_pairs).value_or(default_pairs(plan.format));
    plan.timing = read_timing(settings);
    plan.scoring = settings.choice<Scoring>("score").value_or(Scoring::game);
    plan.seed = valid_utf8(settings.text("seed").value_or(fresh_seed()));
    plan.rating = read_rating_settings(settings, plan.scoring);
    plan.sprt = read_sprt_settings(settings);
    for (const Key& key : sprt_keys) {
        if (!is_sprt && settings.has(key.name)) {
            throw InputError(settings.find(key.name)->label() + " needs the format sprt");
        }
    }
    read_openings(settings, plan);
    read_entrants(settings, plan);
    read_sandbox(settings, plan);
    read_format_settings(settings, plan);
    for (const auto& anchor : plan.rating.anchors) {
        at_place(settings.find("anchor")->label(),
                 [&] { return bot_named(anchor.first, entrant_names(plan.entrants)); });
    }
    return plan;
}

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

SprtSettings read_sprt_settings(const Settings& settings) {
    constexpr double widest_bound = 1000;
    SprtSettings test;
    test.elo0 = settings.real("elo0", -widest_bound, widest_bound).value_or(test.elo0);
    test.elo1 = settings.real("elo1", -widest_bound, widest_bound).value_or(test.elo1);
    test.alpha = settings.real("alpha", 1e-9, 0.5).value_or(test.alpha);
    test.beta = settings.real("beta", 1e-9, 0.5).value_or(test.beta);
    test.model = settings.choice<EloModel>("model").value_or(test.model);
    test.max_faults = settings.number("max-faults", 0, INT32_MAX).value_or(test.max_faults);
    if (test.elo0 >= test.elo1) {
        throw InputError(
            fmt::format("elo0 ({}) must be less than elo1 ({})", test.elo0, test.elo1));
    }
    if (test.alpha + test.beta >= 1) throw InputError("alpha and beta must add up to less than 1");
    return test;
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

RunOptions read_run_options(const Settings& settings) {
    RunOptions options{.affinity = settings.flag("affinity"),
                       .transcript = settings.flag("transcript")};
    if (!equal_ignoring_case(settings.text("concurrency").value_or("auto"), "auto")) {
        options.concurrency = settings.number("concurrency", 1, most_slots);
    }
    return options;
}

}  // namespace sungka::arena
