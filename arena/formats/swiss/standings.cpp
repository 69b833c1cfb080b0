#include "arena/formats/swiss/standings.hpp"

#include <algorithm>
#include <tuple>

namespace sungka::arena {
namespace {

/// The one number below `bots` that no encounter holds.
int left_out(const std::vector<Encounter>& encounters, int bots) {
    int rest = bots * (bots - 1) / 2;
    for (const Encounter& encounter : encounters) rest -= encounter.bots[0] + encounter.bots[1];
    return rest;
}

}  // namespace

double swiss_points(const Encounter& encounter) {
    const auto& [own, other] = encounter.scores;
    return own > other ? 1 : own == other && own > 0 ? 0.5 : 0;
}

void Swiss::add(const PairRecord& pair, const Tally& /*tally*/, std::optional<int> /*cell*/) {
    if (pair.label.batch < 1 || pair.label.batch > planned_rounds_) return;
    if (pair.label.batch > std::ssize(rounds_)) rounds_.resize(pair.label.batch);
    SwissRound& round = rounds_[pair.label.batch - 1];
    auto& encounters = round.encounters;
    const auto& two = pair.games[0].entrants;
    auto found =
        std::ranges::find_if(encounters, [&](const Encounter& e) { return e.holds(two[0]); });
    if (found == encounters.end()) found = encounters.insert(found, {.bots = two});
    found->add(pair, plan_.scoring);

    const int bots = static_cast<int>(plan_.entrants.size());
    if (std::ssize(encounters) != bots / 2) return;
    if (const int bye = left_out(encounters, bots); bots % 2 == 1 && bye >= 0 && bye < bots) {
        round.bye = bye;
    }
    round.finished =
        std::ranges::all_of(encounters, [&](const Encounter& e) { return e.pairs >= plan_.pairs; });
}

std::vector<SwissLine> Swiss::table() const {
    std::vector<SwissLine> lines(plan_.entrants.size());
    for (int bot = 0; bot < std::ssize(lines); ++bot) lines[bot].bot = bot;
    const double level_score =
        static_cast<double>(plan_.pairs) * (plan_.scoring == Scoring::game ? 1 : 0.5);

    std::vector<std::array<int, 2>> opponents;
    for (const SwissRound& round : rounds_) {
        if (!round.finished) continue;
        for (const Encounter& encounter : round.encounters) {
            for (const int bot : encounter.bots) {
                const Encounter own = encounter.seen_by(bot);
                lines[bot].points += swiss_points(own);
                lines[bot].score += own.scores[0];
                lines[bot].margin += own.margin;
                opponents.push_back(own.bots);
            }
        }
        if (round.bye) {
            SwissLine& line = lines[*round.bye];
            line.points += 1;
            line.score += level_score;
            ++line.byes;
        }
    }
    for (const auto& [bot, opponent] : opponents) lines[bot].buchholz += lines[opponent].points;

    std::ranges::sort(lines, std::greater(), [](const SwissLine& line) {
        return std::tuple(line.points, line.buchholz, line.score, line.margin, -line.bot);
    });
    return lines;
}

}  // namespace sungka::arena
