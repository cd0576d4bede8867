#include "level/verify.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "level/shuffle.hpp"
#include "level/walk.hpp"

namespace sw {
namespace {

/// The tile whose picture shows first: for an animated one, its first frame.
TileId first_shown(TileId tile) {
    const Tile* entry = tile.tileset == nullptr ? nullptr : tile.tileset->find(tile.id);
    if (entry != nullptr && !entry->animation.empty()) tile.id = entry->animation[0].tile_id;
    return tile;
}

bool has_picture(TileId tile) {
    return tile.tileset != nullptr && tile.tileset->picture(tile.id).image != nullptr;
}

/// The file whose loss leaves a tile without a picture; null if there never was such a tile.
const Problem* fault_behind(TileId tile) {
    if (tile.tileset == nullptr) return nullptr;
    if (tile.tileset->fault) return &*tile.tileset->fault;
    const Tile* entry = tile.tileset->find(tile.id);
    if (entry != nullptr && entry->image.fault) return &*entry->image.fault;
    return tile.tileset->image.fault ? &*tile.tileset->image.fault : nullptr;
}

std::string why_no_picture(TileId tile) {
    if (tile.tileset == nullptr) return "no tileset of the map holds it";
    const TileId shown = first_shown(tile);
    const Point sheet = tile.tileset->sheet_size();
    std::string cause =
        fmt::format("tileset {} has no picture for id {}", in_quotes(tile.tileset->name), shown.id);
    if (shown.id != tile.id) cause += ", its first frame";
    if (tile.tileset->image.empty()) return cause;
    return fmt::format("{}: its image holds {} x {} tiles", cause, sheet.x, sheet.y);
}

class Verifier {
public:
    Verifier(const Level& level, Findings& findings) : level_(level), findings_(findings) {}

    void run() {
        for (const FlatLayer& flat : flatten(level_)) {
            const bool shown = flat.look.visible && flat.look.opacity > 0;
            if (const auto* tiles = std::get_if<TileLayer>(&flat.layer->content)) {
                check_cells(*flat.layer, tiles->cells, shown);
                if (auto problem = read_shuffle(level_, flat).problem) findings_.warn(*problem);
            } else if (const auto* content = std::get_if<ObjectLayer>(&flat.layer->content)) {
                for (const Object& object : content->objects) check_object(object, shown);
            }
        }
        for (const Tileset& tileset : level_.tilesets) {
            warn_unless_needed(tileset.fault);
            check_frames(tileset);
        }
        for (const ObjectTemplate& base : level_.templates) warn_unless_needed(base.fault);
        for_each_image(level_, [&](const ImageLink& image) { warn_unless_needed(image.fault); });
    }

private:
    /// As `find_tile`, but the numbers that the level's own file uses never reach into a tileset
    /// that a template brought.
    [[nodiscard]] TileId listed_tile(std::uint32_t gid) const {
        const Tileset* tileset = find_tile(level_, gid).tileset;
        while (tileset != nullptr && tileset->from_template) {
            tileset = tileset == level_.tilesets.data() ? nullptr : tileset - 1;
        }
        return tileset == nullptr ? TileId{} : TileId{tileset, gid - tileset->first_gid};
    }

    [[nodiscard]] static bool is_sound(TileId tile) {
        const bool built_into_tiled =
            tile.tileset != nullptr && tile.tileset->fault && tile.tileset->file.empty();
        return built_into_tiled || has_picture(first_shown(tile));
    }

    /// Whether every gid up to `gid` is sound. Then a layer needs no look at its cells.
    bool all_sound_up_to(std::uint32_t gid) {
        while (sound_up_to_ < std::min(gid, remembered_gids) &&
               is_sound(listed_tile(sound_up_to_ + 1))) {
            ++sound_up_to_;
        }
        return gid <= sound_up_to_;
    }

    void check_cells(const Layer& layer, const TilePlane& plane, bool shown) {
        if (all_sound_up_to(plane.highest_gid())) return;
        verdicts_.resize(std::max<std::size_t>(verdicts_.size(),
                                               std::min(plane.highest_gid(), remembered_gids) + 1));
        constexpr int side = TilePlane::chunk_side;
        const Rect map{0, 0, level_.grid.size.x, level_.grid.size.y};
        int reports_left = 1000;  // For the faults of each weight.
        int hidden_reports_left = 1000;
        for (const Point position : plane.chunks()) {
            const TilePlane::Chunk& chunk = *plane.find_chunk(position);
            if (TilePlane::highest_gid(chunk) <= sound_up_to_) continue;
            for (int i = 0; i < side * side; ++i) {
                const std::uint32_t gid = chunk[i].gid();
                if (gid <= sound_up_to_ || is_sound_gid(gid)) continue;
                const Point cell = position * side + Point{i % side, i / side};
                const bool visible = shown && (level_.infinite || map.contains(cell));
                int& left = visible ? reports_left : hidden_reports_left;
                if (left == 0 && visible == shown) return;
                if (left == 0) continue;
                --left;
                if (!reported_.insert({&layer, gid, visible}).second) continue;
                report_tile(listed_tile(gid), gid, visible, layer.line,
                            fmt::format("{} at {},{}", describe(layer), cell.x, cell.y));
            }
        }
    }

    bool is_sound_gid(std::uint32_t gid) {
        if (gid >= verdicts_.size()) return is_sound(listed_tile(gid));
        Verdict& verdict = verdicts_[gid];
        if (verdict == Verdict::unknown) {
            verdict = is_sound(listed_tile(gid)) ? Verdict::sound : Verdict::lacking;
        }
        return verdict == Verdict::sound;
    }

    void check_object(const Object& object, bool layer_shown) {
        const bool visible = layer_shown && object.visible && object.opacity > 0;
        if (object.template_index && visible && !object.own.cell && !object.own.shape) {
            const std::optional<Problem>& fault = level_.templates[*object.template_index].fault;
            if (fault) report_needed(*fault, object.line, describe(object));
        }
        if (object.cell.empty()) return;
        const std::uint32_t gid = object.cell.gid();
        const TileId tile = object.own.cell ? listed_tile(gid) : find_tile(level_, gid);
        if (!is_sound(tile)) report_tile(tile, gid, visible, object.line, describe(object));
    }

    void check_frames(const Tileset& tileset) {
        for (const auto& [id, tile] : tileset.tiles) {
            for (const Tile::Frame& frame : tile.animation) {
                const TileId shown{&tileset, frame.tile_id};
                if (has_picture(shown) || fault_behind(shown) != nullptr) continue;
                findings_.warn({{tileset.place.file, tile.line},
                                fmt::format("the animation of tile {} shows tile {}, which tileset "
                                            "{} does not have",
                                            id, frame.tile_id, in_quotes(tileset.name))});
                break;
            }
        }
    }

    void report_tile(TileId tile, std::uint32_t gid, bool visible, int line,
                     const std::string& user) {
        if (const Problem* fault = fault_behind(first_shown(tile))) {
            if (visible) report_needed(*fault, line, user);
            return;
        }
        Problem problem{{level_.file, line},
                        fmt::format("{} has tile {}, but {}; erase it or restore the tile", user,
                                    gid, why_no_picture(tile))};
        if (visible) {
            findings_.error(std::move(problem));
        } else {
            findings_.warn(std::move(problem));
        }
    }

    void report_needed(const Problem& fault, int line, const std::string& user) {
        if (!needed_.insert(&fault).second) return;
        findings_.error(
            {fault.place,
             fmt::format("{}; restore it or correct the link, since {} ({}:{}) needs it",
                         fault.cause, user, to_utf8(level_.file.filename()), line)});
    }

    void warn_unless_needed(const std::optional<Problem>& fault) {
        if (fault && !needed_.contains(&*fault)) findings_.warn(*fault);
    }

    enum class Verdict : unsigned char { unknown, sound, lacking };
    static constexpr std::uint32_t remembered_gids = 1 << 22;

    const Level& level_;
    Findings& findings_;
    std::uint32_t sound_up_to_ = 0;
    std::vector<Verdict> verdicts_;  // By gid.
    std::set<std::tuple<const Layer*, std::uint32_t, bool>> reported_;
    std::set<const Problem*> needed_;
};

}  // namespace

void verify(const Level& level, Findings& findings) {
    Verifier(level, findings).run();
}

}  // namespace sw
