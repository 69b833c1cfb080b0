#include <algorithm>

#include <fmt/core.h>

#include "arena/analysis/mistake_suite.hpp"
#include "arena/analysis/team_reviews.hpp"
#include "arena/base/display.hpp"
#include "arena/base/log.hpp"
#include "arena/base/machine.hpp"
#include "arena/cli/analysis_printer.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/count_progress.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/options/common_options.hpp"
#include "arena/run/site_builder.hpp"

namespace sungka::arena {
namespace {

constexpr OptionSpec analyze_flags[] = {
    {"game", "ID", "only this game; may be repeated", true},
    {"bot", "NAME", "only this bot's moves, and its review in full; may be repeated", true},
    {"suite", "FILE", "write the worst proved mistakes to this new file, for sungka suite"},
    {"concurrency", "N|auto", "games to judge at once (default auto: one for each core)"},
    {"again", "", "discard this judge's stored verdicts first"},
};

MoveSelection read_selection(const Settings& flags, const std::string& folder, const Store& store) {
    MoveSelection selection;
    for (const std::string& name : flags.values("bot")) {
        selection.bots.insert(at_place(
            "--bot", [&] { return bot_named(name, entrant_names(store.plan().entrants)); }));
    }
    for (const std::string& word : flags.values("game")) {
        const std::int64_t id = whole_number("--game", trim(word), 1, INT64_MAX / 2);
        const auto pair = store.pair((id + 1) / 2);
        if (!pair) throw InputError(fmt::format("{} has no game {}", folder, id));
        const auto is_selected = [&](int bot) { return selection.bots.contains(bot); };
        if (!selection.bots.empty() && std::ranges::none_of(pair->games[0].entrants, is_selected))
            throw InputError(fmt::format("the bot of --bot did not play game {}", id));
        selection.games.insert(id);
    }
    return selection;
}

/// Returns false if it was stopped.
bool judge_games(RunAnalysis& analysis, const MoveSelection& selection, int concurrency) {
    try {
        CountProgress progress("games judged");
        bool began = false;
        analysis.judge(selection, concurrency, [&](std::int64_t done, std::int64_t total) {
            if (!std::exchange(began, true)) {
                log::info(fmt::format("Judging {}, {} at a time", count_of(total, "game"),
                                      std::min<std::int64_t>(concurrency, total)));
            }
            progress.show(done, total);
        });
        return true;
    } catch (const Stopped&) {
        return false;
    }
}

void write_mistakes(const std::string& path, const RunAnalysis& analysis,
                    const MoveSelection& selection) {
    MistakeSuite suite;
    analysis.for_each_game(selection, [&](std::span<const JudgedSide> sides) {
        for (const JudgedSide& own : sides) {
            for (const JudgedMove& move : own.moves) suite.offer(move);
        }
    });
    if (suite.size() == 0) {
        return log::warn(fmt::format(
            "no mistake is proved, so {} is not written. A larger --proof-nodes proves more",
            path));
    }
    suite.write(path, analysis.plan().rules);
    log::info(fmt::format("Wrote {}. To try them: sungka suite BOT {}",
                          count_of(suite.size(), "proved mistake"), shell_word(path)));
}

void update_site(const std::string& folder) {
    if (!has_site(folder))
        return log::info("To see it in the replays: sungka report " + shell_word(folder));
    try {
        SiteBuilder(folder, SiteOptions::of_run(folder)).write_once();
        log::info("See it in the replays at " + site_address(folder));
    } catch (const InputError& error) {
        log::warn(std::string("the site does not show this analysis yet: ") + error.what());
    }
}

int run_analyze(const Arguments& arguments) {
    const Settings& flags = arguments.flags;
    std::vector<std::string> settings = arguments.words;
    const std::string folder = take_run_folder(arguments, settings);
    const JudgeSettings judge = read_judge_settings(flags, settings);
    const Store store(folder, Store::Access::read);
    const MoveSelection selection = read_selection(flags, folder, store);
    const int concurrency =
        read_concurrency(flags).value_or(std::max(1, usable_cores() / judge.bot.cores));
    const auto suite = flags.path("suite");
    if (suite && !judge.is_sigay())
        throw InputError("--suite takes only proved mistakes, and only the judge sigay can prove");

    RunAnalysis analysis(folder, store, judge, arguments.stop_token());
    if (flags.flag("again")) analysis.forget_verdicts();
    const bool finished = judge_games(analysis, selection, concurrency);
    if (finished && suite) write_mistakes(*suite, analysis, selection);
    const std::int64_t games = flags.flag("json")
                                   ? print_analysis_json(folder, analysis, selection, finished)
                                   : print_analysis_text(folder, analysis, selection);
    flush_output();
    if (!finished) {
        log::info(fmt::format("Stopped with {} judged. To go on, give the same command{}",
                              count_of(games, "game"),
                              flags.flag("again") ? " without --again" : ""));
        throw Stopped();
    }
    if (games == 0) {
        log::warn("there is no game to analyze");
    } else if (!store.plan().contest) {
        update_site(folder);
    } else if (store.plan().contest->hosted) {
        log::info("Only you see this. To offer analysis to the teams, set analysis = true");
    } else if (flags.has("game") || flags.has("bot")) {
        log::info("With --game or --bot, no contestant's review is written or changed");
    } else {
        log::info(fmt::format("Wrote the reviews of {} in {}/private, each of their own moves only",
                              count_of(write_team_reviews(folder, analysis), "contestant"),
                              folder));
    }
    return exit_status::done;
}

}  // namespace

Command analyze_command() {
    return {
        "analyze",
        "DIR",
        "Find what each move of a run cost, and what a bot should work on",
        "A judge gives each move's loss, in shells of final margin, and the better move. Sigay\n"
        "proves them in endgames and on small boards, and estimates the rest. The verdicts are\n"
        "kept in DIR/analysis.sqlite, so the same command carries on after a stop. They show in\n"
        "the run's replays, or in a contest only in each contestant's private folder.",
        "sungka analyze runs/first --bot mine --suite mistakes.txt",
        join_flags(analyze_flags, judge_flags, json_flag),
        run_analyze};
}

}  // namespace sungka::arena
