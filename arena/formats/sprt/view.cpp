#include "arena/formats/sprt/view.hpp"

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/formats/sprt/state.hpp"

namespace sungka::arena {
namespace {

using Stop = Sprt::Stop;

/// "LLR +1.23 (-2.94, +2.94)".
std::string llr_text(double llr, const SprtSettings& test) {
    const LlrBounds bounds = llr_bounds(test);
    return fmt::format("LLR {:+.2f} ({:+.2f}, {:+.2f})", llr, bounds.lower, bounds.upper);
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

std::string why_stopped(const Plan& plan, Stop stop, bool is_at_cap) {
    if (is_at_cap) {
        return fmt::format("Stopped at the cap of {}. To raise it: sungka resume DIR --pairs N\n",
                           count_of(plan.pairs, "pair"));
    }
    if (stop == Stop::no_difference) {
        return fmt::format("Stopped after {} pairs in a row that were level or repeats.\n",
                           Sprt::longest_idle_streak);
    }
    if (stop != Stop::new_faulty && stop != Stop::old_faulty) return "";
    const bool is_new = stop == Stop::new_faulty;
    return fmt::format(
        "Stopped because the {} bot, {}, crashed, moved illegally or passed a limit. "
        "--max-faults N allows for that.\n",
        is_new ? "new" : "old", printable(plan.entrants[is_new ? 0 : 1].name));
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

std::string sprt_text(double llr, Verdict verdict, const SprtSettings& test) {
    constexpr std::string_view verdicts[] = {"No verdict.", "H0 is accepted: the new bot fails.",
                                             "H1 is accepted: the new bot passes."};
    return fmt::format("{} for {} Elo {} (H0) against {} (H1)\n{}\n", llr_text(llr, test),
                       name_of(test.model), test.elo0, test.elo1,
                       verdicts[static_cast<int>(verdict)]);
}

void add_sprt(JsonObject& json, double llr, Verdict verdict, const SprtSettings& test) {
    constexpr std::string_view verdicts[] = {"continue", "H0", "H1"};
    const LlrBounds bounds = llr_bounds(test);
    json.add("llr", llr)
        .add("llr_bounds", std::array{bounds.lower, bounds.upper})
        .add("verdict", verdicts[static_cast<int>(verdict)]);
}

TestResult test_result_of(Verdict verdict) {
    if (verdict == Verdict::undecided) return TestResult::undecided;
    return verdict == Verdict::h1 ? TestResult::passed : TestResult::failed;
}

std::string Sprt::progress() const {
    return "  " + llr_text(llr_, test_);
}

FormatView Sprt::view(const Tally& tally) const {
    const bool is_at_cap = !concluded() && plan_.pairs > 0 && tally.games() >= 2 * plan_.pairs;
    FormatView view{
        .test = test_result_of(verdict_),
        .warnings = time_loss_warnings(plan_, tally),
        .notes = sprt_text(llr_, verdict_, test_) + why_stopped(plan_, stop_, is_at_cap)};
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

    std::string_view outcome = stop_name(stop_, false).value_or("continue");
    if (stop_ == Stop::verdict) outcome = verdict_ == Verdict::h1 ? "H1" : "H0";
    if (stop_ == Stop::no_difference) outcome = "level";
    const LlrBounds bounds = llr_bounds(test_);
    return JsonObject()
        .add("elo0", test_.elo0)
        .add("elo1", test_.elo1)
        .add("model", name_of(test_.model))
        .add("lower", bounds.lower)
        .add("upper", bounds.upper)
        .add("llr", llr_)
        .add("outcome", outcome)
        .add("path", path);
}

}  // namespace sungka::arena
