#include "view/tile_shuffle.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "scrollwork/core/random.hpp"

#include "core/text.hpp"

namespace sw {
namespace {

using GidGroups = std::vector<std::vector<std::uint32_t>>;

/// Removes and returns the text up to the next `separator`.
std::string_view take_until(std::string_view& text, char separator) {
    const std::size_t end = std::min(text.find(separator), text.size());
    const std::string_view part = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return trimmed(part);
}

/// Returns the first item that is wrong, or nothing.
std::string_view read_groups(const Level& level, std::string_view text, GidGroups& groups) {
    while (!text.empty()) {
        std::vector<std::uint32_t>& group = groups.emplace_back();
        for (std::string_view items = take_until(text, ';'); !items.empty();) {
            const std::string_view item = take_until(items, ',');
            if (item.empty()) continue;
            std::string_view rest = item;
            const std::int64_t first = parse_integer(take_until(rest, '-')).value_or(0);
            const std::int64_t last = rest.empty() ? first : parse_integer(rest).value_or(0);
            if (first < 1 || last < first || last > Cell::gid_mask) return item;
            for (auto gid = static_cast<std::uint32_t>(first); gid <= last; ++gid) {
                const TileId tile = find_tile(level, gid);
                if (tile.tileset == nullptr || tile.tileset->picture(tile.id).image == nullptr) {
                    return item;
                }
                group.push_back(gid);
            }
        }
    }
    return {};
}

}  // namespace

std::optional<Problem> shuffle_problem(const Level& level, const FlatLayer& layer) {
    const Property* property = layer.property("shuffle");
    GidGroups groups;
    const std::string_view wrong =
        property != nullptr ? read_groups(level, property->text, groups) : "";
    if (wrong.empty()) return std::nullopt;
    return Problem{{level.file, property->line},
                   fmt::format("layer \"{}\" is not shuffled: \"{}\" is not a tile or a range of "
                               "tiles. Write groups of global ids, such as \"1-4; 9,10,11\"",
                               layer.layer->name, wrong)};
}

TileShuffle::TileShuffle(const Level& level, const FlatLayer& layer, std::uint64_t seed)
    : seed_(mix_bits(seed + layer.layer->id)) {
    const Property* property = layer.property("shuffle");
    if (property == nullptr || !read_groups(level, property->text, groups_).empty()) return;
    for (std::uint32_t group = 0; group < groups_.size(); ++group) {
        for (const std::uint32_t gid : groups_[group]) members_.push_back({gid, group});
    }
    std::stable_sort(members_.begin(), members_.end(),
                     [](Member a, Member b) { return a.gid < b.gid; });
}

void TileShuffle::apply(TilePlane::Chunk& cells, Point chunk) const {
    Random random{mix_bits(mix_bits(seed_ + chunk.x) + chunk.y)};
    for (Cell& cell : cells) {
        const std::uint64_t luck =
            random.bits();  // For every cell, so that an edit moves no other.
        const auto member =
            std::lower_bound(members_.begin(), members_.end(), cell.gid(),
                             [](Member m, std::uint32_t gid) { return m.gid < gid; });
        if (member == members_.end() || member->gid != cell.gid()) continue;
        const std::vector<std::uint32_t>& group = groups_[member->group];
        cell.bits = cell.flips() | group[luck % group.size()];
    }
}

}  // namespace sw
