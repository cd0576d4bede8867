#include "cli/inspect.hpp"

#include <array>
#include <cstdio>

#include <fmt/format.h>

#include "scrollwork/level/roles.hpp"

#include "cli/commands.hpp"

namespace sw::cli {

std::string_view orientation_word(Orientation orientation) {
    constexpr std::array words{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
    return words.at(static_cast<std::size_t>(orientation));
}

std::string_view kind_word(const Layer& layer) {
    constexpr std::array words{"tiles", "objects", "image", "group"};
    return words.at(layer.content.index());
}

std::vector<std::string_view> role_words(const FlatLayer& layer) {
    std::vector<std::string_view> words;
    for (const Role role : all_roles) {
        if (has_role(layer, role)) words.push_back(to_string(role));
    }
    return words;
}

std::size_t count_tiles(const TilePlane& plane) {
    std::size_t count = 0;
    for (const Point chunk : plane.chunks()) {
        for (const Cell cell : *plane.find_chunk(chunk)) count += cell.empty() ? 0 : 1;
    }
    return count;
}

int inspect(const std::filesystem::path& level, bool json) {
    const Level loaded = load_level(level);
    for (const Problem& warning : loaded.warnings) fmt::print(stderr, "{}\n", to_warning(warning));
    const std::string text = json ? level_json(loaded) : level_listing(loaded);
    if (std::fwrite(text.data(), text.size(), 1, stdout) != 1 || std::fflush(stdout) != 0) {
        throw Error("cannot write to standard output");
    }
    return 0;
}

}  // namespace sw::cli
