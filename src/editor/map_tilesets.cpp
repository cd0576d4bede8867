#include <algorithm>

#include <fmt/core.h>

#include "scrollwork/core/files.hpp"

#include "core/text.hpp"
#include "editor/inheritance.hpp"
#include "editor/links.hpp"
#include "editor/map.hpp"
#include "level/tiled/inherited.hpp"

namespace sw::editor {
namespace {

bool same_image(const ImageLink& a, const ImageLink& b) {
    return a.color_key == b.color_key && a.embedded == b.embedded &&
           (a.file == b.file || same_file(a.file, b.file));
}

bool same_tileset(const Tileset& a, const Tileset& b) {
    if (!a.source.empty() || !b.source.empty()) {
        return same_file(a.file, b.file) || (a.file.empty() && a.source == b.source);
    }
    const auto same_tile = [](const auto& p, const auto& q) {
        return p.first == q.first && same_image(p.second.image, q.second.image);
    };
    return a.name == b.name && a.tile_size == b.tile_size && a.margin == b.margin &&
           a.spacing == b.spacing && same_image(a.image, b.image) &&
           std::equal(a.tiles.begin(), a.tiles.end(), b.tiles.begin(), b.tiles.end(), same_tile);
}

/// Above the tilesets, and above any stale number in use, which must not come to mean a tile.
std::int64_t first_free_gid(const LiveLevel& live) {
    const std::vector<Tileset>& tilesets = live.level().tilesets;
    std::int64_t free =
        tilesets.empty() ? 1 : tilesets.back().first_gid + tiled::id_count(tilesets.back());
    const auto note = [&](std::uint32_t gid) { free = std::max<std::int64_t>(free, gid + 1); };
    for (const FlatLayer& flat : live.layers()) {
        if (const auto* things = std::get_if<ObjectLayer>(&flat.layer->content)) {
            for (const Object& object : things->objects) note(object.cell.gid());
        }
        const auto* tiles = std::get_if<TileLayer>(&flat.layer->content);
        if (tiles == nullptr || tiles->cells.highest_gid() < free) continue;
        for (const Point chunk : tiles->cells.chunks()) {
            note(TilePlane::highest_gid(*tiles->cells.find_chunk(chunk)));
        }
    }
    return free;
}

bool names_a_tileset(const std::filesystem::path& file) {
    const std::string ending = to_utf8(file.extension());
    return same_letters(ending, ".tsx") || same_letters(ending, ".tsj") ||
           same_letters(ending, ".json") || same_letters(ending, ".xml");
}

}  // namespace

std::size_t add_tileset(Document& document, Tileset tileset) {
    const Level& level = document.level();
    // The last of its kind is the one whose numbers reach all of its tiles.
    for (std::size_t index = level.tilesets.size(); index-- > 0;) {
        if (!same_tileset(level.tilesets[index], tileset)) continue;
        const bool has_room = index + 1 == level.tilesets.size() ||
                              level.tilesets[index].first_gid + tiled::id_count(tileset) <=
                                  level.tilesets[index + 1].first_gid;
        if (has_room) return index;
        break;
    }
    const std::int64_t first_gid = first_free_gid(document);
    if (first_gid + tiled::id_count(tileset) > Cell::gid_mask) {
        throw Error("the level has no tile numbers left for this tileset");
    }
    tileset.first_gid = static_cast<std::uint32_t>(first_gid);
    tileset.from_template = false;
    if (!tileset.file.empty()) {
        tileset.source = link_to(level, tileset.file);
    } else {
        tileset.place = {level.file};
        const auto relink = [&](ImageLink& image) {
            image.place = tileset.place;
            if (!image.file.empty()) image.source = link_to(level, image.file);
        };
        relink(tileset.image);
        for (auto& [id, tile] : tileset.tiles) relink(tile.image);
    }
    const Step step(document, "Add tileset");
    list_template_tilesets(document);
    document.set_tileset(level.tilesets.size(), std::move(tileset));
    return level.tilesets.size() - 1;
}

std::size_t add_tileset(Document& document, const std::filesystem::path& file,
                        const SheetCut& cut) {
    const Level& level = document.level();
    if (names_a_tileset(file)) return add_tileset(document, link_to_tileset(level, file));

    Tileset tileset{.name = to_utf8(file.stem()),
                    .tile_size = cut.tile_size == Point{} ? level.grid.tile_size : cut.tile_size,
                    .margin = cut.margin,
                    .spacing = cut.spacing,
                    .image = link_to_image(level, file)};
    tileset.image.color_key = cut.color_key;
    (void)load_image(tileset.image);  // A damaged one is refused now, and not when it is drawn.
    const Point size = tileset.image.size;
    const bool sensible = std::min(cut.margin, cut.spacing) >= 0 &&
                          std::max({cut.margin, cut.spacing, tileset.tile_size.x,
                                    tileset.tile_size.y}) <= max_image_side;
    if (!sensible || std::min(tileset.sheet_size().x, tileset.sheet_size().y) == 0) {
        throw Error({file}, fmt::format("its {} x {} pixels hold no tile of {} x {} with a margin "
                                        "of {} and a spacing of {}; change those",
                                        size.x, size.y, tileset.tile_size.x, tileset.tile_size.y,
                                        cut.margin, cut.spacing));
    }
    return add_tileset(document, std::move(tileset));
}

}  // namespace sw::editor
