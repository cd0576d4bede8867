#include "editor/terrain_set.hpp"

#include <algorithm>
#include <charconv>

#include "core/text.hpp"
#include "editor/lattice.hpp"

namespace sw::editor {
namespace {

constexpr std::size_t most_terrains = 255;

const Extra* extra_named(const Extras& extras, std::string_view name) {
    const auto found = std::find_if(extras.begin(), extras.end(),
                                    [&](const Extra& extra) { return extra.name == name; });
    return found != extras.end() ? &*found : nullptr;
}

std::string_view text_in(const Extra& holder, std::string_view name) {
    const Extra* found = extra_named(holder.children, name);
    return found != nullptr ? found->text : std::string_view();
}

/// It may be written as 3.0. What is no whole number gives -1.
std::int64_t whole_number(std::string_view text) {
    const double number = parse_number(text).value_or(-1);
    return number == floor_to_int(number) ? floor_to_int(number) : -1;
}

bool flag_in(const Extra& holder, std::string_view name) {
    return text_in(holder, name) == "1" || text_in(holder, name) == "true";
}

/// The elements in an XML element or a JSON array, which may be null.
std::vector<const Extra*> items_in(const Extra* holder, std::string_view tag) {
    std::vector<const Extra*> items;
    if (holder == nullptr) return items;
    for (const Extra& child : holder->children) {
        if (child.kind != Extra::Kind::element) continue;
        if (child.name.empty() || child.name == tag) items.push_back(&child);
    }
    return items;
}

/// XML has them directly in `holder`, and JSON in its array `list`.
std::vector<const Extra*> items_in(const Extra& holder, std::string_view tag,
                                   std::string_view list) {
    const Extra* array = extra_named(holder.children, list);
    return items_in(array != nullptr ? array : &holder, tag);
}

/// A list with commas, or an array. What is no number gives -1.
std::vector<std::int64_t> numbers_in(const Extra* list) {
    std::vector<std::int64_t> numbers;
    if (list == nullptr) return numbers;
    for (const Extra& item : list->children) {
        numbers.push_back(whole_number(item.text));
    }
    for (std::size_t start = 0; list->children.empty() && start <= list->text.size();) {
        const std::size_t end = std::min(list->text.find(',', start), list->text.size());
        numbers.push_back(whole_number(list->text.substr(start, end - start)));
        start = end + 1;
    }
    return numbers;
}

/// Before Tiled 1.5 it was a hexadecimal number with the first mark last.
std::vector<std::int64_t> wang_id_in(const Extra& tile) {
    const std::string_view text = text_in(tile, "wangid");
    if (!text.starts_with("0x")) return numbers_in(extra_named(tile.children, "wangid"));
    std::uint32_t digits = 0;
    std::from_chars(text.data() + 2, text.data() + text.size(), digits, 16);
    std::vector<std::int64_t> numbers;
    for (; numbers.size() < 8; digits >>= 4) numbers.push_back(digits & 15);
    return numbers;
}

class SetReader {
public:
    SetReader(const Level& level, const Tileset& tileset) : level_(level), tileset_(tileset) {}

    TerrainSet read_wang_set(const Extra& source) {
        set_ = {.name = std::string(text_in(source, "name"))};
        add_terrains(items_in(source, "wangcolor", "colors"));
        // Before Tiled 1.5, edges and corners counted their colours apart.
        add_terrains(items_in(source, "wangedgecolor", "edgecolors"));
        const auto corner_colors = items_in(source, "wangcornercolor", "cornercolors");
        const std::int64_t corner_base = corner_colors.empty() ? 0 : std::ssize(set_.terrains);
        add_terrains(corner_colors);

        const std::string_view type = text_in(source, "type");
        for (const Extra* tile : items_in(source, "wangtile", "wangtiles")) {
            std::vector<std::int64_t> marks = wang_id_in(*tile);
            for (std::size_t i = 0; i < marks.size(); ++i) {
                if (type == (i % 2 == 0 ? "corner" : "edge")) marks[i] = 0;
                if (i % 2 == 1 && marks[i] > 0) marks[i] += corner_base;
            }
            // Those old files also listed flipped tiles, whose marks follow from the plain ones.
            if (flag_in(*tile, "hflip") || flag_in(*tile, "vflip") || flag_in(*tile, "dflip")) {
                continue;
            }
            add_variant(whole_number(text_in(*tile, "tileid")), marks);
        }
        return finished(type == "mixed");
    }

    TerrainSet read_terrain_types(const Extra& source) {
        set_ = {.name = tileset_.name};
        add_terrains(items_in(&source, "terrain"));
        for (const auto& [id, tile] : tileset_.tiles) {
            const auto corners = numbers_in(extra_named(tile.extras, "terrain"));
            if (corners.size() != 4) continue;
            // They count from 0, in reading order.
            add_variant(
                id, {0, corners[1] + 1, 0, corners[3] + 1, 0, corners[2] + 1, 0, corners[0] + 1});
        }
        return finished(false);
    }

private:
    /// Empty if the tileset has no such tile.
    [[nodiscard]] Cell cell_of(std::int64_t id) const {
        if (id < 0 || id > Cell::gid_mask - tileset_.first_gid) return {};
        const auto own = static_cast<std::uint32_t>(id);
        const bool exists = tileset_.picture(own).image != nullptr &&
                            find_tile(level_, tileset_.first_gid + own).tileset == &tileset_;
        return exists ? Cell{tileset_.first_gid + own} : Cell{};
    }

    void add_terrains(const std::vector<const Extra*>& colors) {
        for (const Extra* color : colors) {
            if (set_.terrains.size() == most_terrains) return;
            set_.terrains.push_back({std::string(text_in(*color, "name")),
                                     parse_color(text_in(*color, "color")).value_or(Color{}),
                                     cell_of(whole_number(text_in(*color, "tile"))),
                                     parse_number(text_in(*color, "probability")).value_or(1)});
        }
    }

    void add_variant(std::int64_t id, const std::vector<std::int64_t>& marks) {
        TerrainSet::Variant variant{cell_of(id)};
        if (variant.cell.empty() || marks.size() != variant.marks.size()) return;
        const Tile* tile = tileset_.find(static_cast<std::uint32_t>(id));
        if (tile != nullptr) variant.probability = tile->probability;
        for (std::size_t i = 0; i < marks.size(); ++i) {
            if (marks[i] <= 0 || marks[i] > std::ssize(set_.terrains)) continue;
            variant.marks[i] = static_cast<std::uint8_t>(marks[i]);
            variant.probability *= set_.terrains[marks[i] - 1].probability;
        }
        if (variant.marks != TerrainMarks{}) set_.variants.push_back(variant);
    }

    TerrainSet finished(bool mixed) {
        std::array<bool, 2> used{};
        std::vector<std::ptrdiff_t> shares(set_.terrains.size());
        for (std::size_t i = 0; i < shares.size(); ++i) {
            if (!set_.terrains[i].sample.empty()) shares[i] = 8;
        }
        for (const TerrainSet::Variant& variant : set_.variants) {
            for (std::size_t i = 0; i < variant.marks.size(); ++i) {
                const int mark = variant.marks[i];
                if (mark == 0) continue;
                used[i % 2] = true;
                const auto share = std::count(variant.marks.begin(), variant.marks.end(), mark);
                if (share <= shares[mark - 1]) continue;
                shares[mark - 1] = share;
                set_.terrains[mark - 1].sample = variant.cell;
            }
        }
        using Kind = TerrainSet::Kind;
        set_.kind = mixed || used[0] == used[1] ? Kind::mixed : used[0] ? Kind::edge : Kind::corner;
        add_flipped_variants();
        measure_distances();
        return std::move(set_);
    }

    void add_flipped_variants() {
        const Extra* allowed = extra_named(tileset_.extras, "transformations");
        if (allowed == nullptr) return;
        const Orientation orientation = level_.grid.orientation;
        std::vector<Flip> flips;
        if (flag_in(*allowed, "hflip")) flips.push_back(Flip::horizontal);
        if (flag_in(*allowed, "vflip")) flips.push_back(Flip::vertical);
        // Eight marks cannot be turned by a sixth.
        if (flag_in(*allowed, "rotate") && orientation != Orientation::hexagonal) {
            flips.push_back(Flip::clockwise);
        }
        std::vector<Cell> poses{{1}};
        for (std::size_t i = 0; i < poses.size(); ++i) {
            for (const Flip flip : flips) {
                const Cell pose = flipped(orientation, poses[i], flip);
                if (std::count(poses.begin(), poses.end(), pose) == 0) poses.push_back(pose);
            }
        }
        const bool spare = flag_in(*allowed, "preferuntransformed");
        for (const TerrainSet::Variant& plain : std::vector(set_.variants)) {
            for (const Cell pose : std::span(poses).subspan(1)) {
                set_.variants.push_back({{plain.cell.bits | pose.flips()},
                                         flipped(orientation, plain.marks, pose),
                                         plain.probability,
                                         spare});
            }
        }
    }

    void measure_distances() {
        const std::size_t count = set_.terrains.size() + 1;
        auto& distances = set_.distances;
        distances.assign(count, std::vector<int>(count, TerrainSet::unreachable));
        for (const TerrainSet::Variant& variant : set_.variants) {
            for (std::size_t i = 0; i < 8; ++i) {
                for (std::size_t j = 0; j < 8; ++j) {
                    if (!set_.uses(i) || !set_.uses(j)) continue;
                    distances[variant.marks[i]][variant.marks[j]] = 1;
                }
            }
        }
        for (std::size_t via = 0; via < count; ++via) {
            distances[via][via] = 0;
            for (std::vector<int>& from : distances) {
                for (std::size_t to = 0; to < count; ++to) {
                    from[to] = std::min(from[to], from[via] + distances[via][to]);
                }
            }
        }
    }

    const Level& level_;
    const Tileset& tileset_;
    TerrainSet set_;
};

}  // namespace

std::vector<TerrainSet> terrain_sets(const Level& level) {
    std::vector<TerrainSet> sets;
    for (const Tileset& tileset : level.tilesets) {
        SetReader reader(level, tileset);
        for (const Extra* source : items_in(extra_named(tileset.extras, "wangsets"), "wangset")) {
            sets.push_back(reader.read_wang_set(*source));
        }
        for (const std::string_view name : {"terraintypes", "terrains"}) {
            const Extra* source = extra_named(tileset.extras, name);
            if (source != nullptr) sets.push_back(reader.read_terrain_types(*source));
        }
    }
    std::erase_if(sets, [](const TerrainSet& set) { return set.variants.empty(); });
    return sets;
}

TerrainMarks flipped(Orientation orientation, const TerrainMarks& marks, Cell cell) {
    if (cell.flips() == 0) return marks;
    // Where the lattice is diamonds, the marks lie an eighth of a turn further round the picture.
    const bool upright =
        orientation == Orientation::orthogonal || orientation == Orientation::oblique;
    const std::size_t lead = upright ? 0 : 1;
    const Transform turn = flip_transform(orientation, cell);
    TerrainMarks moved = marks;
    for (std::size_t from = 0; from < 8; ++from) {
        const Vec2 way = turn.linear(to_vec(mark_steps[(from + lead) % 8]));
        for (std::size_t to = 0; to < 8; ++to) {
            if (way == to_vec(mark_steps[(to + lead) % 8])) moved[to] = marks[from];
        }
    }
    return moved;
}

}  // namespace sw::editor
