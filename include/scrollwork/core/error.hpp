#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace sw {

/// A spot in a file. `line` counts from 1, and is 0 where the whole file is meant.
struct Place {
    std::filesystem::path file;
    int line = 0;
};

/// Something wrong with a file, or with how the engine was used.
struct Problem {
    Place place;
    std::string cause;
};

/// `file:line: cause`, less the parts of the place that are not known.
[[nodiscard]] std::string to_string(const Problem& problem);

/// `file:line: warning: cause`.
[[nodiscard]] std::string to_warning(const Problem& problem);

/// The one exception that the engine throws. Loading and set-up throw it; a tick never does.
class Error : public std::runtime_error {
public:
    explicit Error(std::string cause) : Error(Problem{{}, std::move(cause)}) {}
    Error(Place place, std::string cause) : Error(Problem{std::move(place), std::move(cause)}) {}
    explicit Error(Problem problem);

    [[nodiscard]] const Problem& problem() const { return problem_; }

private:
    Problem problem_;
};

}  // namespace sw
