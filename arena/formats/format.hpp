/// What a format is: the rule for who plays whom, and how the results are ranked.
/// Each format is a folder here, and a row in table.cpp.
#pragma once

#include <memory>
#include <span>

#include <sungka/options.hpp>

#include "arena/formats/schedule.hpp"
#include "arena/model/plan.hpp"
#include "arena/options/settings.hpp"
#include "arena/options/toml_writer.hpp"
#include "arena/report/run_view.hpp"

namespace sungka::arena {

/// How a contest uses a format.
struct ContestUse {
    /// When each entry plays each house bot.
    enum class HouseGames {
        within,  ///< the format's own pairings include those games
        before,  ///< before the format's pairings, `house-pairs` times
        only,    ///< `pairs` times, and the format's pairings are not played
    };
    HouseGames house_games = HouseGames::within;
    std::optional<std::int64_t> default_house_pairs;  ///< empty for as many as `pairs`

    /// Set by a format that has its own ranking. Otherwise a contest ranks by score, or by rating.
    std::string_view ranking_rule;
    bool ranks_by_rating = false;

    /// Whether an appeal discards the stored pairings, so that the new results decide them.
    bool pairs_again_after_appeal = false;

    /// Whether a withdrawn entry's games cease to count. They stand where they decided pairings.
    bool annuls_withdrawn = false;
};

struct FormatTraits {
    std::string_view name;
    std::span<const OptionSpec> flags;
    std::string_view command = "tournament";  ///< the command that plays a file of this format
    std::int64_t default_pairs = 50;

    /// Each round is paired from the results of the last, so no pair or bot can be added later.
    bool has_rounds = false;

    /// Bots can join and retire after the run has begun.
    bool has_open_field = false;

    /// The two entrants are one bot, which gets other options for each pair.
    bool varies_one_bot = false;

    std::optional<ContestUse> contest;  ///< empty if a contest cannot have this format
};

/// A format's state for one run. It depends only on the plan and the pairs.
class FormatState {
public:
    virtual ~FormatState() = default;

    /// False for a pair that the results must ignore. `tally` does not have it yet.
    virtual bool counts(const PairRecord& /*pair*/, const Tally& /*tally*/) const { return true; }

    /// Pairs come in schedule order. `tally` has this one, and `cell` is what Tally::add returned.
    virtual void add(const PairRecord& /*pair*/, const Tally& /*tally*/,
                     std::optional<int> /*cell*/) {}

    /// Whether the run ends here, though the schedule has more pairs.
    virtual bool concluded() const { return false; }

    /// Figures for the progress line, each after two spaces.
    virtual std::string progress() const { return ""; }

    virtual FormatView view(const Tally& /*tally*/) const { return {}; }
};

/// A Format has no state, so all runs and threads share one object for each format.
class Format {
public:
    explicit Format(FormatTraits own_traits) : traits(own_traits) {}
    virtual ~Format() = default;

    const FormatTraits traits;

    /// Reads the plan's entrants from the [[bot]] tables. `plan.pairs` is already set.
    virtual void read_bots(const Settings& settings, Plan& plan) const;

    /// Reads `traits.flags` into the plan's `format_settings`, after `read_bots`.
    virtual void read_options(const Settings& /*settings*/, Plan& /*plan*/) const {}

    /// Sets what `format_settings` still lacks, once the number of entrants is known.
    virtual void fill_defaults(Plan& /*plan*/) const {}

    /// Writes what `read_options` reads. Only tables follow it in the file.
    virtual void write_options(TomlWriter& /*toml*/, const Plan& /*plan*/) const {}

    /// Throws InputError if the options that a bot lists do not suit this run.
    virtual void check_bot(const Plan& /*plan*/, const Entrant& /*bot*/,
                           const Options& /*listed*/) const {}

    /// Who plays, in a few words.
    virtual std::string describe(const Plan& plan) const;

    /// The number of pairs, not counting a contest's house games. Empty if there is no limit.
    virtual std::optional<std::int64_t> count_pairs(const Plan& plan) const = 0;

    /// The most pairs that the same two bots can play.
    virtual std::int64_t most_pairs_of_two(const Plan& plan) const { return plan.pairs; }

    virtual std::unique_ptr<Schedule> make_schedule(Store& store) const = 0;

    /// `plan` must outlive the state.
    virtual std::unique_ptr<FormatState> make_state(const Plan& /*plan*/) const {
        return std::make_unique<FormatState>();
    }

protected:
    /// `read_bots`, for a run of 2 to `most` bots.
    static void read_field(const Settings& settings, std::size_t most, Plan& plan);
};

/// A count of 1 or more among the plan's `format_settings`. Throws InputError if it is damaged.
int format_count(const Plan& plan, std::string_view key);

/// Sets such a count, unless it is set already or `count` is empty.
void set_format_count(Plan& plan, std::string_view key, std::optional<std::int64_t> count);

}  // namespace sungka::arena
