/// The functions behind `pysungka.Batch`. A thread waits for a batch's lock only without the
/// interpreter's, so a long step in one thread never halts the others.
#pragma once

#include <cstring>

#include "engine/python/batch.hpp"
#include "engine/python/game_functions.hpp"

namespace sungka::python {

inline py::object new_batch(py::handle rules, py::handle size_number) {
    const int size = to_int("the size", size_number);
    if (size < 1 || size > Batch::max_size) {
        throw InputError("the size must be from 1 to " + std::to_string(Batch::max_size) +
                         ", not " + std::to_string(size));
    }
    return wrap(std::make_unique<Batch>(to_rules(rules), size));
}

inline py::object copy_batch(py::handle capsule) {
    const Batch& batch = unwrap<Batch>(capsule);
    std::unique_ptr<Batch> copy;
    without_gil([&] { copy = std::make_unique<Batch>(batch); });
    return wrap(std::move(copy));
}

inline py::object view_batch(py::handle capsule) {
    py::object copy = copy_batch(capsule);
    unwrap<Batch>(copy).forget_choices();
    return copy;
}

/// A negative index counts from the end, as in a list.
inline std::size_t to_index(const Batch& batch, py::handle value) {
    const int index = to_int("the index", value);
    const int size = static_cast<int>(batch.size());
    if (index < -size || index >= size) {
        throw py::index_error("there is no game " + std::to_string(index) + " in a batch of " +
                              std::to_string(size));
    }
    return index < 0 ? index + size : index;
}

inline py::object game_in_batch(py::handle capsule, py::handle index_number) {
    const Batch& batch = unwrap<Batch>(capsule);
    const std::size_t index = to_index(batch, index_number);
    std::unique_ptr<GameState> game;
    without_gil([&] { game = std::make_unique<GameState>(batch.game(index)); });
    return wrap(std::move(game));
}

inline void set_game_in_batch(py::handle capsule, py::handle index_number, py::handle game) {
    Batch& batch = unwrap<Batch>(capsule);
    const std::size_t index = to_index(batch, index_number);
    const GameState& state = unwrap<GameState>(game);
    without_gil([&] { batch.set_game(index, state); });
}

/// The moves come as `bytes`, which no other thread can change between the check and the play.
inline py::tuple step_batch(py::handle capsule, const py::bytes& int64_moves) {
    Batch& batch = unwrap<Batch>(capsule);
    const std::string_view bytes = int64_moves;
    if (bytes.size() != batch.size() * sizeof(std::int64_t)) {
        throw InputError("a step needs one move for each game");
    }
    const NewArray<std::int32_t> margins(batch.size());
    const NewArray<bool> done(batch.size());
    without_gil([&] {
        std::vector<std::int64_t> moves(batch.size());
        std::memcpy(moves.data(), bytes.data(), bytes.size());
        batch.step(moves, margins.items, done.items);
    });
    return py::make_tuple(margins.bytes, done.bytes);
}

template <class Item>
py::object rows_of(const Batch& batch, void (Batch::*write)(Item*) const, int columns) {
    const NewArray<Item> rows(batch.size() * columns);
    without_gil([&] { (batch.*write)(rows.items.data()); });
    return rows.bytes;
}

inline py::object random_moves_of(py::handle capsule, std::uint64_t seed) {
    const Batch& batch = unwrap<Batch>(capsule);
    const NewArray<std::int8_t> moves(batch.size());
    without_gil([&] { batch.write_random_moves(seed, moves.items.data()); });
    return moves.bytes;
}

inline void define_batch_functions(py::module_& module) {
    module.def("new_batch", new_batch);
    module.def("copy_batch", copy_batch);
    module.def("view_batch", view_batch);
    module.def("random_moves", random_moves_of);
    module.def("batch_game", game_in_batch);
    module.def("set_batch_game", set_game_in_batch);
    module.def("step", step_batch);
    module.def("batch_size", [](py::handle batch) { return unwrap<Batch>(batch).size(); });
    module.def("observations", [](py::handle capsule) {
        const Batch& batch = unwrap<Batch>(capsule);
        return rows_of(batch, &Batch::write_observations, observation_size(batch.rules().holes));
    });
    module.def("legal", [](py::handle capsule) {
        const Batch& batch = unwrap<Batch>(capsule);
        return rows_of(batch, &Batch::write_legal, batch.rules().holes);
    });
    module.def("movers", [](py::handle batch) {
        return rows_of(unwrap<Batch>(batch), &Batch::write_movers, 1);
    });
}

}  // namespace sungka::python
