// Python functions that the engine keeps. What they raise never unwinds through a tick or a frame:
// it is held as the fault, and no callback runs until the session has dealt with that.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>

#include "python/errors.hpp"

namespace sw::python {

/// Whether an exception is being held.
[[nodiscard]] bool has_fault();
/// Holds the C++ or Python exception that is being handled, unless one is held already.
void hold_fault() noexcept;
/// The exception that is held, which then no longer is; None if there is none.
[[nodiscard]] py::object take_fault();
/// Throws the exception that is held, if there is one.
void raise_fault();

/// Runs `body` unless there is a fault, and holds what it throws as one.
template <class Body>
void guarded(const Body& body) noexcept {
    if (has_fault()) return;
    try {
        body();
    } catch (...) {
        hold_fault();
    }
}

/// Has a Python function called once, when the outermost running callback returns. False
/// if none is running.
bool after_callback(py::handle check);

/// As `PyObject_Vectorcall`, but safe in a daemon thread.
[[nodiscard]] PyObject* call_python(py::handle function,
                                    std::span<const py::object> arguments = {}) noexcept;

class Callback {
public:
    /// Throws unless `function` can be called.
    explicit Callback(py::handle function);

    /// Gives what it returns, or None if it could not run or raised.
    template <class... Arguments>
    py::object operator()(Arguments&&... arguments) const noexcept {
        py::object result = py::none();
        guarded([&] {
            const std::array<py::object, sizeof...(Arguments)> given{
                argument(std::forward<Arguments>(arguments))...};
            result = call(given);
        });
        return result;
    }

private:
    template <class T>
    static py::object argument(T&& value) {
        if constexpr (std::is_base_of_v<py::handle, std::remove_cvref_t<T>>) {
            return py::reinterpret_borrow<py::object>(value);
        } else {
            return py::cast(std::forward<T>(value));
        }
    }
    [[nodiscard]] py::object call(std::span<const py::object> arguments) const;

    py::object function_;
};

}  // namespace sw::python
