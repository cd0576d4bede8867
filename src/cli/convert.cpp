#include <cstdio>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "level/svg/as_map.hpp"

namespace sw::cli {

int convert(const std::filesystem::path& input, const std::filesystem::path& output) {
    Level level = load_level(input);
    if (svg::has_drawn_objects(level)) level = svg::as_map(std::move(level));  // For its warnings.
    for (const Problem& warning : level.warnings) fmt::print(stderr, "{}\n", to_warning(warning));
    save_level(level, output);
    return 0;
}

}  // namespace sw::cli
