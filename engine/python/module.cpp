/// `pysungka._engine`. Its parts are headers, because pybind11 is slow to compile in each file.
#include "engine/python/batch_functions.hpp"
#include "engine/python/game_functions.hpp"

PYBIND11_MODULE(_engine, module) {
    module.doc() = "The rules engine behind Game and Batch. Not for direct use.";
    module.attr("version") = SUNGKA_VERSION;
    sungka::python::translate_input_errors();
    sungka::python::define_game_functions(module);
    sungka::python::define_batch_functions(module);
}
