#include "arena/site/format_data.hpp"

#include "arena/base/display.hpp"
#include "arena/stats/bracket.hpp"
#include "arena/stats/swiss.hpp"
#include "arena/stats/tuning.hpp"

namespace sungka::arena {
namespace {

JsonObject encounter_data(const Encounter& encounter) {
    return JsonObject()
        .add("bots", encounter.bots)
        .add("pairs", encounter.pairs)
        .add("scores", encounter.scores)
        .add("margin", encounter.margin);
}

}  // namespace

std::optional<JsonObject> swiss_data(const Results& results) {
    if (results.swiss() == nullptr) return std::nullopt;
    std::vector<JsonObject> lines(results.plan().entrants.size());
    for (const SwissLine& line : results.swiss()->table()) {
        lines[line.bot].add("points", line.points).add("buchholz", line.buchholz);
    }
    std::vector<JsonObject> rounds;
    for (const SwissRound& round : results.swiss()->rounds()) {
        std::vector<JsonObject> ties;
        ties.reserve(round.encounters.size());
        for (const Encounter& each : round.encounters) ties.push_back(encounter_data(each));
        rounds.emplace_back()
            .add("ties", ties)
            .add("bye", round.bye)
            .add("finished", round.finished);
    }
    return JsonObject()
        .add("planned", results.plan().rounds)
        .add("lines", lines)
        .add("rounds", rounds);
}

std::optional<JsonObject> bracket_data(const Results& results) {
    if (results.bracket() == nullptr) return std::nullopt;
    std::vector<std::vector<JsonObject>> rounds;
    for (const auto& round : results.bracket()->rounds()) {
        std::vector<JsonObject>& ties = rounds.emplace_back();
        for (const Tie& tie : round) {
            ties.push_back(encounter_data(tie.encounter)
                               .add("winner", tie.winner)
                               .add("decidedBy", name_of(tie.decided_by)));
        }
    }
    return JsonObject().add("rounds", rounds);
}

std::optional<JsonObject> tuning_data(const Results& results) {
    if (results.tuning() == nullptr) return std::nullopt;
    const std::vector<TuningPoint> points = results.tuning()->path();
    const std::vector<OptionSetting> tuned = results.tuning()->tuned();
    std::vector<JsonObject> parameters;
    for (std::size_t i = 0; i < tuned.size(); ++i) {
        const Parameter& parameter = results.plan().tuning.parameters[i];
        std::vector<std::array<double, 2>> path;
        path.reserve(points.size());
        for (const TuningPoint& point : points) {
            path.push_back({static_cast<double>(point.pairs), point.values[i]});
        }
        parameters.emplace_back()
            .add("name", printable(parameter.name))
            .add("start", parameter.start)
            .add("min", parameter.min)
            .add("max", parameter.max)
            .add("tuned", tuned[i].value)
            .add("path", path);
    }
    return JsonObject().add("parameters", parameters);
}

}  // namespace sungka::arena
