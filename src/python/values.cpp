#include "python/values.hpp"

#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

namespace sw::python {
namespace {

PyTypeObject* tuple_class(const char* module, const char* name) {
    py::type found = py::module_::import(module).attr(name);
    auto* type = reinterpret_cast<PyTypeObject*>(found.release().ptr());
    if (PyType_IsSubtype(type, &PyTuple_Type) == 0) throw py::type_error(name);
    return type;
}

/// The classes are looked up on first use, since their modules import this one.
struct TupleClass {
    const char* module;
    const char* name;
    PyTypeObject* type = nullptr;
};

TupleClass vec2_class{"scrollwork.geometry", "Vec2"};
TupleClass point_class{"scrollwork.geometry", "Point"};
TupleClass rect_class{"scrollwork.geometry", "Rect"};
TupleClass box_class{"scrollwork.geometry", "Box"};
TupleClass color_class{"scrollwork.color", "Color"};

/// Makes a named tuple without running any Python code.
template <class... Items>
py::object named_tuple(TupleClass& kind, Items... items) {
    if (kind.type == nullptr) kind.type = tuple_class(kind.module, kind.name);
    py::object made = checked(kind.type->tp_alloc(kind.type, sizeof...(Items)));
    Py_ssize_t at = 0;
    for (PyObject* item : {items.release().ptr()...}) PyTuple_SET_ITEM(made.ptr(), at++, item);
    return made;
}

/// A tuple of a short sequence's items, which no later conversion can change. Empty for all else.
py::tuple items_of(py::handle from) {
    if (PyTuple_Check(from.ptr())) return py::reinterpret_borrow<py::tuple>(from);
    const bool is_text = PyUnicode_Check(from.ptr()) || PyBytes_Check(from.ptr());
    const Py_ssize_t size =
        is_text || PySequence_Check(from.ptr()) == 0 ? -1 : PySequence_Size(from.ptr());
    if (size < 0) PyErr_Clear();
    return size < 0 || size > 4 ? py::tuple() : py::tuple(checked(PySequence_Tuple(from.ptr())));
}

bool read_item(py::handle from, double& to) {
    return from_python(from, to);
}

bool read_item(py::handle from, int& to) {
    if (PyIndex_Check(from.ptr()) == 0) return false;
    const Py_ssize_t whole = PyNumber_AsSsize_t(from.ptr(), nullptr);
    if (whole == -1 && PyErr_Occurred() != nullptr) throw py::error_already_set();
    // The engine adds coordinates to sizes.
    constexpr int limit = 1 << 29;
    if (whole < -limit || whole > limit) {
        throw py::value_error(fmt::format("{} is beyond {} either way", whole, limit));
    }
    to = static_cast<int>(whole);
    return true;
}

template <class... Numbers>
bool read_items(py::handle from, Numbers&... numbers) {
    const py::tuple items = items_of(from);
    Py_ssize_t at = 0;
    return items.size() == sizeof...(Numbers) &&
           (read_item(PyTuple_GET_ITEM(items.ptr(), at++), numbers) && ...);
}

std::string_view utf8_of(py::handle text) {
    Py_ssize_t size = 0;
    const char* bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
    if (bytes == nullptr) throw py::error_already_set();
    return {bytes, static_cast<std::size_t>(size)};
}

bool is_path(py::handle from) {
    return PyUnicode_Check(from.ptr()) || py::hasattr(py::type::handle_of(from), "__fspath__");
}

}  // namespace

bool from_python(py::handle from, double& to) {
    to = PyFloat_CheckExact(from.ptr()) ? PyFloat_AS_DOUBLE(from.ptr())
                                        : PyFloat_AsDouble(from.ptr());
    if (to == -1 && PyErr_Occurred() != nullptr) {
        if (PyErr_ExceptionMatches(PyExc_TypeError) == 0) throw py::error_already_set();
        PyErr_Clear();
        return false;
    }
    if (std::isnan(to)) throw py::value_error("a number is needed here, and this is NaN");
    return true;
}

bool from_python(py::handle from, Vec2& to) {
    if (!read_items(from, to.x, to.y)) return false;
    if (std::isfinite(to.x) && std::isfinite(to.y)) return true;
    throw py::value_error(fmt::format("({}, {}) is not a finite point", to.x, to.y));
}

bool from_python(py::handle from, Point& to) {
    return read_items(from, to.x, to.y);
}

bool from_python(py::handle from, Rect& to) {
    return read_items(from, to.x, to.y, to.width, to.height);
}

bool from_python(py::handle from, Box& to) {
    const py::tuple corners = items_of(from);
    return corners.size() == 2 && read_items(corners[0], to.min.x, to.min.y) &&
           read_items(corners[1], to.max.x, to.max.y);
}

bool from_python(py::handle from, Color& to) {
    if (PyUnicode_Check(from.ptr())) {
        const std::optional<Color> parsed = parse_color(utf8_of(from));
        if (!parsed) {
            throw py::value_error(
                fmt::format(R"("{}" is not a colour; write it as "#ff8000")", utf8_of(from)));
        }
        to = *parsed;
        return true;
    }
    if (int hex = 0; PyLong_CheckExact(from.ptr()) && read_item(from, hex)) {
        if (hex < 0 || hex > 0xffffff) throw py::value_error("as a number, a colour is 0xRRGGBB");
        to = Color::rgb(hex);
        return true;
    }
    std::array<int, 4> parts{0, 0, 0, 255};
    auto& [r, g, b, a] = parts;
    if (!read_items(from, r, g, b, a) && !read_items(from, r, g, b)) return false;
    const auto byte = [](int part) {
        if (part >= 0 && part <= 255) return static_cast<std::uint8_t>(part);
        throw py::value_error(fmt::format("a colour's parts are from 0 to 255, not {}", part));
    };
    to = {byte(r), byte(g), byte(b), byte(a)};
    return true;
}

bool from_python(py::handle from, Text& to) {
    if (!PyUnicode_Check(from.ptr())) return false;
    to = utf8_of(from);
    return true;
}

bool from_python(py::handle from, Asset& to) {
    if (PyUnicode_Check(from.ptr())) return from_python(from, static_cast<Text&>(to));
    std::filesystem::path file;
    if (!from_python(from, file)) return false;
    to = Asset(to_utf8(std::filesystem::path(file.generic_u8string())));
    return true;
}

bool from_python(py::handle from, std::filesystem::path& to) {
    if (!is_path(from)) return false;
    PyObject* bytes = nullptr;
    if (PyUnicode_FSConverter(from.ptr(), &bytes) == 0) throw py::error_already_set();
    to = to_path(std::string(py::reinterpret_steal<py::bytes>(bytes)));
    return true;
}

py::object to_python(double value) {
    return checked(PyFloat_FromDouble(value));
}

py::object to_python(Vec2 value) {
    return named_tuple(vec2_class, to_python(value.x), to_python(value.y));
}

py::object to_python(Point value) {
    return named_tuple(point_class, py::int_(value.x), py::int_(value.y));
}

py::object to_python(Rect value) {
    return named_tuple(rect_class, py::int_(value.x), py::int_(value.y), py::int_(value.width),
                       py::int_(value.height));
}

py::object to_python(Box value) {
    return named_tuple(box_class, to_python(value.min), to_python(value.max));
}

py::object to_python(Color value) {
    return named_tuple(color_class, py::int_(value.r), py::int_(value.g), py::int_(value.b),
                       py::int_(value.a));
}

py::object to_python(Text value) {
    const std::string_view text = value.empty() ? "" : value.view();
    return checked(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

py::object to_python(const std::filesystem::path& value) {
    const py::object text = checked(PyUnicode_DecodeFSDefault(to_utf8(value).c_str()));
    return py::module_::import("pathlib").attr("Path")(text);
}

int choice_among(std::span<const char* const> names, py::handle name) {
    if (!PyUnicode_Check(name.ptr())) return -1;
    const std::string_view given = utf8_of(name);
    for (std::size_t at = 0; at < names.size(); ++at) {
        if (given == names[at]) return static_cast<int>(at);
    }
    throw py::value_error(
        fmt::format(R"("{}" is not one of "{}")", given, fmt::join(names, R"(", ")")));
}

}  // namespace sw::python
