/// The functions behind `pysungka.Game`. A game's capsule never changes, so copies share it.
#pragma once

#include "engine/python/border.hpp"
#include "engine/python/game_state.hpp"
#include "engine/python/observation.hpp"

namespace sungka::python {

inline Rules to_rules(py::handle text) {
    return Rules::parse(to_text("the rules", text));
}

inline Side to_side(py::handle value) {
    const int side = to_int("the side", value);
    if (side != 0 && side != 1) {
        throw InputError("the side must be SOUTH (0) or NORTH (1), not " + std::to_string(side));
    }
    return static_cast<Side>(side);
}

inline py::object wrap_game(const GameState& game) {
    return wrap(std::make_unique<GameState>(game));
}

inline const Position& position_of(py::handle game) {
    return unwrap<GameState>(game).position();
}

inline py::object new_game(py::handle rules_text, py::handle fen, py::handle pending) {
    const Rules rules = to_rules(rules_text);
    const Position position =
        fen.is_none() ? Position(rules) : Position::parse(rules, to_text("the position", fen));
    return wrap_game(GameState::restore(position, to_int("the pending choice", pending)));
}

inline py::object game_after(py::handle game, py::handle move) {
    GameState next = unwrap<GameState>(game);
    next.play(to_int("a move", move));
    return wrap_game(next);
}

inline py::list legal_moves_of(py::handle game) {
    py::list moves;
    for (const Move move : position_of(game).legal_moves()) moves.append(move);
    return moves;
}

inline py::object observation_of(py::handle game, py::handle side) {
    const Position& position = position_of(game);
    const NewArray<Feature> row(observation_size(position.rules().holes));
    write_observation(position, position.rules().holes, to_side(side), row.items.data());
    return row.bytes;
}

/// Not a hash: two games have one key only if they have the same rules and the same future.
inline py::bytes key_of(py::handle game) {
    const GameState& state = unwrap<GameState>(game);
    const Position& position = state.position();
    Feature row[observation_size(max_holes)];
    const Feature* end = write_observation(position, position.rules().holes, Side::south, row);

    static_assert(std::has_unique_object_representations_v<Rules>);
    std::string key(reinterpret_cast<const char*>(&position.rules()), sizeof(Rules));
    for (const Feature* item = row; item != end; ++item) key += static_cast<char>(*item);
    key += static_cast<char>(position.lead() >> 8);  // only the lead needs a second byte
    key += static_cast<char>(state.pending() << 1 | index_of(position.mover()));
    return key;
}

inline void define_game_functions(py::module_& module) {
    using Value = py::handle;
    module.def("full_rules", [](Value text) { return to_rules(text).full_form(); });
    module.def("short_rules", [](Value text) { return to_rules(text).short_form(); });
    module.def("largest_margin", [](Value text) { return to_rules(text).largest_margin(); });
    module.def("new_game", new_game);
    module.def("after", game_after);
    module.def("legal_moves", legal_moves_of);
    module.def("observation", observation_of);
    module.def("key", key_of);
    module.def("view", [](Value game) { return wrap_game(GameState(position_of(game))); });
    module.def("pending", [](Value game) { return unwrap<GameState>(game).pending(); });
    module.def("rules", [](Value game) { return position_of(game).rules().full_form(); });
    module.def("fen", [](Value game) { return position_of(game).fen(); });
    module.def("over", [](Value game) { return position_of(game).over(); });
    module.def("mover", [](Value game) { return index_of(position_of(game).mover()); });
    module.def("phase", [](Value game) { return static_cast<int>(position_of(game).phase()); });
    module.def("round", [](Value game) { return position_of(game).round(); });
    module.def("margin",
               [](Value game, Value side) { return position_of(game).margin(to_side(side)); });
    module.def("store",
               [](Value game, Value side) { return position_of(game).store(to_side(side)); });
    module.def("holes", [](Value game, Value side_number) {
        const Position& position = position_of(game);
        const Side side = to_side(side_number);
        py::list holes;
        for (int hole = 1; hole <= position.rules().holes; ++hole) {
            holes.append(position.hole(side, hole));
        }
        return holes;
    });
}

}  // namespace sungka::python
