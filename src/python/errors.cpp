#include "python/errors.hpp"

#include <cstring>
#include <new>

#include "scrollwork/core/error.hpp"

namespace sw::python {
namespace {

// Like every Python object in a static here, these are never let go: statics outlive Python.
PyObject* error_class = nullptr;
PyObject* stale_class = nullptr;

/// A message may quote a file, which need not be UTF-8.
void set_message(PyObject* type, const char* message) {
    PyObject* text =
        PyUnicode_DecodeUTF8(message, static_cast<Py_ssize_t>(std::strlen(message)), "replace");
    if (text != nullptr) PyErr_SetObject(type, text);
    Py_XDECREF(text);
}

}  // namespace

void raise_as(PyObject* type, const std::string& message) {
    set_message(type, message.c_str());
    throw py::error_already_set();
}

void raise_stale(const std::string& message) {
    raise_as(stale_class, message);
}

std::string class_name_of(py::handle value) {
    return value.is_none() ? "None" : Py_TYPE(value.ptr())->tp_name;
}

void set_python_error() noexcept {
    try {
        throw;
    } catch (py::error_already_set& error) {
        error.restore();
    } catch (const py::builtin_exception& error) {
        error.set_error();
    } catch (const std::bad_alloc&) {
        PyErr_NoMemory();
    } catch (const std::exception& error) {
        set_message(error_class, error.what());
    }
}

void bind_errors(py::module_& module) {
    error_class = PyErr_NewExceptionWithDoc(
        "scrollwork.Error", "A bad file, or a wrong use of the engine.", nullptr, nullptr);
    stale_class = PyErr_NewExceptionWithDoc(
        "scrollwork.StaleError", "Something was used after its time, such as a destroyed entity.",
        error_class, nullptr);
    module.attr("Error") = py::handle(error_class);
    module.attr("StaleError") = py::handle(stale_class);
    // NOLINTNEXTLINE(performance-unnecessary-value-param): the library's signature.
    py::register_local_exception_translator([](std::exception_ptr thrown) {
        try {
            std::rethrow_exception(std::move(thrown));
        } catch (const Error& error) {
            set_message(error_class, error.what());
        }
    });
}

}  // namespace sw::python
