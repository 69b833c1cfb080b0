#include <numeric>

#include "arena/cli/commands.hpp"
#include "arena/cli/playing.hpp"
#include "arena/cli/run_printer.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/formats/sprt/options.hpp"
#include "arena/formats/sprt/view.hpp"
#include "arena/report/match_report.hpp"

namespace sungka::arena {
namespace {

constexpr OptionSpec counts_flag{"counts", "A,B,C,D,E",
                                 "play nothing: compute from pentanomial counts, worst first"};

Pentanomial parse_counts(const std::string& text) {
    const auto cells = split(text, ',');
    Pentanomial counts{};
    if (cells.size() != counts.size()) throw InputError("give five counts, not " + quote(text));
    for (std::size_t cell = 0; cell < counts.size(); ++cell) {
        counts[cell] = whole_number("each count", cells[cell], 0, 1000 * most_pairs);
    }
    return counts;
}

int compute_only(const Pentanomial& counts, const Settings& flags) {
    const SprtSettings test = read_sprt_settings(flags);
    const double llr = log_likelihood_ratio(counts, test);
    const SprtVerdict verdict = verdict_at(llr, test);
    const MatchEstimate estimate = estimate_match(counts);
    if (flags.flag("json")) {
        JsonObject json;
        json.add("games", 2 * std::reduce(counts.begin(), counts.end())).add("duplicates", 0);
        add_match(json, counts, estimate);
        add_sprt(json, llr, verdict, test);
        print(json.line());
    } else {
        print(match_text(counts, estimate) + sprt_text(llr, verdict, test));
    }
    return exit_status_of(test_result_of(verdict));
}

int run_sprt(const Arguments& arguments) {
    if (const auto counts = arguments.flags.parsed("counts", parse_counts)) {
        if (!arguments.words.empty())
            throw InputError("--counts plays nothing, so it takes no bots");
        return compute_only(*counts, arguments.flags);
    }
    return play_and_print(arguments, with_two_bots(arguments), "sprt");
}

}  // namespace

Command sprt_command() {
    return {
        "sprt",
        "NEW OLD",
        "Play until it is known whether a change made a bot stronger",
        "NEW and OLD are bots, as for match. The exit status is 0 if NEW passes, 1 if it fails or\n"
        "crashes, 2 if OLD crashes, and 3 if there is no verdict.",
        "sungka sprt minimax depth=5 minimax depth=4 --elo0 0 --elo1 10",
        join_flags(sprt_flags, counts_flag, playing_flags()),
        run_sprt};
}

}  // namespace sungka::arena
