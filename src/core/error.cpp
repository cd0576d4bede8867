#include "scrollwork/core/error.hpp"

#include "scrollwork/core/files.hpp"

namespace sw {

std::string to_string(const Problem& problem) {
    if (problem.place.file.empty()) return problem.cause;
    std::string text = to_utf8(problem.place.file);
    if (problem.place.line > 0) text += ':' + std::to_string(problem.place.line);
    return text + ": " + problem.cause;
}

std::string to_warning(const Problem& problem) {
    return to_string({problem.place, "warning: " + problem.cause});
}

Error::Error(Problem problem) : runtime_error(to_string(problem)), problem_(std::move(problem)) {}

}  // namespace sw
