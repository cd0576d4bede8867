#pragma once

#include "scrollwork/core/error.hpp"

namespace sw::python {

/// The right to have a window. A second one would take OpenGL from under the first's renderer.
class OnlyWindow {
public:
    /// Throws while there is another.
    OnlyWindow() {
        if (is_taken) throw Error("a program has one window at a time; close the other one first");
        is_taken = true;
    }
    OnlyWindow(const OnlyWindow&) = delete;
    OnlyWindow& operator=(const OnlyWindow&) = delete;
    ~OnlyWindow() { is_taken = false; }

private:
    static inline bool is_taken = false;
};

}  // namespace sw::python
