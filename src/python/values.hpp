// Small values cross as copies: tuples, strings and paths.
#pragma once

#include <array>
#include <filesystem>
#include <span>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "scrollwork/core/color.hpp"
#include "scrollwork/core/geometry.hpp"
#include "scrollwork/core/handles.hpp"

#include "python/errors.hpp"

namespace sw::python {

// Each gives false for another kind of value, and throws for a bad one of its own kind.

bool from_python(py::handle from, double& to);  ///< Not NaN.
bool from_python(py::handle from, Vec2& to);    ///< Finite.
bool from_python(py::handle from, Point& to);
bool from_python(py::handle from, Rect& to);
bool from_python(py::handle from, Box& to);
bool from_python(py::handle from, Color& to);
bool from_python(py::handle from, Text& to);
bool from_python(py::handle from, Asset& to);
bool from_python(py::handle from, std::filesystem::path& to);

[[nodiscard]] py::object to_python(double value);
[[nodiscard]] py::object to_python(Vec2 value);
[[nodiscard]] py::object to_python(Point value);
[[nodiscard]] py::object to_python(Rect value);
[[nodiscard]] py::object to_python(Box value);
[[nodiscard]] py::object to_python(Color value);
[[nodiscard]] py::object to_python(Text value);
[[nodiscard]] py::object to_python(const std::filesystem::path& value);

/// The place of a string among `names`, or -1 if it is no string. Throws at any other string.
[[nodiscard]] int choice_among(std::span<const char* const> names, py::handle name);

}  // namespace sw::python

/// Has a type cross by its `from_python` and `to_python`.
#define SW_PYTHON_VALUE(Type, python_name)                                  \
    template <>                                                             \
    struct pybind11::detail::type_caster<Type> {                            \
        PYBIND11_TYPE_CASTER(Type, const_name(python_name));                \
        bool load(handle from, bool) {                                      \
            return sw::python::from_python(from, value);                    \
        }                                                                   \
        static handle cast(const Type& from, return_value_policy, handle) { \
            return sw::python::to_python(from).release();                   \
        }                                                                   \
    }

/// Has an enum cross as a string: the names of its values 0, 1, 2...
#define SW_PYTHON_ENUM(Type, ...)                                            \
    template <>                                                              \
    struct pybind11::detail::type_caster<Type> {                             \
        PYBIND11_TYPE_CASTER(Type, const_name("Literal[" #__VA_ARGS__ "]")); \
        static constexpr std::array names{__VA_ARGS__};                      \
        bool load(handle from, bool) {                                       \
            const int choice = sw::python::choice_among(names, from);        \
            if (choice >= 0) value = static_cast<Type>(choice);              \
            return choice >= 0;                                              \
        }                                                                    \
        static handle cast(Type from, return_value_policy, handle) {         \
            return str(names.at(static_cast<std::size_t>(from))).release();  \
        }                                                                    \
    }

SW_PYTHON_VALUE(double, "float");
SW_PYTHON_VALUE(sw::Vec2, "Vec2");
SW_PYTHON_VALUE(sw::Point, "Point");
SW_PYTHON_VALUE(sw::Rect, "Rect");
SW_PYTHON_VALUE(sw::Box, "Box");
SW_PYTHON_VALUE(sw::Color, "Color");
SW_PYTHON_VALUE(sw::Text, "str");
SW_PYTHON_VALUE(sw::Asset, "str");
SW_PYTHON_VALUE(std::filesystem::path, "Path");
