#include "arena/submission/trial.hpp"

#include <algorithm>

#include "arena/base/display.hpp"
#include "arena/submission/advice.hpp"
#include "arena/submission/built_programs.hpp"
#include "arena/submission/entry_point.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

/// Of a build that failed before another was tried.
constexpr std::size_t most_earlier_lines = 8;

const Finding* failure_of(const Attempt& attempt) {
    const auto failure = std::ranges::find(attempt.findings, CheckResult::failed, &Finding::result);
    return failure == attempt.findings.end() ? nullptr : &*failure;
}

/// Only a bot that does not build, or that exits, may have missed one of its files.
bool may_miss_a_file(const Attempt& attempt) {
    const Finding* failure = failure_of(attempt);
    return failure != nullptr && (failure->name == "build" || failure->crashed);
}

bool fails_handshake(const Attempt& attempt) {
    const Finding* failure = failure_of(attempt);
    return failure != nullptr && failure->name == "handshake";
}

void keep_further(Attempt& best, Attempt other) {
    const auto progress = [](const Attempt& attempt) {
        const Finding* failure = failure_of(attempt);
        return std::tuple(attempt.program.has_value(),
                          failure != nullptr ? failure - attempt.findings.data() : 0,
                          !attempt.blames_start);
    };
    if (best.findings.empty() || progress(other) > progress(best)) best = std::move(other);
}

void add_start_of(WordList& lines, const WordList& log) {
    const std::size_t count = std::min(log.size(), most_earlier_lines);
    lines.insert(lines.end(), log.begin(), log.begin() + count);
    if (count < log.size()) lines.push_back('(' + count_of(log.size() - count, "more line") + ')');
}

/// link-needed.sh reports each file that it took for an old copy, and it may be wrong.
Finding passed_build(const WordList& log) {
    const auto choice = std::ranges::find_if(
        log, [](const std::string& line) { return line.starts_with("taken for an old copy"); });
    if (choice == log.end()) return {.name = "build", .exchange = log};
    return {"build", CheckResult::warning, "two files define the same name, so one is " + *choice,
            "If that file is the one that you meant, remove the other.", log};
}

}  // namespace

Trial::Trial(const AdmissionSettings& settings, const Builder& builder, Launcher& launcher,
             std::string folder, std::string scratch, std::stop_token stop)
    : settings_(settings),
      builder_(builder),
      launcher_(launcher),
      folder_(std::move(folder)),
      scratch_(std::move(scratch)),
      stop_(std::move(stop)) {}

Attempt Trial::run(const Unpacked& source, const BuildPlan& plan, const std::string& id) {
    id_ = id;
    Attempt best = try_plan(source, plan);
    const auto try_entry = [&](const std::string& prefix, const std::string& entry) {
        Unpacked other = rewrapped(source, prefix, new_folder());
        if (!entry.empty()) other.manifest.entry = prefix + entry;
        const BuildPlan other_plan = plan_build(other, settings_.recipes);
        if (!other_plan.rejection && !out_of_time_) keep_further(best, try_plan(other, other_plan));
    };
    if (may_miss_a_file(best)) {
        for (const std::string& prefix : wrappers_in_use(source, id)) {
            if (may_miss_a_file(best)) try_entry(prefix, plan.entry);
        }
    }
    if (fails_handshake(best) && !plan.second_entry.empty()) {
        // A library exits at once. A file that speaks and then hangs is the bot, or a match runner.
        const SourceFile entry =
            read_source(plan.entry, source.contents.at(plan.entry), *plan.recipe);
        if (failure_of(best)->crashed || !entry.speaks || entry.runs_matches) {
            try_entry("", plan.second_entry);
        }
    }
    return best;
}

Attempt Trial::try_plan(const Unpacked& source, const BuildPlan& plan) {
    Attempt failed{.entry = plan.entry};
    std::optional<Attempt> silent;
    WordList earlier;
    for (const BuildStep& step : plan.builds) {
        if (const auto fault = builder_.tool_fault(step.tools)) {
            failed.missing_tool = "needs its " + step.title + ", but " + *fault;
            continue;
        }
        const Built built = builder_.build(source, *plan.recipe, step, folder_, new_folder());
        ProgramChoice choice{.problem = built.failure};
        if (built.failure.empty() && step.is_projects_own()) {
            choice = choose_program(built, source, plan, launcher_, settings_.timing.ready_timeout,
                                    stop_);
        }
        WordList log = earlier;
        log.insert(log.end(), built.log.begin(), built.log.end());
        if (choice.problem.empty()) {
            Attempt attempt = try_runs(built,
                                       step.is_projects_own()
                                           ? runs_of_program(choice.program, plan, source.contents)
                                           : plan.runs,
                                       source.contents);
            attempt.findings.insert(attempt.findings.begin(), passed_build(log));
            attempt.entry = step.is_projects_own() ? choice.program : plan.entry;
            attempt.step = step;
            if (!choice.is_guess || !fails_handshake(attempt)) return attempt;
            // The default target may be a game for people, and a later step may build the bot.
            std::string& fix =
                std::ranges::find(attempt.findings, CheckResult::failed, &Finding::result)->fix;
            fix.insert(0, printable("If " + quote(choice.program) +
                                    " is not the bot, make the default target link the bot. "));
            silent = std::move(attempt);
            continue;
        }
        add_start_of(earlier, built.log);

        // The author builds with the project's own file, so its errors are the ones to show.
        if (failed.step.is_projects_own() && !choice.is_unclear) continue;
        if (step.is_projects_own()) choice.problem.insert(0, "with its " + step.title + ", ");
        if (choice.fix.empty()) {
            choice.fix = advice_for_build(built.failure, built.log, source.contents);
        }
        failed.findings = {{"build", CheckResult::failed, printable(choice.problem),
                            printable(choice.fix), step.is_projects_own() ? log : built.log}};
        failed.step = step;
        out_of_time_ = built.timed_out;
        if (choice.is_unclear || out_of_time_) break;
    }
    if (silent && failed.missing_tool.empty()) return std::move(*silent);
    failed.step = {};
    return failed;
}

Attempt Trial::try_runs(const Built& built, const std::vector<WordList>& runs,
                        const FileSet& files) {
    Attempt best;
    for (const WordList& run : runs) {
        Entrant bot{id_, builder_.program_of(built, run)};
        bot.pinned = true;  // as in a contest, where a library may size its threads by the cores
        Attempt attempt{check_bot(bot, settings_.rules, settings_.timing, launcher_, stop_)};
        if (failure_of(attempt) == nullptr) attempt.program = bot.program;
        for (Finding& finding : attempt.findings) {
            if (!finding.crashed) continue;
            const Advice advice = advice_for(finding.exchange, files);
            if (!advice.fix.empty()) finding.fix = printable(advice.fix);
            attempt.blames_start = attempt.blames_start || advice.blames_start;
        }
        keep_further(best, std::move(attempt));
        if (!may_miss_a_file(best)) break;
    }
    return best;
}

std::string Trial::new_folder() {
    return scratch_ + '/' + std::to_string(++folders_);
}

}  // namespace sungka::arena
