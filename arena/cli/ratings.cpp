#include <filesystem>
#include <set>

#include <fmt/core.h>

#include "arena/base/log.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/formats/table.hpp"
#include "arena/options/common_options.hpp"
#include "arena/report/crosstable.hpp"
#include "arena/report/game_sources.hpp"
#include "arena/report/level_pairs.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

/// A larger crosstable is wider than a terminal.
constexpr std::size_t most_bots_in_crosstable = 12;

/// The text has a cell for every two bots, where the JSON has only those that met.
constexpr std::size_t most_bots_in_asked_crosstable = 5000;

constexpr OptionSpec ratings_command_flags[] = {
    {"score", "game|pair", "pair adds the two margins into one result (default: as played)"},
    {"mix-rules", "", "rate games under different rules together"},
    {"mix-openings", "", "rate games from different sources of openings together"},
    {"alias", "OLD=NEW", "rate the bot OLD as NEW, whatever their identities; may be repeated",
     true},
    {"no-join", "", "rate two names apart even if they have one identity"},
    {"encoding", "NAME", "of the PGN files, such as latin1 or utf-16 (default UTF-8)"},
    {"crosstable", "", "show the crosstable for more than 12 bots too"},
};

GameSources::Gathered gather(const std::vector<std::string>& paths, GameSources sources) {
    namespace fs = std::filesystem;
    std::vector<std::string> skipped;
    std::set<fs::path> seen;
    for (const std::string& path : paths) {
        std::error_code unknown;
        const fs::path place = fs::canonical(path, unknown);
        if (!unknown && !seen.insert(place).second) {
            skipped.push_back(path + " is given twice, and counts once");
        } else if (!fs::is_directory(path, unknown)) {
            sources.add_pgn(path);
        } else if (const Store run(path, Store::Access::read);
                   format_of(run.plan()).traits.varies_one_bot) {
            skipped.push_back("left out " + path + ": a tuning run's bots change with each pair");
        } else {
            sources.add_run(path, run.plan(), run.pairs());
        }
    }
    GameSources::Gathered gathered = sources.finish();
    gathered.warnings.insert(gathered.warnings.begin(), skipped.begin(), skipped.end());
    return gathered;
}

GameSources::Options read_source_options(const Settings& flags) {
    return {.scoring = flags.choice<Scoring>("score"),
            .mix_rules = flags.flag("mix-rules"),
            .mix_openings = flags.flag("mix-openings"),
            .encoding = flags.text("encoding"),
            .roster = {.join = !flags.flag("no-join"), .aliases = flags.values("alias")}};
}

/// An anchor may call a bot by any of its names.
void rename_anchors(RatingSettings& settings, const Roster& roster) {
    std::map<std::string, double> anchors;
    for (const auto& [given, elo] : settings.anchors) {
        const auto replaced = roster.replaced.find(given);
        const std::string& name = replaced == roster.replaced.end() ? given : replaced->second;
        if (anchors.try_emplace(name, elo).first->second != elo) {
            throw InputError("--anchor gives two ratings to the bot " + quote(name));
        }
    }
    settings.anchors = std::move(anchors);
}

int run_ratings(const Arguments& arguments) {
    const Settings& flags = arguments.flags;
    if (arguments.words.empty()) {
        throw InputError(
            "sungka ratings takes run folders or PGN files. See: sungka ratings --help");
    }
    const GameSources::Options options = read_source_options(flags);
    RatingSettings settings = read_rating_settings(flags, options.scoring.value_or(Scoring::game));
    auto [totals, rules, warnings] = gather(arguments.words, GameSources(options));
    rename_anchors(settings, totals.roster);
    if (totals.tally.games() == 0) {
        throw InputError("there is no game to rate" +
                         (warnings.empty() ? "" : ": " + warnings.back()));
    }
    if (totals.tally.scoring() == Scoring::pair && flags.has("first-mover")) {
        throw InputError(
            "these games were scored by pair, and a whole pair has no first mover. For "
            "--first-mover, add --score game");
    }
    const bool crosstable_fits = totals.names.size() <= most_bots_in_asked_crosstable;
    if (flags.flag("crosstable") && !flags.flag("json") && !crosstable_fits) {
        throw InputError(fmt::format(
            "--crosstable shows at most {} bots, and there are {}. --json lists the same scores",
            most_bots_in_asked_crosstable, totals.names.size()));
    }
    if (const auto level = level_pairs_warning(totals.tally, "")) warnings.push_back(*level);

    const Standings standings(totals.names, std::move(totals.tally), settings);
    for (const std::string& warning : warnings) log::warn(warning);
    if (flags.flag("json")) {
        JsonObject json;
        standings.add_to(json, standings.by_rating(), Standings::Times::unknown);
        json.add("crosstable", crosstable_json(standings)).add("rule_sets", rules);
        print(json.add("warnings", warnings).line());
        return exit_status::done;
    }
    print(standings.text());
    if (flags.flag("crosstable") || standings.names.size() <= most_bots_in_crosstable) {
        print('\n' + crosstable_text(standings));
    } else {
        print(fmt::format("{} shows each bot's score against each other.\n",
                          crosstable_fits ? "--crosstable" : "--json"));
    }
    return exit_status::done;
}

}  // namespace

Command ratings_command() {
    return {"ratings",
            "DIR|FILE.pgn ...",
            "Rate the games of any runs and PGN files together",
            "Ratings average 0 unless anchored. LOS is the likelihood that a bot is stronger than\n"
            "the next. Bots of one name whose files, options or limits differ are rated apart,\n"
            "and two names of one bot are joined.",
            "sungka ratings runs/league old.pgn --anchor greedy=0 --first-mover fit",
            join_flags(rating_flags, ratings_command_flags, json_flag),
            run_ratings};
}

}  // namespace sungka::arena
