/// Plies are stored as one list for each field, which is a third of the size of a list of objects.
#include <algorithm>

#include "arena/model/codec.hpp"
#include "arena/model/json_forms.hpp"

namespace sungka::arena {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Fault, cause, detail, text, error_output)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(FileRequest, path, kind)

namespace {

template <class Visit>
void for_each_column(Visit visit) {
    visit("moves", &Ply::move);
    visit("microseconds", &Ply::time);
    visit("scores", &Ply::score);
    visit("depths", &Ply::depth);
    visit("nodes", &Ply::nodes);
}

json course_of(const GameRecord& game) {
    json value;
    std::string sides;
    for (const Ply& ply : game.plies) sides += name_of(ply.side)[0];
    value["sides"] = std::move(sides);
    for_each_column([&](const char* name, auto field) {
        const auto is_blank = [&](const Ply& ply) { return ply.*field == Ply{}.*field; };
        if (std::ranges::all_of(game.plies, is_blank)) return;
        json::array_t column;
        column.reserve(game.plies.size());
        for (const Ply& ply : game.plies) column.emplace_back(ply.*field);
        value[name] = std::move(column);
    });
    if (game.forfeits[0] || game.forfeits[1]) value["forfeits"] = game.forfeits;
    if (game.spare_bestmove[0] || game.spare_bestmove[1]) {
        value["spare_bestmove"] = game.spare_bestmove;
    }
    if (!game.worker.empty()) value["worker"] = game.worker;
    return value;
}

void read_course(const json& value, GameRecord& game) {
    for (const char side : value.at("sides").get<std::string>()) {
        game.plies.push_back({.side = side == 's' ? Side::south : Side::north});
    }
    for_each_column([&](const char* name, auto field) {
        const auto column = value.find(name);
        if (column == value.end()) return;
        for (std::size_t ply = 0; ply < game.plies.size(); ++ply) {
            column->at(ply).get_to(game.plies[ply].*field);
        }
    });
    game.forfeits = value.value("forfeits", game.forfeits);
    game.spare_bestmove = value.value("spare_bestmove", game.spare_bestmove);
    game.worker = value.value("worker", "");
}

}  // namespace

std::string encode_course(const GameRecord& game) {
    return json_text(course_of(game));
}

void decode_course(std::string_view text, GameRecord& game) {
    read_json(text, [&](const json& value) { read_course(value, game); });
}

std::string encode_pair(const PairRecord& pair) {
    json value{{"number", pair.label.number},
               {"revision", pair.label.revision},
               {"requests", pair.requests},
               {"logs", pair.logs}};
    for (const GameRecord& game : pair.games) {
        json& whole = value["games"].emplace_back(course_of(game));
        whole["entrants"] = game.entrants;
        whole["start"] = game.start.fen();
        whole["final"] = game.final.fen();
        whole["margin"] = game.margin;
    }
    return json_text(value);
}

PairRecord decode_pair(std::string_view text, const Rules& rules) {
    return read_json(text, [&](const json& value) {
        PairRecord pair{.label = {.number = value.at("number").get<std::int64_t>()}};
        value.at("revision").get_to(pair.label.revision);
        value.at("requests").get_to(pair.requests);
        pair.logs = value.value("logs", pair.logs);
        for (const int leg : {0, 1}) {
            const json& whole = value.at("games").at(leg);
            GameRecord& game = pair.games[leg];
            whole.at("entrants").get_to(game.entrants);
            game.start = Position::parse(rules, whole.at("start").get<std::string>());
            game.final = Position::parse(rules, whole.at("final").get<std::string>());
            whole.at("margin").get_to(game.margin);
            read_course(whole, game);
        }
        return pair;
    });
}

}  // namespace sungka::arena
