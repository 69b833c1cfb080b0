#include "arena/cli/run_printer.hpp"

#include <utility>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/log.hpp"
#include "arena/bot_files/file_tracker.hpp"
#include "arena/cli/command.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/contest/contest_files.hpp"
#include "arena/formats/view.hpp"
#include "arena/report/run_report.hpp"
#include "arena/report/summary.hpp"
#include "arena/site/site_folder.hpp"

namespace sungka::arena {
namespace {

void say_where_files_are(const RunOutcome& outcome) {
    const RunView& view = outcome.view;
    const std::string command = command_to_go_on(view, outcome.folder);
    if (outcome.finished) {
        log::info(fmt::format("{} are in {}", count_of(view.games(), "game"),
                              shell_word(outcome.folder)));
        if (!command.empty()) log::info("To go on: " + command);
    } else {
        // A signal can come after the last game, and before the grades are written.
        log::info(
            fmt::format("Stopped after {}. To go on: {}", games_text(view),
                        view.finished ? "sungka resume " + shell_word(outcome.folder) : command));
    }
    if (const auto grades = grades_path(outcome); grades && !outcome.failure) {
        log::info(fmt::format("The grades are in {}, and each contestant's own files in {}",
                              *grades, PrivateFiles(outcome.folder).root()));
        if (outcome.view.contest->can_be_extended) {
            log::info(
                fmt::format("For narrower ranges, play more pairs: sungka resume {} --pairs {}",
                            shell_word(outcome.folder), 4 * outcome.view.plan.pairs));
        }
    }
    log::info(outcome.has_site
                  ? "See the results and replays at " + site_address(outcome.folder)
                  : "To see the results and replays: sungka report " + shell_word(outcome.folder));
}

}  // namespace

int exit_status_of(TestResult result) {
    switch (result) {
        case TestResult::failed: return exit_status::answer_is_no;
        case TestResult::undecided: return exit_status::no_verdict;
        case TestResult::invalid: return exit_status::bad_input;
        default: return exit_status::done;
    }
}

void RunPrinter::on_start(const RunStart& start) {
    log::info(describe_plan(start.plan));
    log::info(start.server.empty()
                  ? fmt::format("Playing {} at a time in {}", count_of(start.concurrency, "game"),
                                start.folder)
                  : fmt::format("Playing on the workers of {}, in {}", start.server, start.folder));
    show_file_counts(start.plan, start.folder);
    progress_.emplace(start.plan, start.folder);
}

int RunPrinter::finish(const RunOutcome& outcome) {
    if (shown_file_counts_) show_file_counts(outcome.view.plan, outcome.folder);
    print_results(outcome);
    for (const std::string& warning : outcome.view.warnings) log::warn(warning);
    say_where_files_are(outcome);
    if (outcome.failure) std::rethrow_exception(outcome.failure);
    if (!outcome.finished) throw Stopped();
    return exit_status_of(outcome.view.format.test);
}

void RunPrinter::print_results(const RunOutcome& outcome) const {
    const RunView& view = outcome.view;
    if (as_json_) {
        print(run_json(view).add("dir", outcome.folder).add("finished", outcome.finished).line());
    } else if (view.games() > 0 || view.contest) {
        print('\n' + run_text(view));
    }
    flush_output();
}

void RunPrinter::show_file_counts(const Plan& plan, const std::string& folder) {
    const std::string counts = file_counts(plan);
    if (std::exchange(shown_file_counts_, counts) == counts || counts.empty()) return;
    log::info(
        fmt::format("Bots' files: {}. To list them: sungka files {}", counts, shell_word(folder)));
}

}  // namespace sungka::arena
