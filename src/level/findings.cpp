#include "level/findings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "level/limits.hpp"

namespace sw {

void Findings::add(std::vector<Problem>& list, Problem problem) {
    if (list.size() > limits::problems) return;
    for (const Problem& known : list) {
        if (known.cause == problem.cause && known.place.file == problem.place.file) return;
    }
    if (list.size() == limits::problems) problem.cause = "there are more, which are not listed";
    list.push_back(std::move(problem));
}

void Findings::make_error(const Problem& problem) {
    const auto says_it = [&](const Problem& known) {
        return known.place.file == problem.place.file && known.cause.starts_with(problem.cause);
    };
    std::erase_if(report_.warnings, says_it);
    if (std::any_of(report_.errors.begin(), report_.errors.end(), says_it)) return;
    error({problem.place, problem.cause + "; restore it or remove the link"});
}

std::string describe(const Layer& layer) {
    return "layer " + in_quotes(layer.name);
}

std::string describe(const Object& object) {
    if (!object.name.empty()) return "object " + in_quotes(object.name);
    return object.id > 0 ? fmt::format("object {}", object.id) : "an object";
}

}  // namespace sw
