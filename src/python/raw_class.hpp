// For the few classes that systems use by the thousand, and which therefore do without pybind11.
#pragma once

#include <initializer_list>
#include <new>
#include <utility>
#include <vector>

#include "python/errors.hpp"

namespace sw::python {

/// A Python object that holds a `T`. A `T` must hold no Python object that can lead back to it.
template <class T>
struct Boxed {
    PyObject head;
    T value;

    [[nodiscard]] static T& in(PyObject* object) { return reinterpret_cast<Boxed*>(object)->value; }

    [[nodiscard]] static py::object make(PyTypeObject* type, T content) {
        py::object made = checked(type->tp_alloc(type, 0));
        new (&in(made.ptr())) T(std::move(content));
        return made;
    }

    /// A class of such objects. Python can call or subclass it only if the slots have `Py_tp_new`.
    [[nodiscard]] static PyTypeObject* make_class(const char* name,
                                                  std::vector<PyType_Slot> slots) {
        unsigned flags = Py_TPFLAGS_DISALLOW_INSTANTIATION;
        for (const PyType_Slot& slot : slots) {
            if (slot.slot == Py_tp_new) flags = Py_TPFLAGS_BASETYPE;
        }
        slots.push_back({Py_tp_dealloc, reinterpret_cast<void*>(&destroy)});
        slots.push_back({});
        PyType_Spec spec{name, sizeof(Boxed), 0, flags, slots.data()};
        return reinterpret_cast<PyTypeObject*>(checked(PyType_FromSpec(&spec)).release().ptr());
    }

private:
    static void destroy(PyObject* object) {
        PyTypeObject* type = Py_TYPE(object);
        in(object).~T();
        type->tp_free(object);
        Py_DECREF(type);
    }
};

template <class Function>
[[nodiscard]] PyType_Slot type_slot(int number, Function* function) {
    return {number, reinterpret_cast<void*>(function)};
}

[[nodiscard]] inline py::handle as_object(PyTypeObject* type) {
    return reinterpret_cast<PyObject*>(type);
}

/// The result of `==` or `!=`, whichever `comparison` is.
[[nodiscard]] inline PyObject* equality(bool equal, int comparison) {
    if (comparison != Py_EQ && comparison != Py_NE) return Py_NewRef(Py_NotImplemented);
    return PyBool_FromLong(equal == (comparison == Py_EQ) ? 1 : 0);
}

}  // namespace sw::python
