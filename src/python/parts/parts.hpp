// What the files of this folder share. They give each of the engine's modules a few plain
// functions, and the typed classes in python/scrollwork call those.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "scrollwork/image/image.hpp"

#include "python/parts/functions.hpp"

namespace sw::python {

/// A number that is finite.
struct Real {
    double value = 0;

    operator double() const { return value; }
};

/// A string or a path, as an asset.
struct AssetPath : Asset {};

template <std::size_t size>
struct Annotation {
    constexpr Annotation(const char (&words)[size]) { std::copy_n(words, size, text); }

    char text[size]{};
};

/// Any Python object, with the type that the stubs give it.
template <Annotation type>
struct Typed {
    py::object object;
};

/// Something to call, or None where the stubs of the caller allow that.
using AnyFunction = Typed<"Callable[..., object] | None">;

/// The fields of a Python dataclass, by name.
class Record {
public:
    template <class T>
    Record& operator()(const char* name, const T& value) {
        return set(name, py::cast(value));
    }
    /// What is not UTF-8 in it is replaced.
    Record& operator()(const char* name, const std::string& text);
    Record& set(const char* name, const py::object& value);

    py::dict fields;
};

using Bytes = Typed<"bytearray">;
[[nodiscard]] Bytes copy_of(std::span<const std::byte> bytes);

/// An image's size and bytes.
using Pixels = std::tuple<Point, Bytes>;
[[nodiscard]] Pixels pixels_of(const Image& image);

bool from_python(py::handle from, Real& to);
bool from_python(py::handle from, AssetPath& to);
bool from_python(py::handle from, Action& to);
bool from_python(py::handle from, Image& to);

/// What is not UTF-8 in it is replaced.
[[nodiscard]] py::object lenient_text(std::string_view text);
/// Gives `value`, or throws a `ValueError` about `what` if it is out of range.
double within(double value, double low, double high, const char* what);
/// These give what they are given, or throw a `ValueError`.
[[nodiscard]] double checked_zoom(double zoom);
[[nodiscard]] Box finite_box(Box box);

/// The engine's object that `value` stands for, if it is a `T`. Run no Python code while using it.
template <class T>
[[nodiscard]] T* object_if(py::handle value) {
    const Reference* reference = reference_in(value, type_number<std::remove_const_t<T>>());
    if (reference == nullptr) return nullptr;
    if constexpr (std::is_const_v<T>) {
        return static_cast<T*>(reference->read());
    } else {
        return static_cast<T*>(reference->edit());
    }
}

/// A part of a stage, to lend. Its lease then says whether it may be changed.
[[nodiscard]] inline Stage& unlocked(const Stage& stage) {
    return const_cast<Stage&>(stage);
}

/// Adds classes, for Python code to give their members.
template <class... Ts>
void declare(py::module_& module) {
    (Class<Ts>(module, ""), ...);
}

}  // namespace sw::python

/// Lets a type be an argument, by its `from_python`.
#define SW_PYTHON_ARGUMENT(Type, python_name)                \
    template <>                                              \
    struct pybind11::detail::type_caster<Type> {             \
        PYBIND11_TYPE_CASTER(Type, const_name(python_name)); \
        bool load(handle from, bool) {                       \
            return sw::python::from_python(from, value);     \
        }                                                    \
    }

SW_PYTHON_ARGUMENT(sw::python::Real, "float");
SW_PYTHON_ARGUMENT(sw::python::AssetPath, "Path");
SW_PYTHON_ARGUMENT(sw::Action, "str");
SW_PYTHON_ARGUMENT(sw::Image, "Image");
SW_PYTHON_CLASS(sw::Level, "Level");
SW_PYTHON_ENUM(sw::BlendMode, "normal", "add", "multiply", "screen");

template <sw::python::Annotation annotation>
struct pybind11::detail::type_caster<sw::python::Typed<annotation>> {
    PYBIND11_TYPE_CASTER(sw::python::Typed<annotation>, const_name(annotation.text));

    bool load(handle from, bool) {
        value.object = reinterpret_borrow<object>(from);
        return true;
    }
    static handle cast(const sw::python::Typed<annotation>& from, return_value_policy, handle) {
        return from.object.inc_ref();
    }
};

template <>
struct pybind11::detail::type_caster<sw::python::Record> {
    static constexpr auto name = const_name("Dict[str, Any]");

    static handle cast(const sw::python::Record& from, return_value_policy, handle) {
        return from.fields.inc_ref();
    }
};
