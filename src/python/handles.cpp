#include "python/handles.hpp"

#include <cstdint>
#include <vector>

#include <fmt/format.h>

#include "python/raw_class.hpp"

namespace sw::python {
namespace {

using HandleObject = Boxed<Reference>;

PyObject* new_handle(PyTypeObject* type, PyObject* arguments, PyObject* keywords) {
    return object_or_error([&] {
        const py::object make = py::getattr(as_object(type), "_make", py::none());
        const py::object made =
            make.is_none() ? make : checked(PyObject_Call(make.ptr(), arguments, keywords));
        if (const Reference* reference = reference_in(made)) {
            return HandleObject::make(type, *reference);
        }
        throw py::type_error(fmt::format("only the engine can make a {}", type->tp_name));
    });
}

PyObject* compare_handles(PyObject* self, PyObject* other, int comparison) {
    const Reference& mine = HandleObject::in(self);
    const Reference* theirs = reference_in(other, mine.type);
    if (theirs == nullptr) return Py_NewRef(Py_NotImplemented);
    return equality(theirs->object == mine.object && theirs->lease == mine.lease, comparison);
}

Py_hash_t hash_handle(PyObject* self) {
    return static_cast<Py_hash_t>(reinterpret_cast<std::uintptr_t>(HandleObject::in(self).object) /
                                  4);
}

PyTypeObject* handle_base() {
    static PyTypeObject* const base = HandleObject::make_class(
        "scrollwork.Handle",
        {type_slot(Py_tp_new, new_handle), type_slot(Py_tp_richcompare, compare_handles),
         type_slot(Py_tp_hash, hash_handle)});
    return base;
}

}  // namespace

const void* Reference::read() const {
    if (lease) lease->check();
    return object;
}

void* Reference::edit() const {
    if (lease) lease->check_writable();
    if (is_const) throw Error("this can be read here, but not changed");
    return object;
}

const Reference* reference_in(py::handle value, int type) {
    if (!value || PyObject_TypeCheck(value.ptr(), handle_base()) == 0) return nullptr;
    const Reference& reference = HandleObject::in(value.ptr());
    return type == -1 || reference.type == type ? &reference : nullptr;
}

py::handle handle_class(int type, const char* name) {
    static std::vector<PyObject*> classes;
    const auto at = static_cast<std::size_t>(type);
    if (at >= classes.size()) classes.resize(at + 1);
    if (classes[at] == nullptr) {
        py::dict members;
        members["__slots__"] = py::tuple();
        members["__module__"] = "scrollwork";
        py::object made =
            as_object(&PyType_Type)(name, py::make_tuple(as_object(handle_base())), members);
        classes[at] = made.release().ptr();
    }
    return classes[at];
}

py::object make_handle(py::handle python_class, Reference reference) {
    return HandleObject::make(reinterpret_cast<PyTypeObject*>(python_class.ptr()),
                              std::move(reference));
}

Members& Members::publish(py::module_& module, const char* doc) {
    class_.attr("__doc__") = doc;
    module.attr(class_.attr("__name__")) = class_;
    return *this;
}

py::object Members::member(const char* name) const {
    return py::getattr(class_, name, py::none());
}

Members& Members::add_static(const char* name, py::handle function) {
    class_.attr(name) = checked(PyStaticMethod_New(function.ptr()));
    return *this;
}

Members& Members::add_property(const char* name, py::handle get, py::handle set, const char* doc) {
    const py::object made = as_object(&PyProperty_Type)(get, set, py::none(), doc);
    made.attr("__set_name__")(class_, name);
    class_.attr(name) = made;
    return *this;
}

}  // namespace sw::python
