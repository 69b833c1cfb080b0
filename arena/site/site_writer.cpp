#include "arena/site/site_writer.hpp"

#include <fmt/core.h>

#include "arena/site/analysis_data.hpp"
#include "arena/site/replay_data.hpp"
#include "arena/stats/tally.hpp"

namespace sungka::arena {
namespace {

/// In bytes, since a game of many rounds takes far more room than a game of one.
constexpr std::size_t replay_budget = 100'000'000;

std::int64_t milliseconds_now() {
    return std::chrono::system_clock::now().time_since_epoch() / Milliseconds(1);
}

/// What the standings count for South in this game: 1 for a win, 0 for a draw, -1 for a loss. Under
/// pair scoring that is its pair's result. Empty for a pair that is left out.
std::optional<int> counted_result(const PairRecord& pair, int leg, Scoring scoring) {
    const GameRecord& game = pair.games[leg];
    if (!game.margin || !pair.games[1 - leg].margin) return std::nullopt;
    if (scoring == Scoring::game) return halves_for(*game.margin) - 1;
    const BotTotals south = tally_of_pair(pair, game.entrants[0], scoring).bots()[0];
    return static_cast<int>(south.wins - south.losses);
}

/// A row of the list of games, a GameRow of page/types.d.ts.
std::string row_of(const PairRecord& pair, int leg, Scoring scoring, bool replayed) {
    const auto text = [](std::optional<int> value) {
        return value ? std::to_string(*value) : "null";
    };
    const GameRecord& game = pair.games[leg];
    return fmt::format("[{},{},{},{},{},\"{}\",{},{:d},{}]", pair.game_id(leg), game.entrants[0],
                       game.entrants[1], text(game.margin), game.plies.size(),
                       name_of(game.termination()), pair.label.batch, replayed,
                       text(counted_result(pair, leg, scoring)));
}

JsonObject contents_of(const ChunkedList& list) {
    return JsonObject()
        .add("size", list.size())
        .add("chunks", list.chunks())
        .add("count", list.count())
        .add("last", list.last_id());
}

}  // namespace

SiteWriter::SiteWriter(const std::string& run_folder, const Plan& plan, bool has_rounds,
                       SiteOptions options)
    : plan_(plan),
      options_(std::move(options)),
      folder_(run_folder),
      details_(plan, has_rounds),
      edition_(std::to_string(milliseconds_now())) {}

void SiteWriter::add(const PairRecord& pair) {
    details_.add(pair);
    for (const int leg : {0, 1}) {
        const std::int64_t id = pair.game_id(leg);
        const bool replayed = wants_replay(id);
        games_.add(id, row_of(pair, leg, plan_.scoring, replayed));
        if (replayed) {
            const std::string replay = replay_text(pair, leg);
            replay_bytes_ += replay.size();
            replays_.add(id, replay);
        } else {
            ++games_without_replay_;
        }
    }
}

bool SiteWriter::wants_replay(std::int64_t id) const {
    const bool has_room =
        options_.replays ? id <= *options_.replays : replay_bytes_ < replay_budget;
    return has_room || options_.asked_games.contains(id) || details_.cites(id);
}

std::string SiteWriter::replay_text(const PairRecord& pair, int leg) const {
    JsonObject replay = replay_data(plan_, pair, leg);
    if (analysis_of_ && !plan_.contest) {
        if (const auto analysis = analysis_of_(pair.games[leg]))
            replay.add("analysis", analysis_data(*analysis));
    }
    return replay.text();
}

std::string SiteWriter::stamp() const {
    return fmt::format("{}.{}", edition_, publications_);
}

bool SiteWriter::lock_again() {
    folder_.lock();
    return folder_.holds("stamp", written_stamp_);
}

void SiteWriter::show_life() {
    written_stamp_ = JsonObject().add("stamp", stamp()).add("time", milliseconds_now()).text();
    folder_.write_data("stamp", written_stamp_);
}

void SiteWriter::publish(const RunView& view, bool live) {
    // Write each file before the file that refers to it.
    games_.flush();
    replays_.flush();
    const bool is_first = ++publications_ == 1;
    // An open page reloads when the data name another page, which must then be there. But a new
    // site gets its page last, so that it never opens without data.
    const bool replaces_page = is_first && folder_.has_page();
    if (replaces_page) folder_.install_page();
    folder_.write_data(
        "run", run_data(view, details_, options_)
                   .add("page", page_version())
                   .add("edition", edition_)
                   .add("stamp", stamp())
                   .add("written", milliseconds_now())
                   .add("live", live)
                   .add("list", contents_of(games_))
                   .add("replays", contents_of(replays_).add("missing", games_without_replay_))
                   .text());
    show_life();
    if (is_first && !replaces_page) folder_.install_page();
    if (is_first) folder_.remove_old_data();
}

}  // namespace sungka::arena
