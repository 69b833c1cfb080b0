#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/log.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/report/summary.hpp"
#include "arena/run/site_builder.hpp"
#include "arena/store/run_folder.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

/// The largest integer that the site's JavaScript can hold exactly.
constexpr std::int64_t largest_id = (std::int64_t{1} << 53) - 1;

SiteOptions read_options(const std::string& folder, const Store& store, const Settings& flags) {
    SiteOptions options = SiteOptions::of_run(folder);
    options.title = flags.text("title").value_or(options.title);
    if (const auto replays = flags.text("replays")) {
        if (equal_ignoring_case(*replays, "auto")) {
            options.replays.reset();
        } else if (equal_ignoring_case(*replays, "all")) {
            options.replays = largest_id;
        } else {
            options.replays = flags.number("replays", 0, largest_id);
        }
    }
    if (const Setting* games = flags.find("game")) {
        for (const std::string& word : games->values) {
            const auto id = to_number<std::int64_t>(trim(word)).value_or(0);
            if (id < 1 || id > largest_id || !store.pair((id + 1) / 2)) {
                throw InputError(fmt::format("{} has no game {}", folder, quote(word)));
            }
            options.asked_games.insert(id);
        }
    }
    return options;
}

int run_report(const Arguments& arguments) {
    const std::string& folder = arguments.only_word("run folder");
    const Store store(folder, Store::Access::read);
    const SiteOptions options = read_options(folder, store, arguments.flags);
    const bool has_choices = !arguments.flags.entries.empty();
    try {
        SiteBuilder site(folder, options);
        if (has_choices) options.keep_for(folder, readers_of(store.plan()));
        if (const RunView view = site.write_once(); !view.finished) {
            log::info(RunFolder::is_being_played(folder)
                          ? fmt::format("The run is still in play, after {}", games_text(view))
                          : fmt::format("{} To go on: {}", stopped_text(view),
                                        command_to_go_on(view, folder)));
        }
        if (const auto left_out = site.writer().games_without_replay()) {
            log::info(fmt::format("Listed with no replay: {}. Add --game ID or --replays all",
                                  count_of(left_out, "game")));
        }
    } catch (const SiteBusy& busy) {
        if (has_choices) throw InputError(fmt::format("{}. Ask again when it ends", busy.what()));
        log::info(fmt::format("Nothing to do: {}", busy.what()));
    }
    print(site_address(folder) + '\n');
    return exit_status::done;
}

}  // namespace

Command report_command() {
    return {"report",
            "DIR",
            "Write a run's results site, with replays, and print its address",
            "The site is DIR/site/index.html. It opens from the disk or from any web host.\n"
            "These choices are remembered for the run.",
            "sungka report runs/league --title \"Spring league\"",
            {{"title", "TEXT", "the site's heading"},
             {"replays", "N|all|auto", "how many games get replays (default auto: up to 100 MB)"},
             {"game", "ID", "give this game a replay too; may be repeated", true}},
            run_report};
}

}  // namespace sungka::arena
