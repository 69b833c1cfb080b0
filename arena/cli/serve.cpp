#include <unistd.h>

#include <set>

#include <fmt/core.h>

#include "arena/base/log.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/dry_run.hpp"
#include "arena/cli/playing.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/contest/contest_options.hpp"
#include "arena/contest/hosted/roster_file.hpp"
#include "arena/server/server.hpp"

namespace sungka::arena {
namespace {

std::vector<OptionSpec> serve_flags() {
    return join_flags(listen_flags, hosting_flags, contest_flags(), playing_flags());
}

/// The final, as it would be if every team entered.
int print_forecast(const HostingSettings& hosting, const Settings& settings) {
    if (!hosting.roster) throw InputError("--dry-run needs a roster, to count the teams");
    std::set<std::string> teams;
    for (const RosterRow& row : read_roster(*hosting.roster, hosting.roster_encoding))
        teams.insert(row.team);
    if (teams.empty()) throw InputError(*hosting.roster + " names nobody");
    std::vector<Submission> submissions;
    submissions.reserve(teams.size());
    for (const std::string& team : teams) submissions.push_back({team});
    return print_dry_run(plan_if_all_admitted(hosting.plan, submissions), settings);
}

void announce(const ServerStart& start, bool as_json) {
    log::info(fmt::format("Serving {} on {}", start.url, start.listening));
    log::info(fmt::format("Each person's link, and the host's, is in {}", start.links_file));
    if (as_json) {
        print(JsonObject()
                  .add("url", start.url)
                  .add("listen", start.listening)
                  .add("links", start.links_file)
                  .line());
    } else if (::isatty(STDOUT_FILENO) == 1) {  // a secret must not reach a log
        print(fmt::format("\nOpen this as the host, and keep it secret: {}\n\n", start.hosts_link));
    }
    flush_output();
}

int run_serve(const Arguments& arguments) {
    const std::string& file = arguments.only_word("file");
    const Settings settings = read_contest_settings(file, serve_flags(), arguments.flags);
    const HostingSettings hosting = read_hosting_settings(file, settings);
    const ServerOptions options = read_server_options(settings);
    if (settings.flag("dry-run")) return print_forecast(hosting, settings);
    serve_contest(
        hosting, options, [&](const ServerStart& start) { announce(start, settings.flag("json")); },
        arguments.stop_token());
}

}  // namespace

Command serve_command() {
    return {
        "serve",
        "FILE",
        "Host a contest that people join with a browser",
        "FILE is a contest's file, in which submissions is optional. It may also have [quota] and\n"
        "[[milestone]] tables. Everything is kept in --out (default runs/NAME-server), and the\n"
        "same command carries on after any stop. --pairs and --format are the final's.",
        "sungka serve configs/server/course.toml",
        serve_flags(),
        run_serve};
}

}  // namespace sungka::arena
