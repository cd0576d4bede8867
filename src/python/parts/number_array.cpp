#include "python/parts/number_array.hpp"

#include <cstring>

#include <fmt/format.h>

namespace sw::python {
namespace {

/// 0 for what is no plain number in this machine's byte order.
char kind_of_format(std::string_view format) {
    if (format.find_first_of("@=<") == 0) format.remove_prefix(1);
    if (format.size() != 1) return 0;
    const auto is_in = [&](std::string_view codes) { return codes.find(format) != codes.npos; };
    return is_in("fd") ? 'f' : is_in("bhilqn") ? 'i' : is_in("BHILQN") ? 'u' : '\0';
}

}  // namespace

NumberArray::NumberArray(py::handle source, std::size_t columns, const char* what)
    : what_(what), columns_(columns) {
    if (columns == 1 && PyObject_CheckBuffer(source.ptr()) == 0) {
        listed_ = converted<std::vector<double>>(source, "an array or a list of numbers");
        rows_ = listed_.size();
        first_ = reinterpret_cast<const char*>(listed_.data());
        return;
    }
    if (PyObject_GetBuffer(source.ptr(), &buffer_, PyBUF_RECORDS_RO) != 0) {
        throw py::error_already_set();
    }
    try {
        take_shape();
    } catch (...) {
        PyBuffer_Release(&buffer_);
        throw;
    }
}

NumberArray::~NumberArray() {
    if (buffer_.obj != nullptr) PyBuffer_Release(&buffer_);
}

void NumberArray::take_shape() {
    const char* format = buffer_.format != nullptr ? buffer_.format : "B";
    kind_ = kind_of_format(format);
    item_size_ = buffer_.itemsize;
    if (kind_ == 0) {
        throw py::type_error(fmt::format(R"({} must be plain numbers, not "{}")", what_, format));
    }
    const bool fits =
        columns_ == 1 ? buffer_.ndim == 1
                      : buffer_.ndim == 2 && buffer_.shape[1] == static_cast<Py_ssize_t>(columns_);
    if (!fits) {
        throw py::value_error(
            fmt::format("{} must have the shape (n,{}), not ({})", what_,
                        columns_ == 1 ? "" : fmt::format(" {}", columns_),
                        fmt::join(buffer_.shape, buffer_.shape + buffer_.ndim, ", ")));
    }
    rows_ = buffer_.shape[0];
    if (rows_ > max_rows) {
        throw py::value_error(fmt::format("{} can be at most {} long", what_, max_rows));
    }
    first_ = static_cast<const char*>(buffer_.buf);
    // Some exporters leave out the strides of an array that has no gaps.
    const bool has_strides = buffer_.strides != nullptr;
    row_stride_ = has_strides ? buffer_.strides[0] : item_size_ * static_cast<int>(columns_);
    column_stride_ = has_strides && columns_ > 1 ? buffer_.strides[1] : item_size_;
}

template <class From, class To>
void NumberArray::convert(To* numbers) const {
    constexpr auto size = static_cast<std::ptrdiff_t>(sizeof(From));
    const auto columns = static_cast<std::ptrdiff_t>(columns_);
    const bool is_packed =
        row_stride_ == columns * size && (columns == 1 || column_stride_ == size);
    if (std::is_same_v<From, To> && is_packed && rows_ > 0) {
        std::memcpy(numbers, first_, rows_ * columns_ * sizeof(From));
        return;
    }
    for (std::ptrdiff_t row = 0; row < static_cast<std::ptrdiff_t>(rows_); ++row) {
        for (std::ptrdiff_t column = 0; column < columns; ++column) {
            From number = 0;  // It need not be aligned.
            std::memcpy(&number, first_ + row * row_stride_ + column * column_stride_, size);
            *numbers++ = static_cast<To>(number);
        }
    }
}

template <class To>
void NumberArray::convert_any(To* numbers) const {
    const auto is = [&](char kind, int size) { return kind_ == kind && item_size_ == size; };
    if (is('f', 4)) return convert<float>(numbers);
    if (is('f', 8)) return convert<double>(numbers);
    if (is('i', 1)) return convert<std::int8_t>(numbers);
    if (is('i', 2)) return convert<std::int16_t>(numbers);
    if (is('i', 4)) return convert<std::int32_t>(numbers);
    if (is('i', 8)) return convert<std::int64_t>(numbers);
    if (is('u', 1)) return convert<std::uint8_t>(numbers);
    if (is('u', 2)) return convert<std::uint16_t>(numbers);
    if (is('u', 4)) return convert<std::uint32_t>(numbers);
    if (is('u', 8)) return convert<std::uint64_t>(numbers);
    throw py::type_error(fmt::format("{} has numbers of {} bytes", what_, item_size_));
}

void NumberArray::copy_to(float* numbers) const {
    convert_any(numbers);
}

void NumberArray::copy_to(double* numbers) const {
    convert_any(numbers);
}

void NumberArray::copy_to(std::uint8_t* bytes) const {
    if (kind_ != 'u' || item_size_ != 1) {
        throw py::type_error(fmt::format("{} must be unsigned bytes", what_));
    }
    convert<std::uint8_t>(bytes);
}

}  // namespace sw::python
