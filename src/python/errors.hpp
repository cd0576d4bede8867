// How a mistake becomes a Python exception.
#pragma once

#include <string>

#include <pybind11/pybind11.h>

namespace sw::python {

namespace py = pybind11;

/// Throws a Python exception of that class.
[[noreturn]] void raise_as(PyObject* type, const std::string& message);
/// Throws `scrollwork.StaleError`.
[[noreturn]] void raise_stale(const std::string& message);
/// The name of a value's class, for messages.
[[nodiscard]] std::string class_name_of(py::handle value);

/// Takes a new reference from Python's C interface, and throws if that failed.
[[nodiscard]] inline py::object checked(PyObject* result) {
    if (result == nullptr) throw py::error_already_set();
    return py::reinterpret_steal<py::object>(result);
}

/// Makes the C++ exception that is being handled into Python's pending one.
void set_python_error() noexcept;

/// Runs the body of a function that Python calls directly, and gives `failed` if it throws.
template <class Result, class Body>
Result or_python_error(Result failed, const Body& body) noexcept {
    try {
        return body();
    } catch (...) {
        set_python_error();
        return failed;
    }
}

/// The same for a body that gives a `py::object`.
template <class Body>
PyObject* object_or_error(const Body& body) noexcept {
    return or_python_error<PyObject*>(nullptr, [&] { return body().release().ptr(); });
}

/// Adds `Error` and `StaleError`.
void bind_errors(py::module_& module);

}  // namespace sw::python
