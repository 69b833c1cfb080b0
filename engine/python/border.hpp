/// What crosses between Python and the engine: checked arguments, objects, memory and errors.
#pragma once

#include <unistd.h>

#include <exception>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <typeinfo>

#include <pybind11/pybind11.h>
#include <sungka/error.hpp>

namespace sungka::python {

namespace py = pybind11;

/// Python holds our objects in capsules, which it can neither make nor alter. An instance of a
/// pybind11 class is not so safe: `__new__` leaves it uninitialised, and `__class__` can be set.
template <class Object>
py::object wrap(std::unique_ptr<Object> object) {
    const auto destroy = [](PyObject* capsule) {
        delete static_cast<Object*>(PyCapsule_GetPointer(capsule, typeid(Object).name()));
    };
    PyObject* capsule = PyCapsule_New(object.get(), typeid(Object).name(), destroy);
    if (capsule == nullptr) throw py::error_already_set();
    [[maybe_unused]] const Object* owned_by_capsule = object.release();
    return py::reinterpret_steal<py::object>(capsule);
}

template <class Object>
Object& unwrap(py::handle capsule) {
    void* object = PyCapsule_GetPointer(capsule.ptr(), typeid(Object).name());
    if (object == nullptr) throw py::error_already_set();
    return *static_cast<Object*>(object);
}

inline std::string_view type_name(py::handle value) {
    return Py_TYPE(value.ptr())->tp_name;
}

/// Valid while `value` lives.
inline std::string_view to_text(const char* what, py::handle value) {
    if (!PyUnicode_Check(value.ptr())) {
        throw InputError(std::string(what) + " must be a str, not " + type_name(value).data());
    }
    Py_ssize_t size = 0;
    const char* text = PyUnicode_AsUTF8AndSize(value.ptr(), &size);
    if (text == nullptr) throw py::error_already_set();
    return {text, static_cast<std::size_t>(size)};
}

/// Takes Python's and NumPy's integers. A bool is refused: it is a mask, passed by mistake.
inline int to_int(const char* what, py::handle value) {
    const std::string_view type = type_name(value);
    const bool is_bool = type == "bool" || type.starts_with("numpy.bool");
    int overflow = 0;
    long number = 0;
    if (!is_bool) number = PyLong_AsLongAndOverflow(value.ptr(), &overflow);
    if (PyErr_Occurred() != nullptr && PyErr_ExceptionMatches(PyExc_TypeError) == 0) {
        throw py::error_already_set();
    }
    if (is_bool || PyErr_Occurred() != nullptr) {
        PyErr_Clear();
        throw InputError(std::string(what) + " must be an integer, not " + type_name(value).data());
    }
    if (overflow != 0 || number != static_cast<int>(number)) {
        throw InputError(std::string(what) + " is far out of range");
    }
    return static_cast<int>(number);
}

/// New memory for NumPy to adopt. Without NumPy's C interface, one build suits every NumPy.
template <class Item>
struct NewArray {
    explicit NewArray(std::size_t count)
        : bytes(py::reinterpret_steal<py::object>(
              PyByteArray_FromStringAndSize(nullptr, count * sizeof(Item)))) {
        if (!bytes) throw py::error_already_set();
        items = {reinterpret_cast<Item*>(PyByteArray_AsString(bytes.ptr())), count};
    }

    py::object bytes;
    std::span<Item> items;
};

/// Runs `work` while other Python threads run. It must touch no Python object.
template <class Work>
void without_gil(Work work) {
    std::exception_ptr error;
    PyThreadState* thread = PyEval_SaveThread();
    try {
        work();
    } catch (...) {
        error = std::current_exception();
    }
    try {
        PyEval_RestoreThread(thread);
    } catch (...) {
        // Python is exiting, and ends this daemon thread by unwinding its stack. That would abort
        // in `gil_scoped_release`, and free objects without the lock here. So wait for the end.
        while (true) ::pause();
    }
    if (error) std::rethrow_exception(error);
}

/// Makes an InputError a ValueError.
inline void translate_input_errors() {
    // NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature
    py::register_local_exception_translator([](std::exception_ptr thrown) {
        try {
            if (thrown) std::rethrow_exception(thrown);
        } catch (const InputError& error) {
            // A message that quotes long input may cut it inside a character.
            const std::string_view text = error.what();
            const auto message = py::reinterpret_steal<py::object>(
                PyUnicode_DecodeUTF8(text.data(), text.size(), "replace"));
            if (message) PyErr_SetObject(PyExc_ValueError, message.ptr());
        }
    });
}

}  // namespace sungka::python
