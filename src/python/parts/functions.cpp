#include "python/parts/functions.hpp"

#include <memory>
#include <string>

#include <fmt/format.h>

namespace sw::python {
namespace {

struct ListedFunction {
    PlainFunction function;
    std::string signature;  ///< As pybind11 writes one. The stubs are made from it.
    PyMethodDef method{};
};

PyObject* call_listed(PyObject* capsule, PyObject* const* arguments, Py_ssize_t count) {
    return object_or_error([&] {
        const auto& listed = *static_cast<ListedFunction*>(PyCapsule_GetPointer(capsule, nullptr));
        if (count != std::ssize(listed.function.types) - 1) {
            throw py::type_error(
                fmt::format("{} arguments do not fit {}", count, listed.signature));
        }
        return listed.function.call(listed.function.body, arguments);
    });
}

}  // namespace

void wrong_type(py::handle value, std::string_view wanted) {
    const py::object describe = py::module_::import("scrollwork._glue").attr("wrong_type");
    raise_as(PyExc_TypeError, py::str(describe(value, wanted)));
}

void add_function(py::module_& module, const char* name, PlainFunction function) {
    std::string arguments;
    for (std::size_t at = 1; at < function.types.size(); ++at) {
        arguments += fmt::format("{}arg{}: {}", at > 1 ? ", " : "", at - 1, function.types[at]);
    }
    auto listed = std::make_unique<ListedFunction>(
        ListedFunction{function, fmt::format("{}({}) -> {}", name, arguments, function.types[0])});
    listed->method = {name,
                      reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(call_listed)),
                      METH_FASTCALL, listed->signature.c_str()};
    PyMethodDef* method = &listed->method;
    // Like the module, it lasts as long as the process.
    const py::object capsule = checked(PyCapsule_New(listed.release(), nullptr, nullptr));
    module.attr(name) =
        checked(PyCFunction_NewEx(method, capsule.ptr(), module.attr("__name__").ptr()));
}

}  // namespace sw::python
