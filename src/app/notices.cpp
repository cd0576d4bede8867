#include "app/notices.hpp"

#include <cstdio>
#include <limits>

namespace sw {

void Notices::warn(const Problem& problem) {
    (void)std::fprintf(stderr, "%s\n", to_warning(problem).c_str());
}

void Notices::show(const Problem& problem) {
    text_ = to_string(problem);
    seconds_left_ = 8;
    (void)std::fprintf(stderr, "%s\n", text_.c_str());
}

void Notices::keep(const Problem& problem) {
    show(problem);
    seconds_left_ = std::numeric_limits<double>::infinity();
}

}  // namespace sw
