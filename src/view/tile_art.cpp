#include "view/tile_art.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

namespace sw {
namespace {

constexpr std::uint32_t max_near_gid = 1 << 20;
constexpr std::size_t max_tile_kinds = std::size_t{2048} * TileTable::row_entries - 1;

/// Calls `visit(id)` for each tile of a tileset whose gid no later tileset takes.
template <class Visit>
void for_each_tile(const Level& level, const Tileset& tileset, Visit&& visit) {
    const auto visit_own = [&](std::uint32_t id) {
        const std::uint64_t gid = std::uint64_t{tileset.first_gid} + id;
        if (gid <= Cell::gid_mask && find_tile(level, tileset.first_gid + id).tileset == &tileset) {
            visit(id);
        }
    };
    const Point sheet = tileset.sheet_size();
    const auto count = static_cast<std::uint32_t>(std::int64_t{sheet.x} * sheet.y);
    for (std::uint32_t id = 0; id < count; ++id) visit_own(id);
    for (auto tile = tileset.tiles.lower_bound(count); tile != tileset.tiles.end(); ++tile) {
        visit_own(tile->first);
    }
}

bool shows_any(const Level& level, const std::set<std::uint32_t>& gids) {
    const auto is_one = [&](Cell cell) { return !cell.empty() && gids.contains(cell.gid()); };
    for (const FlatLayer& flat : flatten(level)) {
        if (!flat.look.visible) continue;
        if (const auto* tiles = std::get_if<TileLayer>(&flat.layer->content)) {
            for (const Point position : tiles->cells.chunks()) {
                const TilePlane::Chunk& chunk = *tiles->cells.find_chunk(position);
                if (std::any_of(chunk.begin(), chunk.end(), is_one)) return true;
            }
        } else if (const auto* things = std::get_if<ObjectLayer>(&flat.layer->content)) {
            for (const Object& object : things->objects) {
                if (object.visible && is_one(object.cell)) return true;
            }
        }
    }
    return false;
}

std::uint32_t page_bit(int page) {
    return 1U << std::min(page, 31);
}

}  // namespace

Vec2 scale_to_fill(const Tileset& tileset, Vec2 picture, Vec2 box) {
    const Vec2 scale = box / picture;
    return tileset.keeps_aspect ? Vec2{1, 1} * std::min(scale.x, scale.y) : scale;
}

TileArt::TileArt(const Level& level, LevelImages& images)
    : level_(level),
      atlas_(images.atlas()),
      codes_(1),
      slots_(1),
      table_(images.atlas().device()),
      cell_reach_(reach_of(to_vec(level.grid.tile_size), {})) {
    load_pictures(images);
    find_animations();
    table_.resize(slots_.size());
    place_all();
}

std::uint32_t TileArt::far_code(std::uint32_t gid) const {
    const auto found = far_codes_.find(gid);
    return found == far_codes_.end() ? 0 : found->second;
}

std::uint32_t TileArt::add_slot(const Tileset& tileset, std::uint32_t gid, Picture picture) {
    const auto number = static_cast<std::uint32_t>(slots_.size());
    if (gid < max_near_gid && gid >= codes_.size()) codes_.resize(gid + 1);
    (gid < max_near_gid ? codes_[gid] : far_codes_[gid]) = number;
    const bool own_size = !tileset.drawn_at_grid_size && picture != Picture{};
    const Point size = own_size ? atlas_.placement(picture).size : level_.grid.tile_size;
    slots_.push_back({&tileset, picture, picture, to_vec(size)});
    return number;
}

void TileArt::load_pictures(LevelImages& images) {
    struct Wanted {
        const Tileset* tileset;
        std::uint32_t gid;
        std::size_t request;
        std::size_t area;
    };
    std::vector<ImageRequest> requests;
    std::vector<Wanted> wanted;
    for (const Tileset& tileset : level_.tilesets) {
        std::map<std::filesystem::path, std::size_t> by_file;  // Tiles may share an image.
        for_each_tile(level_, tileset, [&](std::uint32_t id) {
            const TilePicture picture = tileset.picture(id);
            if (picture.image == nullptr || picture.area.empty()) return;
            if (wanted.size() == max_tile_kinds) {
                throw Error(tileset.place,
                            fmt::format("tileset \"{}\" takes the level over the limit of {} "
                                        "different tiles; is its tile size right?",
                                        tileset.name, max_tile_kinds));
            }
            std::size_t request = requests.size();
            if (!requests.empty() && requests.back().image == picture.image) {
                --request;
            } else if (!picture.image->file.empty()) {
                request = by_file.emplace(picture.image->file, request).first->second;
            }
            if (request == requests.size()) requests.push_back({picture.image});
            wanted.push_back(
                {&tileset, tileset.first_gid + id, request, requests[request].areas.size()});
            requests[request].areas.push_back(picture.area);
        });
    }
    images.load(requests);

    std::map<std::size_t, std::set<std::uint32_t>> lost;
    for (const auto& [tileset, gid, request, area] : wanted) {
        if (requests[request].failure) lost[request].insert(gid);
        add_slot(*tileset, gid, requests[request].pictures[area]);
    }
    // A broken image that nothing shows is a leftover, which `scrollwork check` reports.
    for (const auto& [request, gids] : lost) {
        if (shows_any(level_, gids)) throw Error(*requests[request].failure);
    }
}

void TileArt::find_animations() {
    for (const Tileset& tileset : level_.tilesets) {
        for (const auto& [id, tile] : tileset.tiles) {
            const std::uint32_t gid = tileset.first_gid + id;
            if (tile.animation.empty() || find_tile(level_, gid).tileset != &tileset) continue;
            Animation animation{code(gid) != 0 ? code(gid) : add_slot(tileset, gid, {})};
            std::int64_t end = 0;
            for (const Tile::Frame& frame : tile.animation) {
                const Slot& source = slot(code(tileset.first_gid + frame.tile_id));
                animation.frames.push_back(source.tileset == &tileset ? source.picture : Picture{});
                // As in Tiled, a frame with no duration stays for good.
                constexpr std::int64_t for_good = std::int64_t{1} << 50;
                animation.ends_ms.push_back(end +=
                                            frame.duration_ms > 0 ? frame.duration_ms : for_good);
                if (frame.duration_ms <= 0) break;
            }
            slots_[animation.slot].shown = animation.frames.front();
            animations_.push_back(std::move(animation));
        }
    }
}

Box TileArt::reach_of(Vec2 size, Vec2 offset) const {
    const double side = std::max(size.x, size.y);
    if (level_.grid.orientation != Orientation::hexagonal) {
        return Box{{0, -side}, {side, 0}} + offset;
    }
    return Box::around(offset + Vec2{size.x, -size.y} / 2, Vec2{1, 1} * length(size));
}

void TileArt::place_all() {
    revision_ = atlas_.revision();
    widest_reach_ = cell_reach_;
    for (std::uint32_t number = 1; number < slots_.size(); ++number) {
        slots_[number].reach = Box::none();
        slots_[number].pages = 0;
        place(number);
    }
    for (const Animation& animation : animations_) {
        Slot& animated = slots_[animation.slot];
        const Picture shown = animated.shown;
        for (const Picture frame : animation.frames) {
            animated.shown = frame;
            place(animation.slot);
        }
        animated.shown = shown;
        place(animation.slot);
    }
    const auto mark = [&](std::uint32_t& code) {
        const Slot& tile = slot(code);
        const bool usual = merged(tile.reach, cell_reach_) == cell_reach_ && tile.pages <= 1;
        code = usual ? code & ~unusual : code | unusual;
    };
    for (std::uint32_t& code : codes_) mark(code);
    for (auto& [gid, code] : far_codes_) mark(code);
}

void TileArt::place(std::uint32_t number) {
    Slot& tile = slots_[number];
    const AtlasPlace& placement = atlas_.placement(tile.shown);
    if (placement.texels.empty()) return table_.set(number, {});

    const Vec2 whole = to_vec(placement.size);
    const Vec2 scale = scale_to_fill(*tile.tileset, whole, tile.size);
    const Vec2 offset = to_vec(tile.tileset->offset) * scale;
    const Vec2 center = offset + Vec2{tile.size.x, -tile.size.y} / 2;
    const Vec2 low = (to_vec(placement.offset) - whole / 2) * scale;
    const Vec2 high = (to_vec(placement.offset + placement.texels.size()) - whole / 2) * scale;
    const auto f = [](double value) { return static_cast<float>(value); };
    table_.set(number, {.texel_corner = pack_point(placement.texels.corner()),
                        .texel_size = pack_point(placement.texels.size()),
                        .page = static_cast<std::uint32_t>(placement.page),
                        .transposed_shift = f((tile.size.y - tile.size.x) / 2),
                        .box = {f(low.x), f(low.y), f(high.x), f(high.y)},
                        .center = {f(center.x), f(center.y)}});
    tile.reach = merged(tile.reach, reach_of(tile.size, offset));
    tile.pages |= page_bit(placement.page);
    widest_reach_ = merged(widest_reach_, tile.reach);
}

bool TileArt::update(double seconds) {
    const bool moved = revision_ != atlas_.revision();
    if (moved) place_all();
    const auto now = static_cast<std::int64_t>(std::clamp(seconds, 0.0, 1e9) * 1000 + 1e-6);
    if (now >= shown_from_ms_ && now < shown_until_ms_) return moved;
    shown_from_ms_ = now;
    shown_until_ms_ = std::numeric_limits<std::int64_t>::max();
    for (const auto& [number, frames, ends] : animations_) {
        const std::int64_t phase = now % ends.back();
        const auto end = std::upper_bound(ends.begin(), ends.end(), phase);
        shown_until_ms_ = std::min(shown_until_ms_, now - phase + *end);
        const Picture frame = frames[end - ends.begin()];
        if (slots_[number].shown == frame) continue;
        slots_[number].shown = frame;
        place(number);
    }
    return moved;
}

}  // namespace sw
