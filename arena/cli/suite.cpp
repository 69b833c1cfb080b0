#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/analysis/review_text.hpp"
#include "arena/analysis/suite_run.hpp"
#include "arena/base/display.hpp"
#include "arena/base/json_object.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/count_progress.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/player/bot_options.hpp"
#include "arena/report/position_commands.hpp"
#include "arena/report/text_table.hpp"

namespace sungka::arena {
namespace {

constexpr int most_misses_shown = 10;

struct SuiteOutcome {
    std::vector<SuitePosition> suite;
    std::vector<SuiteAnswer> answers;
    std::function<std::string(const Position&)> command;

    std::int64_t passed() const { return std::ranges::count(answers, true, &SuiteAnswer::ok); }
};

std::string suite_json(const SuiteOutcome& outcome) {
    std::vector<JsonObject> positions;
    for (std::size_t index = 0; index < outcome.suite.size(); ++index) {
        const SuitePosition& entry = outcome.suite[index];
        const SuiteAnswer& answer = outcome.answers[index];
        positions.push_back(JsonObject()
                                .add("fen", entry.position.fen())
                                .add("move", answer.move)
                                .add("ok", answer.ok)
                                .add("best_moves", entry.right)
                                .add("line", entry.line)
                                .add("grade", entry.grade)
                                .add("problem", answer.problem)
                                .add("command", outcome.command(entry.position)));
    }
    return JsonObject()
        .add("passed", outcome.passed())
        .add("total", outcome.suite.size())
        .add("positions", positions)
        .line();
}

std::string misses_text(const SuiteOutcome& outcome) {
    std::string text;
    std::int64_t misses = 0;
    for (std::size_t index = 0; index < outcome.suite.size(); ++index) {
        const SuitePosition& entry = outcome.suite[index];
        const SuiteAnswer& answer = outcome.answers[index];
        if (answer.ok || ++misses > most_misses_shown) continue;
        const std::string words = answer.move ? fmt::format("played {}, not {}", *answer.move,
                                                            fmt::join(entry.right, " or "))
                                              : printable(answer.problem);
        text += with_command(fmt::format("line {}: {}", entry.line, words),
                             outcome.command(entry.position));
    }
    if (misses > most_misses_shown)
        text += fmt::format("    and {} more, which --json lists\n", misses - most_misses_shown);
    return text.empty() ? text : "Missed:\n" + text + '\n';
}

std::string grades_text(const SuiteOutcome& outcome) {
    TextTable table({"Grade", "Right", "Of"}, 1);
    const auto& suite = outcome.suite;
    if (suite.back().grade.empty()) return "";
    for (std::size_t first = 0, end = 0; first < suite.size(); first = end) {
        int right = 0;
        for (; end < suite.size() && suite[end].grade == suite[first].grade; ++end)
            right += outcome.answers[end].ok ? 1 : 0;
        table.add_row({suite[first].grade, std::to_string(right), std::to_string(end - first)});
    }
    return table.text() + '\n';
}

/// Removes the suite's name from the words. The bot's settings may stand on either side of it.
std::string take_suite_name(std::vector<std::string>& words) {
    const std::vector<Settings> named = bots_from_words(words);
    if (named.size() != 2) {
        throw InputError(
            "sungka suite takes a bot and a suite, as in: sungka suite \"python3 bot.py\" jaques");
    }
    std::string name = *named[1].text("command");
    words.erase(std::find(words.begin() + 1, words.end(), name));
    return name;
}

int run_suite(const Arguments& arguments) {
    const Settings& flags = arguments.flags;
    std::vector<std::string> words = arguments.words;
    const std::string path = find_suite(take_suite_name(words));
    const AskerSettings settings = read_asker_settings(bots_from_words(words)[0], flags);
    SuiteOutcome outcome{read_suite(path, flags.parsed("rules", Rules::parse))};

    std::string bot;
    for (const std::string& word : words) bot += (bot.empty() ? "" : " ") + shell_word(word);
    if (const auto seed = flags.text("seed")) bot += " --seed " + shell_word(*seed);
    const bool has_own_limits = read_limits(bots_from_words(words)[0], {}) != BotLimits{};
    outcome.command = [&](const Position& position) {
        return ask_command_for(position, has_own_limits ? BotLimits{} : settings.bot.limits, bot);
    };
    const std::int64_t total = std::ssize(outcome.suite);
    {
        CountProgress progress("positions");
        outcome.answers = try_suite(outcome.suite, settings, arguments.stop_token(),
                                    [&](std::int64_t done) { progress.show(done, total); });
    }
    print(flags.flag("json")
              ? suite_json(outcome)
              : fmt::format("{}{}{} got {} of {} right, at {}.\n", misses_text(outcome),
                            grades_text(outcome), printable(settings.bot.name), outcome.passed(),
                            count_of(total, "position"), settings.bot.limits.text()));
    return outcome.passed() == total ? exit_status::done : exit_status::answer_is_no;
}

}  // namespace

Command suite_command() {
    return {"suite",
            "BOT FILE",
            "Ask a bot each position of a suite, as a quick regression test",
            "A line of FILE is a position and its right moves, as in: POSITION; bm 4 6\n"
            "The name of a preset of one round, such as jaques, gives its shipped, graded suite.\n"
            "The exit status is 1 if the bot misses a position.",
            "sungka suite minimax jaques --depth 6",
            join_flags(OptionSpec{"rules", "RULES",
                                  "the rules (default: the file's \"# rules:\" line, or jaques)"},
                       asker_flags, json_flag),
            run_suite};
}

}  // namespace sungka::arena
