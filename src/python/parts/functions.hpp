// Plain functions with positional arguments, converted by pybind11's casters. They do without its
// dispatcher, whose keywords and overloads they do not need, and which is most of what it compiles.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "python/binding.hpp"

namespace sw::python {

/// Throws a `TypeError`, which names the parameter of the Python function that was given `value`.
[[noreturn]] void wrong_type(py::handle value, std::string_view wanted);

/// As `py::cast`, with the message that a wrong argument deserves.
template <class T>
[[nodiscard]] T converted(py::handle value, std::string_view wanted) {
    py::detail::make_caster<T> caster;
    if (!caster.load(value, true)) wrong_type(value, wanted);
    return py::detail::cast_op<T>(std::move(caster));
}

/// A function whose type has been set aside.
struct PlainFunction {
    void (*body)();
    py::object (*call)(void (*body)(), PyObject* const* arguments);
    std::span<const char* const> types;  ///< Of the result, and then of each argument.
};

void add_function(py::module_& module, const char* name, PlainFunction function);

namespace plain {

template <class T>
inline constexpr const char* python_type = py::detail::make_caster<T>::name.text;
template <>
inline constexpr const char* python_type<void> = "None";

template <class T>
void blame(const T* /*wanted*/, py::handle value) {
    wrong_type(value, python_type<T>);
}

/// A tuple gathers several of the caller's arguments, so it is one of those that is wrong.
template <class... Ts>
void blame(const std::tuple<Ts...>* /*wanted*/, py::handle value) {
    if (PyTuple_Check(value.ptr()) && py::len(value) == sizeof...(Ts)) {
        Py_ssize_t at = 0;
        ((void)converted<Ts>(PyTuple_GET_ITEM(value.ptr(), at++), python_type<Ts>), ...);
    }
    wrong_type(value, python_type<std::tuple<Ts...>>);
}

template <class T>
void load(py::detail::make_caster<T>& caster, py::handle value) {
    if (!caster.load(value, true)) blame(static_cast<const T*>(nullptr), value);
}

template <class Result, class... Arguments, std::size_t... at>
py::object call(Result (*body)(Arguments...), [[maybe_unused]] PyObject* const* given,
                std::index_sequence<at...> /*places*/) {
    using py::detail::cast_op;
    [[maybe_unused]] std::tuple<py::detail::make_caster<Arguments>...> casters;
    (load<std::remove_cvref_t<Arguments>>(std::get<at>(casters), given[at]), ...);
    if constexpr (std::is_void_v<Result>) {
        body(cast_op<Arguments>(std::move(std::get<at>(casters)))...);
        return py::none();
    } else {
        return checked(py::detail::make_caster<Result>::cast(
                           body(cast_op<Arguments>(std::move(std::get<at>(casters)))...),
                           py::return_value_policy::move, sizeof...(at) > 0 ? *given : nullptr)
                           .ptr());
    }
}

template <class Result, class... Arguments>
PlainFunction erased(Result (*body)(Arguments...)) {
    static constexpr std::array types{python_type<Result>, python_type<Arguments>...};
    const auto restore_and_call = [](void (*any)(), PyObject* const* given) {
        return call(reinterpret_cast<Result (*)(Arguments...)>(any), given,
                    std::index_sequence_for<Arguments...>{});
    };
    return {reinterpret_cast<void (*)()>(body), restore_and_call, types};
}

}  // namespace plain

/// Adds a function, or a lambda that captures nothing. A reference that it returns is lent on the
/// terms of its first argument.
template <class Body>
void def(py::module_& module, const char* name, Body body) {
    add_function(module, name, plain::erased(+body));
}

}  // namespace sw::python
