#include "app/progress_line.hpp"

#include <cstdio>

#include <fmt/format.h>
#include <unistd.h>

namespace sw {

ProgressLine::~ProgressLine() {
    if (line_is_open_) (void)std::fputc('\n', stderr);
}

void ProgressLine::show(std::string_view name, double done) {
    const bool is_terminal = isatty(fileno(stderr)) != 0;
    const int step = is_terminal ? 1 : 25;
    const int percent = static_cast<int>(done * 100) / step * step;
    if (percent == percent_) return;
    percent_ = percent;
    line_is_open_ = is_terminal && percent < 100;
    fmt::print(stderr, "{}Baking {}: {}%{}", is_terminal ? "\r" : "",
               name.empty() ? "an embedded image" : name, percent, line_is_open_ ? "" : "\n");
}

}  // namespace sw
