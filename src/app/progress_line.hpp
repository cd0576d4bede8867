#pragma once

#include <string_view>

namespace sw {

/// Shows on standard error how far a bake has come: on one line of a terminal, or else on a few.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// `name` is empty for an embedded image. After `done` reaches 1, it is ready for another bake.
    void show(std::string_view name, double done);

private:
    int percent_ = -1;  // As last shown.
    bool line_is_open_ = false;
};

}  // namespace sw
