#include "arena/formats/sprt/view.hpp"

#include <tuple>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/formats/sprt/state.hpp"
#include "arena/report/figures.hpp"
#include "arena/stats/pentanomial.hpp"

namespace sungka::arena {
namespace {

using Stop = Sprt::Stop;

/// "LLR +1.23 (-2.94, +2.94)".
std::string llr_text(double llr, const SprtSettings& test) {
    const LlrBounds bounds = llr_bounds(test);
    return fmt::format("LLR {} ({}, {})", signed_text(llr, 2), signed_text(bounds.lower, 2),
                       signed_text(bounds.upper, 2));
}

/// Empty while the test has pairs to play.
std::optional<std::string_view> stop_name(Stop stop, bool is_at_cap) {
    switch (stop) {
        case Stop::verdict: return "verdict";
        case Stop::no_difference: return "no-difference";
        case Stop::new_faulty: return "new-faulty";
        case Stop::old_faulty: return "old-faulty";
        case Stop::none: break;
    }
    if (is_at_cap) return "cap";
    return std::nullopt;
}

std::string hypotheses_text(double llr, const SprtSettings& test) {
    return fmt::format("{} for {} Elo {} (H0) against {} (H1)", llr_text(llr, test),
                       name_of(test.model), test.elo0, test.elo1);
}

std::string verdict_text(SprtVerdict verdict) {
    constexpr std::string_view verdicts[] = {"No verdict.", "H0 is accepted: the new bot fails.",
                                             "H1 is accepted: the new bot passes."};
    return std::string(verdicts[static_cast<int>(verdict)]);
}

std::string advice_on(SprtVerdict verdict, const SprtSettings& test, const Tally& tally) {
    if (verdict == SprtVerdict::h1) {
        return "A test stops when it is ahead, so its Elo tends to be too high. To measure the "
               "difference, play sungka match.";
    }
    const MatchEstimate match = estimate_match(tally.meetings().at(0), {});
    if (test.elo1 <= 0 || match.los < 0.025)
        return "It is probably weaker. To measure the loss, play sungka match.";
    return "That does not show that it is weaker. To look for a smaller gain, start a new test "
           "with a lower --elo1.";
}

/// How a test with no verdict ended, and what to do next.
std::pair<std::string, std::string> ending_of(const Plan& plan, Stop stop) {
    if (stop == Stop::none) {
        return {fmt::format("No verdict: the test ended at its cap of {}.",
                            count_of(plan.pairs, "pair")),
                "With a higher cap it goes on, and keeps these games."};
    }
    if (stop == Stop::no_difference) {
        return {fmt::format("No verdict: {} pairs in a row were level or repeats.",
                            Sprt::longest_idle_streak),
                "Check that the change is in effect. If it is, start a new test with "
                "--openings balanced or --score pair."};
    }
    const bool is_new = stop == Stop::new_faulty;
    return {fmt::format("No verdict: the {} bot, {}, crashed, moved illegally or passed a limit.",
                        is_new ? "new" : "old", printable(plan.entrants[is_new ? 0 : 1].name)),
            "Fix it and start a new test, or allow for such faults with --max-faults N."};
}

std::vector<std::string> time_loss_warnings(const Plan& plan, const Tally& tally) {
    std::vector<std::string> warnings;
    for (const int bot : {0, 1}) {
        const auto late = tally.bots()[bot].forfeits_by_cause[static_cast<int>(Termination::time)];
        if (late == 0) continue;
        warnings.push_back(fmt::format(
            "{} lost {} on time, and the test counts that. If the machine is the cause, use "
            "--clock cpu or a larger --grace",
            quote(plan.entrants[bot].name), count_of(late, "game")));
    }
    return warnings;
}

}  // namespace

std::string sprt_text(double llr, SprtVerdict verdict, const SprtSettings& test) {
    return hypotheses_text(llr, test) + '\n' + verdict_text(verdict) + '\n';
}

void add_sprt(JsonObject& json, double llr, SprtVerdict verdict, const SprtSettings& test) {
    constexpr std::string_view verdicts[] = {"continue", "H0", "H1"};
    const LlrBounds bounds = llr_bounds(test);
    json.add("llr", llr)
        .add("llr_bounds", std::array{bounds.lower, bounds.upper})
        .add("verdict", verdicts[static_cast<int>(verdict)]);
}

TestResult test_result_of(SprtVerdict verdict) {
    if (verdict == SprtVerdict::undecided) return TestResult::undecided;
    return verdict == SprtVerdict::h1 ? TestResult::passed : TestResult::failed;
}

std::string Sprt::progress() const {
    return "  " + llr_text(llr_, test_);
}

FormatView Sprt::view(const Tally& tally) const {
    const bool is_at_cap = !concluded() && plan_.pairs > 0 && tally.games() >= 2 * plan_.pairs;
    FormatView view{.test = test_result_of(verdict_),
                    .wants_more_pairs = is_at_cap,
                    .warnings = time_loss_warnings(plan_, tally),
                    .notes = hypotheses_text(llr_, test_) + '\n'};
    if (stop_ == Stop::verdict) {
        view.verdict = verdict_text(verdict_);
        view.advice = advice_on(verdict_, test_, tally);
    } else if (concluded() || is_at_cap) {
        std::tie(view.verdict, view.advice) = ending_of(plan_, stop_);
    }
    if (stop_ == Stop::new_faulty) view.test = TestResult::failed;
    if (stop_ == Stop::old_faulty) view.test = TestResult::invalid;
    add_sprt(view.json, llr_, verdict_, test_);
    view.json.add("stop", stop_name(stop_, is_at_cap));
    view.site.add("sprt", site_data(tally));
    return view;
}

JsonObject Sprt::site_data(const Tally& tally) const {
    auto path = path_;
    const double pairs = static_cast<double>(tally.games()) / 2;
    if (path.back()[0] < pairs) path.push_back({pairs, llr_});

    const LlrBounds bounds = llr_bounds(test_);
    return JsonObject()
        .add("text", hypotheses_text(llr_, test_))
        .add("lower", bounds.lower)
        .add("upper", bounds.upper)
        .add("path", path);
}

}  // namespace sungka::arena
