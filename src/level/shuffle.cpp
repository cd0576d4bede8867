#include "level/shuffle.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "level/findings.hpp"
#include "level/limits.hpp"

namespace sw {
namespace {

/// Removes and returns the text up to the next `separator`.
std::string_view take_until(std::string_view& text, char separator) {
    const std::size_t end = std::min(text.find(separator), text.size());
    const std::string_view part = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return trimmed(part);
}

/// Adds the gids of `7` or `1-4`. Returns whether each is a tile with a picture.
bool add_gids(const Level& level, std::string_view item, std::vector<std::uint32_t>& gids) {
    const std::int64_t first = parse_integer(take_until(item, '-')).value_or(0);
    const std::int64_t last = item.empty() ? first : parse_integer(item).value_or(0);
    if (first < 1 || last < first || last > Cell::gid_mask) return false;
    for (auto gid = static_cast<std::uint32_t>(first); gid <= last; ++gid) {
        const TileId tile = find_tile(level, gid);
        if (tile.tileset == nullptr || tile.tileset->picture(tile.id).image == nullptr)
            return false;
        gids.push_back(gid);
        if (gids.size() > limits::shuffled_tiles) break;  // The caller refuses that many.
    }
    return true;
}

}  // namespace

ShuffleGroups read_shuffle(const Level& level, const FlatLayer& layer) {
    const Property* property = layer.property("shuffle");
    if (property == nullptr) return {};
    const auto refusal = [&](const std::string& cause) {
        return ShuffleGroups{.problem = Problem{{level.file, property->line},
                                                fmt::format("{} is not shuffled: {}",
                                                            describe(*layer.layer), cause)}};
    };
    ShuffleGroups groups;
    std::size_t count = 0;
    for (std::string_view text = property->text; !text.empty();) {
        std::vector<std::uint32_t> gids;
        for (std::string_view items = take_until(text, ';'); !items.empty();) {
            const std::string_view item = take_until(items, ',');
            if (!item.empty() && !add_gids(level, item, gids)) {
                return refusal(in_quotes(item) +
                               " is not a tile or a range of tiles; write groups of global ids, "
                               "such as \"1-4; 9,10,11\"");
            }
            if (count + gids.size() > limits::shuffled_tiles) {
                return refusal(fmt::format("name at most {} tiles", limits::shuffled_tiles));
            }
        }
        count += gids.size();
        if (!gids.empty()) groups.gids.push_back(std::move(gids));
    }
    return groups;
}

}  // namespace sw
