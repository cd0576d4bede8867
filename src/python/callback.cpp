#include "python/callback.hpp"

#include <chrono>
#include <thread>
#include <utility>

namespace sw::python {
namespace {

PyObject* held_fault = nullptr;
PyObject* pending_check = nullptr;
int running_callbacks = 0;

}  // namespace

bool has_fault() {
    return held_fault != nullptr;
}

void hold_fault() noexcept {
    set_python_error();
    const py::error_already_set error;
    if (has_fault()) return;
    if (error.trace()) PyException_SetTraceback(error.value().ptr(), error.trace().ptr());
    held_fault = Py_NewRef(error.value().ptr());
}

py::object take_fault() {
    if (!has_fault()) return py::none();
    return py::reinterpret_steal<py::object>(std::exchange(held_fault, nullptr));
}

void raise_fault() {
    const py::object fault = take_fault();
    if (fault.is_none()) return;
    PyErr_Restore(PyObject_Type(fault.ptr()), Py_NewRef(fault.ptr()),
                  PyException_GetTraceback(fault.ptr()));
    throw py::error_already_set();
}

bool after_callback(py::handle check) {
    if (running_callbacks > 0) Py_XSETREF(pending_check, Py_NewRef(check.ptr()));
    return running_callbacks > 0;
}

PyObject* call_python(py::handle function, std::span<const py::object> arguments) noexcept {
    static_assert(sizeof(py::object) == sizeof(void*), "an array of them is one of pointers");
    try {
        return PyObject_Vectorcall(function.ptr(),
                                   reinterpret_cast<PyObject* const*>(arguments.data()),
                                   arguments.size(), nullptr);
    } catch (...) {
        // Python is shutting down and ending this thread, which must unwind no further without it.
        for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
    }
}

Callback::Callback(py::handle function) : function_(py::reinterpret_borrow<py::object>(function)) {
    if (PyCallable_Check(function.ptr()) != 0) return;
    throw py::type_error("a function is needed here, not " + class_name_of(function));
}

py::object Callback::call(std::span<const py::object> arguments) const {
    ++running_callbacks;
    PyObject* called = call_python(function_, arguments);
    --running_callbacks;
    const auto check = py::reinterpret_steal<py::object>(
        running_callbacks == 0 ? std::exchange(pending_check, nullptr) : nullptr);
    if (called == nullptr && check) {
        const py::error_scope raised;
        check(py::none());
    }
    py::object result = checked(called);
    if (check) check(function_);
    return result;
}

}  // namespace sw::python
