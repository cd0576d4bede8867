#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "python/parts/parts.hpp"

namespace sw::python {

/// Rows of numbers in a Python buffer of any type and strides or, for one column, in a sequence.
/// Making one can run Python code; copying from it cannot.
class NumberArray {
public:
    static constexpr std::size_t max_rows = std::size_t{1} << 24;

    /// Throws, naming `what`, unless its shape is (rows, columns), or (rows) for one column.
    NumberArray(py::handle source, std::size_t columns, const char* what);
    NumberArray(const NumberArray&) = delete;
    NumberArray& operator=(const NumberArray&) = delete;
    ~NumberArray();

    [[nodiscard]] std::size_t rows() const { return rows_; }
    /// Each writes `rows() * columns` numbers. Bytes can be had only from unsigned bytes.
    void copy_to(float* numbers) const;
    void copy_to(double* numbers) const;
    void copy_to(std::uint8_t* bytes) const;

private:
    void take_shape();
    template <class To>
    void convert_any(To* numbers) const;
    template <class From, class To>
    void convert(To* numbers) const;

    const char* what_;
    std::size_t columns_;
    std::size_t rows_ = 0;
    Py_buffer buffer_{};
    std::vector<double> listed_;
    const char* first_ = nullptr;
    std::ptrdiff_t row_stride_ = sizeof(double);
    std::ptrdiff_t column_stride_ = 0;
    std::ptrdiff_t item_size_ = sizeof(double);
    char kind_ = 'f';  // A float, a signed 'i' or an unsigned 'u'.
};

}  // namespace sw::python
