// The tiles and the terrains to paint with.
#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "editor/objects.hpp"
#include "editor_ui/commands.hpp"
#include "editor_ui/panels.hpp"
#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {
namespace {

/// A tileset's tiles in rows, as the palette lays them out.
struct TileSheet {
    const Tileset& tileset;
    std::vector<std::uint32_t> ids;          ///< Of a collection. A sheet's are its tiles' places.
    std::uint32_t gid_end = Cell::gid_mask;  ///< Those from here on are the next tileset's.
    Point size;
    Vec2 cell;  ///< In the window's pixels.

    [[nodiscard]] Cell at(Point place) const {
        const auto index = static_cast<std::uint32_t>(place.y * size.x + place.x);
        if (tileset.image.empty() && index >= ids.size()) return {};
        const std::uint32_t gid = tileset.first_gid + (tileset.image.empty() ? ids[index] : index);
        return gid < gid_end ? Cell{gid} : Cell{};
    }
    [[nodiscard]] std::optional<Point> place_of(std::uint32_t gid) const {
        auto index = static_cast<std::int64_t>(gid) - tileset.first_gid;
        if (tileset.image.empty()) {
            const auto found = std::find(ids.begin(), ids.end(), index);
            index = found == ids.end() ? -1 : found - ids.begin();
        }
        if (index < 0 || index >= std::int64_t{size.x} * size.y) return std::nullopt;
        return Point{static_cast<int>(index % size.x), static_cast<int>(index / size.x)};
    }
};

TileSheet lay_out(const Tileset& tileset, double width, double zoom) {
    TileSheet sheet{tileset};
    if (tileset.image.empty()) {
        for (const auto& [id, tile] : tileset.tiles) {
            if (!tile.image.empty()) sheet.ids.push_back(id);
        }
        const int columns = std::max(1, floor_to_int(width / (px(56) * zoom)));
        sheet.size = {columns, (static_cast<int>(sheet.ids.size()) + columns - 1) / columns};
        sheet.cell = Vec2{1, 1} * std::max(8.0, std::floor(width / columns));
        return sheet;
    }
    sheet.size = tileset.sheet_size();
    const double tile = std::max(tileset.tile_size.x, 1);
    const double fitting = width / std::max(sheet.size.x, 1) - 1;
    // A sheet that is too wide to be made out whole is scrolled.
    double scale = (fitting < px(16) ? px(24) : std::min<double>(fitting, px(64))) * zoom / tile;
    if (scale > 2) scale = std::floor(scale);
    sheet.cell = to_vec(floor_to_point(to_vec(tileset.tile_size) * scale)) + Vec2{1, 1};
    return sheet;
}

void take_from_palette(Desk& desk, const TileSheet& sheet, Rect block, bool gathers) {
    Draft& draft = *desk.draft;
    std::vector<Cell> cells;
    cells.reserve(block.area());
    for (int at = 0; at < block.area(); ++at) {
        cells.push_back(sheet.at(block.corner() + Point{at % block.width, at / block.width}));
    }
    if (cells.front().empty()) return;
    const bool is_collection = sheet.tileset.image.empty();
    const bool on_objects = layer_holds<ObjectLayer>(desk, draft.layer);
    const bool is_prop = is_collection && (on_objects || !paints_tiles(desk.mode));
    if (is_prop || (on_objects && desk.mode == Mode::place && block.area() == 1)) {
        if (!gathers || desk.mode != Mode::place) draft.variants.clear();
        for (const Cell cell : cells) {
            if (cell.empty() || std::count(draft.variants.begin(), draft.variants.end(), cell) > 0)
                continue;
            draft.variants.push_back(cell);
        }
        if (draft.variants.size() > 1) desk.habits.random = true;
        draft.to_place = editor::tile_object(desk.level(), cells.front());
        return set_mode(desk, Mode::place);
    }
    if (gathers) {
        std::set<std::uint32_t> all;
        for (const editor::PlacedCell& old : draft.stamp.cells) all.insert(old.cell.bits);
        for (const Cell cell : cells) all.insert(cell.bits);
        cells.clear();
        for (const std::uint32_t bits : all) cells.push_back({bits});
        block.width = static_cast<int>(cells.size());
        desk.habits.random = true;
    }
    draft.stamp = editor::make_stamp(desk.level().grid, block.width, cells);
    const bool has_use = desk.mode == Mode::rectangle || desk.mode == Mode::fill ||
                         (desk.mode == Mode::ground && layer_holds<TileLayer>(desk, draft.layer));
    if (!has_use) set_mode(desk, Mode::brush);
}

std::set<std::uint32_t> gids_in_hand(const Desk& desk) {
    const Draft& draft = *desk.draft;
    std::set<std::uint32_t> gids;
    if (desk.mode == Mode::place && draft.to_place) {
        gids.insert(draft.to_place->cell.gid());
        for (const Cell cell : draft.variants) gids.insert(cell.gid());
        return gids;
    }
    for (const editor::PlacedCell& one : draft.stamp.cells) gids.insert(one.cell.gid());
    return gids;
}

void draw_sheet(const Desk& desk, const TileSheet& sheet, Vec2 origin) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Point first = floor_to_point((from_im(list.GetClipRectMin()) - origin) / sheet.cell);
    const Point last = floor_to_point((from_im(list.GetClipRectMax()) - origin) / sheet.cell);
    const Rect seen =
        intersection(editor::block_between(first, last), {0, 0, sheet.size.x, sheet.size.y});
    const auto box_at = [&](Point place) {
        return Box::at(origin + to_vec(place) * sheet.cell, sheet.cell - Vec2{1, 1});
    };
    const auto each_seen = [&](const auto& visit) {
        for (int at = 0; at < seen.area(); ++at) {
            const Point place = seen.corner() + Point{at % seen.width, at / seen.width};
            if (!sheet.at(place).empty()) visit(sheet.at(place).gid(), box_at(place));
        }
    };
    // In passes, so that all the pictures are one draw call.
    each_seen([&](std::uint32_t, Box box) {
        list.AddRectFilled(to_im(box.min), to_im(box.max), packed(ink::raised));
    });
    each_seen([&](std::uint32_t gid, Box box) {
        const Picture picture = desk.draft->picture.tile_picture(gid);
        if (sheet.tileset.image.empty()) {
            return fit_picture(list, desk.pictures(), picture, box.grown({-px(3), -px(3)}));
        }
        put_picture(list, desk.pictures(), picture,
                    Transform::translation(box.min) *
                        Transform::scaling(box.size() / to_vec(sheet.tileset.tile_size)));
    });
    const std::set<std::uint32_t> chosen = gids_in_hand(desk);
    each_seen([&](std::uint32_t gid, Box box) {
        if (!chosen.contains(gid)) return;
        list.AddRectFilled(to_im(box.min), to_im(box.max), packed(ink::accent.faded(0.25)));
        list.AddRect(to_im(box.min), to_im(box.max), packed(ink::accent), 0, 0, px(2));
    });
}

void describe_tile(const Desk& desk, const Tileset& tileset, Cell cell) {
    if (cell.empty()) return;
    const std::uint32_t id = cell.gid() - tileset.first_gid;
    const Tile* tile = tileset.find(id);
    ImGui::BeginTooltip();
    ImGui::Dummy({px(72), px(72)});
    fit_picture(*ImGui::GetWindowDrawList(), desk.pictures(),
                desk.draft->picture.tile_picture(cell.gid()), last_item_box());
    write(fmt::format("Tile {}", id), ink::faint);
    if (tile != nullptr) {
        if (!tile->class_name.empty()) write(tile->class_name);
        if (!tile->shapes.empty()) write("Has a shape", ink::faint);
        for (const Property& property : tile->properties) {
            write(property.name + " = " + property.text, ink::faint);
        }
    }
    ImGui::EndTooltip();
}

/// With its tileset's name, since copies of a tileset have sets of one name.
std::string title_of(const Level& level, const editor::TerrainSet& set) {
    const Tileset* tileset =
        set.variants.empty() ? nullptr : find_tile(level, set.variants[0].cell.gid()).tileset;
    return tileset == nullptr || tileset->name == set.name ? set.name
                                                           : tileset->name + ": " + set.name;
}

void show_sheet(Desk& desk, const Tileset& tileset) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsWindowHovered() && io.KeyCtrl) {
        desk.habits.palette_zoom =
            std::clamp(desk.habits.palette_zoom * std::pow(1.25, io.MouseWheel), 0.4, 6.0);
    }
    const double width = ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize;
    TileSheet sheet = lay_out(tileset, width, desk.habits.palette_zoom);
    if (&tileset != &desk.level().tilesets.back()) sheet.gid_end = (&tileset + 1)->first_gid;
    if (sheet.size.x <= 0 || sheet.size.y <= 0 || sheet.cell.x < 2 || sheet.cell.y < 2) {
        return write_wrapped(tileset.fault ? to_string(*tileset.fault) : "It has no tiles.");
    }
    ImGui::InvisibleButton("tiles", to_im(to_vec(sheet.size) * sheet.cell));
    const Vec2 origin = last_item_box().min;
    const auto place_at = [&](ImVec2 screen) {
        const Point place = floor_to_point((from_im(screen) - origin) / sheet.cell);
        return Point{std::clamp(place.x, 0, sheet.size.x - 1),
                     std::clamp(place.y, 0, sheet.size.y - 1)};
    };
    if (ImGui::IsItemActive()) {
        const Rect block =
            editor::block_between(place_at(io.MouseClickedPos[0]), place_at(io.MousePos));
        take_from_palette(desk, sheet, block, io.KeyCtrl);
    } else if (ImGui::IsItemHovered()) {
        describe_tile(desk, tileset, sheet.at(place_at(io.MousePos)));
        desk.hint =
            "Drag for a stamp of several tiles, Ctrl-click for random variants. Ctrl and the wheel "
            "zoom";
    }
    if (std::exchange(desk.reveals_tile, false) && !gids_in_hand(desk).empty()) {
        if (const auto place = sheet.place_of(*gids_in_hand(desk).rbegin())) {
            const ImVec2 goal =
                to_im(to_vec(*place) * sheet.cell - from_im(ImGui::GetWindowSize()) / 2);
            ImGui::SetScrollX(goal.x);
            ImGui::SetScrollY(goal.y);
        }
    }
    draw_sheet(desk, sheet, origin);
}

}  // namespace

bool picture_row(const Desk& desk, std::string_view name, std::string_view note, Picture picture,
                 Icon icon, bool chosen) {
    const float side = px(36);
    const bool clicked = ImGui::Selectable("##row", chosen, 0, {0, side});
    const Box row = last_item_box();
    if (!ImGui::IsItemVisible()) return clicked;
    const Box plate = Box::around({row.min.x + px(6) + side / 2, row.center().y}, {side, side});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(to_im(plate.min), to_im(plate.max), packed(ink::well), px(4));
    fit_picture(list, desk.pictures(), picture, plate.grown({-px(2), -px(2)}));
    if (picture == Picture{}) {
        const Vec2 size = from_im(ImGui::CalcTextSize(glyph(icon).c_str()));
        list.AddText(to_im(plate.center() - size / 2), packed(ink::faint), glyph(icon).c_str());
    }
    const double line = ImGui::GetFontSize();
    const Vec2 start{plate.max.x + px(9), row.center().y - (note.empty() ? line / 2 : line + 1)};
    list.AddText(to_im(start), packed(ink::text), std::string(name).c_str());
    list.AddText(to_im(start + Vec2{0, line + 2}),
                 packed(chosen ? ink::text.faded(0.7) : ink::faint), std::string(note).c_str());
    return clicked;
}

void show_tiles(Desk& desk) {
    Draft& draft = *desk.draft;
    const std::vector<Tileset>& tilesets = desk.level().tilesets;
    const Command& add = command_named("Add a tileset...");
    if (tilesets.empty()) {
        write_wrapped("This level has no tiles to paint with yet.");
        if (filled_button(add.label, ink::chosen, -1)) request(desk, add);
        return tool_tip(add.label, shortcut_of(add), add.help);
    }
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
    if (ImGui::BeginCombo("##tileset", tilesets[draft.tileset].name.c_str(),
                          ImGuiComboFlags_HeightLarge)) {
        for (std::size_t at = 0; at < tilesets.size(); ++at) {
            const std::string label = fmt::format("{}##{}", tilesets[at].name, at);
            if (ImGui::Selectable(label.c_str(), at == draft.tileset)) draft.tileset = at;
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    command_button(desk, add.label);
    ImGui::BeginChild(static_cast<ImGuiID>(draft.tileset + 1), {}, false,
                      ImGuiWindowFlags_HorizontalScrollbar);
    show_sheet(desk, tilesets[draft.tileset]);
    ImGui::EndChild();
}

void show_terrains(Desk& desk) {
    Draft& draft = *desk.draft;
    if (draft.terrain_sets.empty()) {
        return write_wrapped(
            "A terrain set says which tiles meet at their edges and corners, so that a brush can "
            "choose them. This level's tilesets have none; they are marked in Tiled's tileset "
            "editor.");
    }
    for (std::size_t set = 0; set < draft.terrain_sets.size(); ++set) {
        const std::vector<editor::TerrainSet::Terrain>& terrains = draft.terrain_sets[set].terrains;
        ImGui::PushID(static_cast<int>(set));
        const bool open = section(title_of(desk.level(), draft.terrain_sets[set]));
        for (std::size_t at = 0; open && at <= terrains.size(); ++at) {
            const bool erases = at == terrains.size();
            const int number = erases ? 0 : static_cast<int>(at) + 1;
            const Picture sample =
                erases ? Picture{} : draft.picture.tile_picture(terrains[at].sample.gid());
            ImGui::PushID(number);
            if (picture_row(desk, erases ? "Erase" : terrains[at].name, {}, sample,
                            erases ? Icon::eraser : Icon::terrain,
                            draft.terrain_set == set && draft.terrain == number)) {
                draft.terrain_set = set;
                draft.terrain = number;
                set_mode(desk, Mode::terrain);
            }
            ImGui::PopID();
        }
        ImGui::PopID();
    }
}

}  // namespace sw::editor_ui
