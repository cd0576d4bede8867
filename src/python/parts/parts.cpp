#include "python/parts/parts.hpp"

#include <fmt/format.h>

namespace sw::python {

Record& Record::operator()(const char* name, const std::string& text) {
    return set(name, lenient_text(text));
}

Record& Record::set(const char* name, const py::object& value) {
    fields[name] = value;
    return *this;
}

bool from_python(py::handle from, Real& to) {
    if (!from_python(from, to.value)) return false;
    if (std::isinf(to.value)) throw py::value_error("a finite number is needed here");
    return true;
}

bool from_python(py::handle from, AssetPath& to) {
    return from_python(from, static_cast<Asset&>(to));
}

bool from_python(py::handle from, Action& to) {
    to = action_named(from);
    return true;
}

py::object lenient_text(std::string_view text) {
    return checked(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

double within(double value, double low, double high, const char* what) {
    if (value >= low && value <= high) return value;
    throw py::value_error(fmt::format("{} must be from {} to {}, not {}", what, low, high, value));
}

double checked_zoom(double zoom) {
    return within(zoom, 1.0 / 4096, 4096, "the zoom");
}

Box finite_box(Box box) {
    if (std::isfinite(box.size().x) && std::isfinite(box.size().y)) return box;
    throw py::value_error("a finite box is needed here");
}

Bytes copy_of(std::span<const std::byte> bytes) {
    const char* first = reinterpret_cast<const char*>(bytes.data());
    return {checked(PyByteArray_FromStringAndSize(first, std::ssize(bytes)))};
}

}  // namespace sw::python
